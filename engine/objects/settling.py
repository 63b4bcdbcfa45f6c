"""Runs a pattern until it is only periodic objects that will never meet, however many of them are flying away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import lcm

from engine.errors import THE_PATTERN, MemoryLimitError
from engine.objects.cells import MAX_CELLS, Cells, Clump, clumps_of
from engine.objects.growth import Growth, find_growth
from engine.objects.meetings import Forecast, forecast
from engine.objects.orbit import find_orbit
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import Body, split
from engine.state import State
from engine.steppers.factory import advance, make_stepper
from engine.system.work import Work

DEFAULT_LIMIT = 1_000_000
FIRST_STRIDE = 64
LOOK_EFFORT = 250_000
GROWTH_EFFORT = 4_000_000
MAX_GROWING_CELLS = 50_000
MAX_STRIDES = 4096
MAX_EAGER_CELLS = 25_000
SURE_LOOK_EVERY = 6
MOST_VISITED = 64
VISITED_SHARE = 1 / 4  # of the memory
STEPPER_SHARE = 3 / 4  # of what the visited states leave; the rest is for the copy of its cells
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

    @property
    def population(self) -> int:
        """Without trails and marks."""
        return sparse_rule_of(self.state.rule).essential(self.state.pattern).population


def settle(
    start: State,
    work: Work,
    limit: int = DEFAULT_LIMIT,
    max_cells: int = MAX_CELLS,
    progress: Callable[[int], None] = lambda generation: None,
) -> Outcome:
    """`limit` counts only active generations: the wait for a ship to reach something, however long, is free."""
    sparse_rule_of(start.rule).check()
    return _Search(start, work, progress).run(limit, max_cells)


class _Search:
    def __init__(self, start: State, work: Work, progress: Callable[[int], None]) -> None:
        self._sparse = sparse_rule_of(start.rule)
        self._allowed, self._progress = work, progress
        self._work = work  # with the memory that the visited states leave
        self._visited = [start]  # some of them, from which the first settled generation is sought
        self._visits = 1
        self._population = 0  # when repetition was last sought
        self._was_deceived = False

    def run(self, limit: int, max_cells: int) -> Outcome:
        state, spent = self._visited[0], 0
        while (pattern := self._sparse.essential(state.pattern)).population <= max_cells:
            stride = max(FIRST_STRIDE, spent // 2)
            found = None
            if spent >= limit or self._is_worth_a_look(state):
                try:
                    found = self._look(state, clumps_of(pattern, state.rule.topology, self._work), stride)
                except MemoryLimitError:
                    # A scene that is still busy need not be surveyed yet, and may fit once it has burnt down.
                    if spent >= limit or self._population_repeats(state):
                        raise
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
        population = self._sparse.essential(state.pattern).population
        if population <= MAX_EAGER_CELLS or self._visits % SURE_LOOK_EVERY == 1:
            return True
        return self._population_repeats(state)

    def _population_repeats(self, state: State) -> bool:
        return self._count_of_state_one(self._advance(state, COMMON_PERIOD)) == self._count_of_state_one(state)

    def _count_of_state_one(self, state: State) -> int:
        """The whole population would tell nothing where most of it is wires."""
        pattern = self._sparse.essential(state.pattern)
        return (
            pattern.with_states((0, 1, *[0] * (state.rule.states - 2))) if pattern.planes > 1 else pattern
        ).population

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
        self._visits += 1
        self._thin_out()
        self._progress(self._visited[-1].generation)
        return self._visited[-1]

    def _thin_out(self) -> None:
        """Forgets every other state, but for the first and the last, until they keep to their share of the memory."""
        visited, memory = self._visited, self._allowed.resources.memory
        while len(visited) > MOST_VISITED or (len(visited) > 2 and self._visited_bytes() > memory * VISITED_SHARE):
            del visited[1:-1:2]
        self._allowed.require(self._visited_bytes(), THE_PATTERN)
        self._work = self._allowed.with_memory(memory - self._visited_bytes())

    def _visited_bytes(self) -> int:
        """Returns what they take beyond the start, which the caller holds anyway."""
        start = self._visited[0].pattern.storage
        return sum(state.pattern.nbytes for state in self._visited if state.pattern.storage is not start)

    @property
    def _stepping(self) -> Work:
        return self._work.with_memory(int(self._work.resources.memory * STEPPER_SHARE))

    def _look(self, state: State, clumps: list[Clump], stride: int) -> Outcome | Forecast | None:
        sparse, topology = self._sparse, state.rule.topology
        population = sum(len(clump.cells) for clump in clumps)
        effort = min(stride * population, max(LOOK_EFFORT, stride * population // 64))
        scene = split(sparse, clumps, state.generation, effort, self._work)
        is_open = not scene.bodies or not (topology.width and topology.height)
        expected = (
            forecast(sparse, scene.bodies, state.generation, self._work) if is_open and not scene.active else None
        )
        if not scene.active and not expected:
            beat = lcm(*{body.orbit.period for body in scene.bodies})
            return self._cycle(state, beat, min(stride // beat + FIRST_STRIDE, MAX_STRIDES), scene.bodies)
        # Calm that has deceived us before may be the long pause of a slow gun, or of a loop of reflectors.
        is_suspect = scene.active or self._was_deceived
        if is_suspect and len(clumps) == 1 and population <= MAX_GROWING_CELLS:
            return self._repetition(state, clumps[0].cells, stride) or expected
        return expected

    def _repetition(self, state: State, cells: Cells, stride: int) -> Outcome | None:
        """A gun, a puffer, or a period that is beyond the survey's sight."""
        sparse, is_bounded = self._sparse, state.rule.topology.bounded
        # Over long strides, a gun or a puffer outgrows its own ups and downs.
        has_grown, self._population = len(cells) > self._population, len(cells)
        if not is_bounded and (has_grown or stride <= 4 * FIRST_STRIDE):
            window = max(stride, 8 * FIRST_STRIDE)
            growth = find_growth(sparse, cells, state.generation, window, GROWTH_EFFORT, self._work)
            return Outcome(state, False, growth=growth) if growth else None
        if is_bounded or self._was_deceived:
            effort = LOOK_EFFORT if is_bounded else GROWTH_EFFORT
            orbit = find_orbit(sparse, cells, state.generation, stride, effort, self._work)
            return self._cycle(state, orbit.period, 1, []) if orbit and not any(orbit.displacement) else None
        return None

    def _cycle(self, state: State, beat: int, beats: int, bodies: list[Body]) -> Outcome | None:
        """No ship escapes a bounded grid, so there the whole scene must come back, after some number of beats."""
        essential, stepper = self._sparse.essential, make_stepper(state, self._stepping.resources)
        wanted = essential(state.pattern)
        try:
            for period in range(beat, beat * beats + 1, beat):
                while stepper.generation < state.generation + period:
                    self._work.check()
                    stepper.advance(state.generation + period - stepper.generation, self._work.interrupt)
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
            self._work.check()
            settled = self._visited.pop()
        unsettled = self._visited[-1] if self._visited else settled
        while (gap := settled.generation - unsettled.generation) > 1:
            middle = self._advance(unsettled, gap // 2)
            unsettled, settled = (unsettled, middle) if is_settled(middle) else (middle, settled)
        return settled

    def _advance(self, state: State, generations: int) -> State:
        self._work.check()
        return advance(state, generations, self._stepping)
