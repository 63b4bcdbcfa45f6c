"""The careful search for the generation at which a scene has settled, in any rule and at any size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from math import lcm
from typing import NamedTuple

from engine.errors import THE_PATTERN, MemoryLimitError
from engine.objects.body import Body
from engine.objects.cells import Cells
from engine.objects.growth import Growth, find_growth
from engine.objects.instant import Instant, first_instant
from engine.objects.meetings import forecast
from engine.objects.orbit import find_orbit
from engine.objects.splitting import split
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import run_to
from engine.system.work import Work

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


class Limits(NamedTuple):
    generations: int  # that are active
    cells: int
    period: int = COMMON_PERIOD  # over which the population of a calm scene is likely to repeat
    seeks_growth: bool = True


class Ash(NamedTuple):
    """If it has `settled`, a scene is these `bodies` from `time` on. Otherwise the search ended at that time."""

    time: int
    settled: bool
    bodies: Sequence[Body] = ()
    last: Instant | None = None  # the scene at that time, which the field does not give
    growth: Growth | None = None


class CarefulSearch:
    """It splits the scene at growing intervals, and bisects once nothing will meet. Times count from the start."""

    def __init__(
        self, start: Instant, limits: Limits, work: Work, progress: Callable[[int], None] = lambda generation: None
    ) -> None:
        self._sparse, self._start, self._limits = start.sparse, start, limits
        self._allowed, self._progress = work, progress
        self._work = work  # with the memory that the visited states leave
        self._visited = [start]  # some of them, from which the first settled generation is sought
        self._visits = 1
        self._population = 0  # when repetition was last sought
        self._was_deceived = False

    def run(self) -> Ash:
        now, spent, limit = self._start, 0, self._limits.generations
        while now.population <= self._limits.cells:
            stride, found = max(FIRST_STRIDE, spent // 2), None
            if spent >= limit or self._is_worth_a_look(now):
                try:
                    found = self._look(now, stride)
                except MemoryLimitError:
                    # A scene that is still busy need not be split yet, and may fit once it has burnt down.
                    if spent >= limit or self._population_repeats(now):
                        raise
            if isinstance(found, Ash):
                return found
            if spent >= limit:
                break
            stride = min(stride, limit - spent)
            now, spent = self._go_on((found or 0) + stride), spent + stride
        return self._ash(now, False)

    def _ash(self, last: Instant, settled: bool, bodies: Sequence[Body] = (), growth: Growth | None = None) -> Ash:
        return Ash(last.generation - self._start.generation, settled, bodies, last, growth)

    def _is_worth_a_look(self, now: Instant) -> bool:
        """Returns whether to split the scene. That costs more than to run on, so the population mostly must repeat."""
        is_eager = self._limits.seeks_growth and now.population <= MAX_EAGER_CELLS
        is_due = self._visits % SURE_LOOK_EVERY == int(self._limits.seeks_growth)
        return is_eager or is_due or self._population_repeats(now)

    def _population_repeats(self, now: Instant) -> bool:
        return now.after(self._limits.period, self._stepping).live_population == now.live_population

    def _go_on(self, generations: int) -> Instant:
        self._visited.append(self._visited[-1].after(generations, self._stepping))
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
        return sum(each.nbytes_beyond(self._start) for each in self._visited)

    @property
    def _stepping(self) -> Work:
        return self._work.with_memory(int(self._work.resources.memory * STEPPER_SHARE))

    def _look(self, now: Instant, stride: int) -> Ash | int | None:
        """Returns the answer if it has one, or else the generations until the scene's objects meet, if it is calm."""
        sparse, topology, clumps = self._sparse, self._sparse.rule.topology, now.clumps(self._work)
        cost = now.population * sparse.cost
        effort = max(min(stride * cost, LOOK_EFFORT), stride * cost // 64)
        effort = effort if self._limits.seeks_growth else max(effort, 2 * self._limits.period * cost)
        scene = split(sparse, clumps, now.generation, effort, self._work)
        elapsed, wait = now.generation - self._start.generation, None
        bodies = [body.delayed(elapsed) for body in scene.bodies]
        if not scene.active:
            is_open = not bodies or not (topology.width and topology.height)
            expected = forecast(sparse, scene.bodies, now.generation, self._work) if is_open else None
            if expected is None:
                beat = lcm(sparse.beat, *{body.orbit.period for body in bodies})
                return self._cycle(now, beat, min(stride // beat + FIRST_STRIDE, MAX_STRIDES), bodies)
            if (wait := expected.next_meeting(self._stepping)) is None:
                first = self._first(lambda then: then.is_made_of(bodies, then.generation - self._start.generation))
                return self._ash(first, True, bodies)
        # Calm that has deceived us before may be the long pause of a slow gun, or of a loop of reflectors.
        is_suspect, found = scene.active or self._was_deceived, None
        if self._limits.seeks_growth and is_suspect and len(clumps) == 1 and now.population <= MAX_GROWING_CELLS:
            found = self._repetition(now, clumps[0].cells, stride)
        self._was_deceived |= wait is not None
        return found or wait

    def _repetition(self, now: Instant, cells: Cells, stride: int) -> Ash | None:
        """Seeks a gun, a puffer, or a period that is beyond the split's sight."""
        sparse, is_bounded = self._sparse, self._sparse.rule.topology.bounded
        # Over long strides, a gun or a puffer outgrows its own ups and downs.
        has_grown, self._population = len(cells) > self._population, len(cells)
        if not is_bounded and (has_grown or stride <= 4 * FIRST_STRIDE):
            window = max(stride, 8 * FIRST_STRIDE)
            growth = find_growth(sparse, cells, now.generation, window, GROWTH_EFFORT, self._work)
            return self._ash(now, False, growth=growth) if growth else None
        if is_bounded or self._was_deceived:
            effort = LOOK_EFFORT if is_bounded else GROWTH_EFFORT
            orbit = find_orbit(sparse, cells, now.generation, stride, effort, self._work)
            return self._cycle(now, orbit.period, 1, []) if orbit and not any(orbit.displacement) else None
        return None

    def _cycle(self, now: Instant, beat: int, beats: int, bodies: list[Body]) -> Ash | None:
        """Seeks the return of the whole scene after some number of beats, since no ship escapes a bounded grid."""
        with closing(make_stepper(now.state, self._stepping.resources)) as stepper:
            for period in range(beat, beat * beats + 1, beat):
                run_to(stepper, now.generation + period, self._work)
                if now.has_cells_of(Instant.of(stepper.snapshot())):
                    break
            else:
                return None
        return self._ash(self._first(lambda then: then.has_cells_of(then.after(period, self._stepping))), True, bodies)

    def _first(self, is_settled: Callable[[Instant], bool]) -> Instant:
        """Returns the earliest settled generation. The last one that was visited is settled."""
        settled = self._visited.pop()
        while self._visited and is_settled(self._visited[-1]):
            self._work.check()
            settled = self._visited.pop()
        return first_instant(self._visited[-1], settled, is_settled, self._stepping) if self._visited else settled
