"""Runs a pattern until it is only periodic objects that will never meet, however many of them are flying away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import lcm

from engine.analysis.cells import MAX_CELLS, Patch, patches_of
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

    def run(self, limit: int, max_cells: int) -> Outcome:
        state, spent = self._visited[0], 0
        expected: Forecast | None = None
        while (pattern := self._physics.essential(state.pattern)).population <= max_cells:
            stride = max(FIRST_STRIDE, spent // 2)
            if expected is None or not expected.holds(state):
                found = self._look(state, patches_of(pattern, state.rule.topology, self._interrupt), stride)
                if isinstance(found, Outcome):
                    return found
                expected = found
            if expected is None:
                if spent >= limit:
                    break
                stride = min(stride, limit - spent)
                spent += stride
                generation = state.generation + stride
            elif window := expected.next_window(state.generation):
                generation = max(state.generation, window[0]) + min(stride, window[1] - window[0])
            else:
                return Outcome(self._first(expected.holds), True, tuple(expected.bodies))
            state = self._advance(state, generation - state.generation)
            self._visited.append(state)
            self._progress(state.generation)
        return Outcome(state, False)

    def _look(self, state: State, patches: list[Patch], stride: int) -> Outcome | Forecast | None:
        physics, topology, interrupt = self._physics, state.rule.topology, self._interrupt
        population = sum(len(patch.cells) for patch in patches)
        work = min(stride * population, max(LOOK_WORK, stride * population // 64))
        scene = survey(physics, patches, state.generation, work, interrupt)
        if not scene.active:
            on_open_grid = not scene.bodies or not (topology.width and topology.height)
            if on_open_grid and (expected := forecast(physics, scene.bodies, state.generation, interrupt)):
                return expected
            beat = lcm(*{body.orbit.period for body in scene.bodies})
            return self._cycle(state, beat, min(stride // beat + FIRST_STRIDE, MAX_STRIDES), scene.bodies)
        if len(patches) > 1 or population > MAX_GROWING_CELLS:
            return None
        cells, window = patches[0].cells, max(stride, 8 * FIRST_STRIDE)
        if topology.bounded:
            orbit = find_orbit(physics, cells, state.generation, stride, LOOK_WORK, interrupt)
            return self._cycle(state, orbit.period, 1, []) if orbit else None
        if stride > 4 * FIRST_STRIDE and state.pattern.population <= self._visited[-2].pattern.population:
            return None  # by now, a gun or a puffer would have outgrown its own ups and downs
        growth = find_growth(physics, cells, state.generation, window, GROWTH_WORK, interrupt)
        return Outcome(state, False, growth=growth) if growth else None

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
