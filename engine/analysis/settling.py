"""Runs a pattern until it is only periodic objects that will never meet, however many of them are flying away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import lcm

from engine.analysis.cells import MAX_CELLS, Cells, Patch, patches_of
from engine.analysis.forecast import Forecast, forecast
from engine.analysis.growth import Growth, find_growth
from engine.analysis.orbit import find_orbit
from engine.analysis.physics import physics_of
from engine.analysis.survey import Body, survey
from engine.interrupt import Interrupt
from engine.state import State
from engine.steppers.factory import advance, make_stepper
from engine.steppers.protocol import Resources

DEFAULT_LIMIT = 1_000_000
FIRST_STRIDE = 64
LOOK_WORK = 250_000
GROWTH_WORK = 4_000_000
MAX_GROWING_CELLS = 50_000
MAX_STRIDES = 4096
MAX_EAGER_CELLS = 25_000
SURE_LOOK_EVERY = 6
COMMON_PERIOD = 120  # a multiple of nearly every period that arises by itself


@dataclass(frozen=True)
class Outcome:
    """If `settled`, `state` is the first settled generation, and `bodies` its objects, as seen at some later one.

    Otherwise `state` is where the search ended: at its limit, or on finding `growth` that will never settle.
    """

    state: State
    settled: bool
    bodies: tuple[Body, ...] = ()
    growth: Growth | None = None


def settle(
    start: State,
    interrupt: Interrupt | None = None,
    limit: int = DEFAULT_LIMIT,
    max_cells: int = MAX_CELLS,
    resources: Resources | None = None,
    progress: Callable[[int], None] = lambda generation: None,
) -> Outcome:
    """`limit` counts only active generations: the wait for a ship to reach something, however long, is free."""
    return _Search(start, interrupt or Interrupt(), resources, progress).run(limit, max_cells)


class _Search:
    def __init__(
        self, start: State, interrupt: Interrupt, resources: Resources | None, progress: Callable[[int], None]
    ) -> None:
        self._physics = physics_of(start.rule)
        self._interrupt, self._resources, self._progress = interrupt, resources, progress
        self._visited = [start]
        self._population = 0  # when repetition was last sought
        self._was_deceived = False

    def run(self, limit: int, max_cells: int) -> Outcome:
        state, spent = self._visited[0], 0
        while (pattern := self._physics.essential(state.pattern)).population <= max_cells:
            stride = max(FIRST_STRIDE, spent // 2)
            found = None
            if spent >= limit or self._is_worth_a_look(state):
                found = self._look(state, patches_of(pattern, state.rule.topology, self._interrupt), stride)
            if isinstance(found, Outcome):
                return found
            if found:
                watched = self._watch(found)
                if watched is None:
                    return Outcome(self._first(found.holds), True, tuple(found.bodies))
                state, spent = self._visited[-1], spent + watched
            if spent >= limit:
                break
            stride = min(stride, limit - spent)
            state, spent = self._go_on(stride), spent + stride
        return Outcome(state, False)

    def _is_worth_a_look(self, state: State) -> bool:
        """To survey a large scene costs more than to run it on. So, most times, its population must repeat first."""
        population = self._physics.essential(state.pattern).population
        if population <= MAX_EAGER_CELLS or len(self._visited) % SURE_LOOK_EVERY == 1:
            return True
        return self._physics.essential(self._advance(state, COMMON_PERIOD).pattern).population == population

    def _watch(self, expected: Forecast) -> int | None:
        """Runs through every window. If the forecast fails, returns how many generations of windows that took."""
        watched = 0
        while window := expected.next_window(now := self._visited[-1].generation):
            stride = min(max(FIRST_STRIDE, watched // 2), window[1] - window[0])
            watched += stride
            if not expected.holds(self._go_on(max(0, window[0] - now) + stride)):
                self._was_deceived = True
                return watched
        return None

    def _go_on(self, generations: int) -> State:
        self._visited.append(self._advance(self._visited[-1], generations))
        self._progress(self._visited[-1].generation)
        return self._visited[-1]

    def _look(self, state: State, patches: list[Patch], stride: int) -> Outcome | Forecast | None:
        physics, topology = self._physics, state.rule.topology
        population = sum(len(patch.cells) for patch in patches)
        work = min(stride * population, max(LOOK_WORK, stride * population // 64))
        scene = survey(physics, patches, state.generation, work, self._interrupt)
        is_open = not scene.bodies or not (topology.width and topology.height)
        expected = (
            forecast(physics, scene.bodies, state.generation, self._interrupt) if is_open and not scene.active else None
        )
        if not scene.active and not expected:
            beat = lcm(*{body.orbit.period for body in scene.bodies})
            return self._cycle(state, beat, min(stride // beat + FIRST_STRIDE, MAX_STRIDES), scene.bodies)
        # Calm that has deceived us before may be the long pause of a slow gun, or of a loop of reflectors.
        is_suspect = scene.active or self._was_deceived
        if is_suspect and len(patches) == 1 and population <= MAX_GROWING_CELLS:
            return self._repetition(state, patches[0].cells, stride) or expected
        return expected

    def _repetition(self, state: State, cells: Cells, stride: int) -> Outcome | None:
        """A gun, a puffer, or a period that is beyond the survey's sight."""
        physics, is_bounded = self._physics, state.rule.topology.bounded
        # Over long strides, a gun or a puffer outgrows its own ups and downs.
        has_grown, self._population = len(cells) > self._population, len(cells)
        if not is_bounded and (has_grown or stride <= 4 * FIRST_STRIDE):
            window = max(stride, 8 * FIRST_STRIDE)
            growth = find_growth(physics, cells, state.generation, window, GROWTH_WORK, self._interrupt)
            return Outcome(state, False, growth=growth) if growth else None
        if is_bounded or self._was_deceived:
            work = LOOK_WORK if is_bounded else GROWTH_WORK
            orbit = find_orbit(physics, cells, state.generation, stride, work, self._interrupt)
            return self._cycle(state, orbit.period, 1, []) if orbit and not any(orbit.displacement) else None
        return None

    def _cycle(self, state: State, beat: int, beats: int, bodies: list[Body]) -> Outcome | None:
        """No ship escapes a bounded grid, so there the whole scene must come back, after some number of beats."""
        essential, stepper = self._physics.essential, make_stepper(state, resources=self._resources)
        wanted = essential(state.pattern)
        try:
            for period in range(beat, beat * beats + 1, beat):
                while stepper.generation < state.generation + period:
                    self._interrupt.check()
                    stepper.advance(state.generation + period - stepper.generation, self._interrupt)
                if essential(stepper.snapshot().pattern) == wanted:
                    break
            else:
                return None
        finally:
            stepper.close()
        first = self._first(lambda then: essential(self._advance(then, period).pattern) == essential(then.pattern))
        return Outcome(first, True, tuple(bodies))

    def _first(self, is_settled: Callable[[State], bool]) -> State:
        """The earliest settled generation, by bisection. The last one visited is settled."""
        settled = self._visited.pop()
        while self._visited and is_settled(self._visited[-1]):
            self._interrupt.check()
            settled = self._visited.pop()
        unsettled = self._visited[-1] if self._visited else settled
        while (gap := settled.generation - unsettled.generation) > 1:
            middle = self._advance(unsettled, gap // 2)
            unsettled, settled = (unsettled, middle) if is_settled(middle) else (middle, settled)
        return settled

    def _advance(self, state: State, generations: int) -> State:
        self._interrupt.check()
        return advance(state, generations, resources=self._resources, interrupt=self._interrupt)
