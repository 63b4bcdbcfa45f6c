"""Recognises guns and puffers among the patterns whose population follows a linear Trend.

All that happens in one must move at one velocity, which is its engine's, and leave only separate objects.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from engine.errors import MemoryLimitError
from engine.geometry import Rect
from engine.objects.body import Body, cells_of
from engine.objects.cells import Cells, Clump, key_of
from engine.objects.factors import most_parts
from engine.objects.identity import Identity, Kind
from engine.objects.instant import instant_of
from engine.objects.orbit import velocity_of
from engine.objects.probe import Probe
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.objects.splitting import split
from engine.objects.trends import Trend, find_trends
from engine.pattern import Pattern
from engine.state import State
from engine.system.lazy import lazy_property
from engine.system.work import Work

SHORT_SIGHT, LONG_SIGHT = 40, 450  # generations in which a product must repeat; a Cordership needs the second
LEAST_WAIT = 128  # generations after the trend's onset, for changes that the population does not show
MULTIPLES = (1, 2, 3, 4, 6, 12)  # of the population's period, since an engine may come back turned or flipped
MOST_CELLS_FOR_RARE_MULTIPLES = 10_000  # in a larger scene, only the first two are tried
COUNTED_PERIODS = 10  # the population is counted for so many of the longest period that is sought
EARLY_WINDOW, EARLY_EFFORT = 2048, 5_000_000


@dataclass(frozen=True)
class Growth:
    """A gun or a puffer. `state` is the whole scene well into its cycle, and it `emits` so much in a `firing_period`.

    A gun is known by its `firing_period`, which is shorter than `period` if, say, one of its parts flips at each shot.
    It `was_under_way` if the start of the search was in its cycle already, give or take some sparks and products.
    """

    period: int
    firing_period: int
    displacement: tuple[int, int]
    emits: dict[str, int]
    state: State
    was_under_way: bool

    @property
    def kind(self) -> str:
        return Kind.PUFFER if any(self.displacement) else Kind.GUN

    def identity(self, name: str | None, generations: int | None = None) -> Identity:
        return Identity(
            self.kind,
            self.firing_period,
            self.displacement,
            name=name,
            generations=generations,
            full_period=self.period if self.period != self.firing_period else None,
            growth=1,
            emits=self.emits,
        )

    @lazy_property
    def cells(self) -> Cells:
        """Lists the scene, which must be near the origin."""
        return Cells.from_pattern(self.state.pattern)

    def engine_at(self, generation: int, work: Work) -> Cells:
        """Returns the cells that have not come loose, in the phase and the place that the cycle gives them."""
        sparse, velocity = sparse_rule_of(self.state.rule), velocity_of(self.period, self.displacement)
        laps, phase = divmod(generation - self.state.generation, self.period)
        cells = sparse.advance(self.cells, self.state.generation, phase, work).moved(laps * key_of(*self.displacement))
        bodies = split(sparse, [Clump(cells)], generation, 0, work).bodies
        return cells - cells_of(body for body in bodies if body.orbit.velocity != velocity)


def find_early_growth(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> Growth | None:
    """Returns the gun or the puffer that a small pattern is already, if a quick search finds one."""
    growth = find_growth(sparse, cells, generation, EARLY_WINDOW, EARLY_EFFORT, work)
    return growth if growth and growth.was_under_way else None


def find_growth(
    sparse: SparseRule, cells: Cells, generation: int, window: int, effort: int, work: Work
) -> Growth | None:
    """Seeks a gun or a puffer with a period of up to about `window`, until it has counted `effort` cells."""
    start = State(Clump(cells).to_pattern(), sparse.rule, generation)

    def goes_on(time: int) -> bool:
        nonlocal effort
        effort -= probe.population_at(time) * sparse.cost
        return time <= COUNTED_PERIODS * window and effort > 0

    with suppress(MemoryLimitError), closing(Probe(start, work, "hashlife")) as probe:
        trend = next(find_trends(probe, goes_on), None)
        return growth_of(probe, trend) if trend and trend.degree == 1 else None
    return None


def growth_of(probe: Probe, trend: Trend) -> Growth | None:
    """Returns the gun or the puffer that is behind a linear trend, if that is what it is."""
    probe.keep(trend.horizon)
    return next(filter(None, (_confirmed(probe, trend.horizon, lap) for lap in _laps(probe, trend))), None)


class _Lap(NamedTuple):
    """In `period` generations an engine moves so far and makes these objects. It was within `box` at `time`."""

    period: int
    displacement: tuple[int, int]
    products: Counter[str]
    box: Rect
    time: int

    def divided(self, parts: int) -> _Lap:
        (dx, dy), products = self.displacement, Counter({code: n // parts for code, n in self.products.items()})
        return _Lap(self.period // parts, (dx // parts, dy // parts), products, self.box, self.time)


def _laps(probe: Probe, trend: Trend) -> Iterator[_Lap]:
    """Yields what the engine may be doing, with the guesses that cost least first."""
    time = trend.onset + LEAST_WAIT
    scene, shortest = probe.keep(time), _period_of_population(probe, trend, time)
    periods = [multiple * shortest for multiple in MULTIPLES]
    yield from filter(None, (_lap_of_clean_gun(probe, scene, time, period) for period in periods[:2]))
    for sight in (SHORT_SIGHT, LONG_SIGHT):
        first, has_unknown_products = probe.split(scene, time, sight), False
        for period in periods if first else ():
            later = probe.pattern_at(time + period)
            if period > periods[1] and (has_unknown_products or later.population > MOST_CELLS_FOR_RARE_MULTIPLES):
                break
            if first and (second := probe.split(later, time + period, sight)):
                yield from filter(None, [_lap_between(probe, first.bodies, second.bodies, time, period)])
                has_unknown_products = len(second.active) > len(first.active)
        if not has_unknown_products:
            break


def _period_of_population(probe: Probe, trend: Trend, start: int) -> int:
    """Returns the trend's period without the factors of two that it has only from its stride."""
    period = trend.period
    while period % (2 * probe.sparse.beat) == 0:
        times, half = [start + phase for phase in (0, 1, 2, 3, 7, 19, period // 5, period // 3)], period // 2
        counts = {time: probe.population_at(time) for time in sorted([*times, *(time + half for time in times)])}
        if len({counts[time + half] - counts[time] for time in times}) > 1:
            break
        period = half
    return period


def _lap_of_clean_gun(probe: Probe, scene: Pattern, time: int, period: int) -> _Lap | None:
    """Returns the lap of a gun whose whole scene is back with some more ships. Only those need to be split."""
    later = probe.pattern_at(time + period)
    surplus = later - scene
    made = probe.split(surplus, time + period, LONG_SIGHT) if scene | surplus == later else None
    if not made or made.active or not all(body.is_ship for body in made.bodies):
        return None
    return _Lap(period, (0, 0), Counter(body.orbit.code for body in made.bodies), later.extent, time + period)


def _lap_between(probe: Probe, earlier: list[Body], later: list[Body], time: int, period: int) -> _Lap | None:
    """Returns what an engine does in a lap, given the objects at this time and a lap later.

    What those objects do not account for after a lap is the engine's active cells and its latest products. That must
    be the same both times, but for its place. So the engine's own parts need not be told from its products.
    """
    scenes = [probe.pattern_at(time + laps * period) for laps in (1, 2)]
    foreseen = (instant_of(probe.sparse, bodies, period, 0).pattern for bodies in (earlier, later))
    first, second = (scene - objects for scene, objects in zip(scenes, foreseen, strict=True))
    if not first.bounds or not second.bounds:
        return None
    move = second.bounds.x - first.bounds.x, second.bounds.y - first.bounds.y
    before, after = (Counter(body.orbit.code for body in bodies) for bodies in (earlier, later))
    if second != first.translated(*move) or before - after or not after - before:
        return None
    return _Lap(period, move, after - before, scenes[0].extent, time + period)


def _confirmed(probe: Probe, horizon: int, lap: _Lap) -> Growth | None:
    """Finds the least periods, round the engine at the horizon. All that it made at first is out of sight by then."""
    late, start = probe.pattern_at(horizon), probe.start
    box = lap.box.translated(*(move * (horizon - lap.time) // lap.period for move in lap.displacement)).grown(1)

    def repeats(part: _Lap, area: Pattern) -> bool:
        dx, dy = part.displacement
        is_back = probe.pattern_at(horizon + part.period).translated(-dx, -dy) & area == late & area
        return is_back and bool(late & area) and start.rule.transition.is_unchanged_by(dx, dy, part.period)

    def shortest(whole: _Lap, area: Pattern) -> _Lap:
        common = gcd(whole.period, *whole.displacement, *whole.products.values())
        return whole.divided(most_parts(common, lambda parts: repeats(whole.divided(parts), area)))

    engine = Pattern.rectangle(box)
    if not repeats(lap, engine):
        return None
    full = firing = shortest(lap, engine)
    if not any(lap.displacement):
        firing = shortest(full, Pattern.rectangle(box.grown(2 * full.period * start.rule.transition.reach)) - engine)
    laps = -(-horizon // full.period)
    as_at_start = probe.pattern_at(laps * full.period).translated(*(-laps * move for move in full.displacement))
    emits, was_under_way = dict(firing.products.most_common()), as_at_start | start.pattern == as_at_start
    return Growth(full.period, firing.period, full.displacement, emits, probe.state_at(lap.time), was_under_way)
