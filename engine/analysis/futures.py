"""Says what a pattern is whose population follows a Trend: what it settles into, or how it grows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from math import gcd, lcm
from typing import NamedTuple

from engine.analysis.cycles import NOWHERE, find_repeat, most_parts
from engine.analysis.naming import name_of_growth
from engine.analysis.probe import Probe
from engine.analysis.trends import Trend
from engine.geometry import Rect
from engine.objects.cells import clumps_of
from engine.objects.growth import Growth
from engine.objects.identity import Identity, Kind
from engine.objects.orbit import velocity_of
from engine.objects.splitting import Body, Split, split
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE

Move = tuple[int, int]
LOOKS_AHEAD = (40, 450)  # generations in which a product must repeat; the second is enough for a Cordership
MOST_SPLIT_CELLS = 500_000
MOST_NAMED_CELLS = 20_000
MOST_CELLS_FOR_A_GUESS = 10_000  # in a larger scene, only the first of the HIDDEN_MULTIPLES is tried
LEAST_WAIT = 128  # generations after the onset, for changes that the population does not show
HIDDEN_MULTIPLES = (2, 3, 4, 6, 12)  # an engine may come back turned or flipped, with the same population
AGAR_DENSITY = 1 / 5  # of the 16x16 squares that it occupies; separate objects are sparser


def identity_of_parts(onset: int, parts: Iterable[tuple[int, Move]]) -> Identity:
    """Returns what a pattern is that from `onset` on is only separate parts, of these periods and displacements."""
    parts = set(parts)
    if not parts:
        return Identity(Kind.DIES_OUT, generations=onset, growth=0)
    period, velocities = lcm(*(period for period, _ in parts)), {velocity_of(*part) for part in parts}
    move = next((int(vx * period), int(vy * period)) for vx, vy in velocities) if len(velocities) == 1 else None
    if move and not onset:
        return Identity(Kind.of(period, move), period, move, growth=0)
    return Identity(Kind.SETTLES, period, move, generations=onset, growth=0)


def identities_of_trend(probe: Probe, trend: Trend) -> Iterator[Identity]:
    """Yields ever better answers, or none if the population is bounded but the cells were not seen to repeat."""
    late = probe.keep(trend.horizon)
    if trend.degree == 0:
        yield from filter(None, [_settled(probe, trend)])
        return
    is_breeder = trend.degree == 2 and late.population < AGAR_DENSITY * LEAF_SIDE**2 * late.leaf_count
    yield Identity(Kind.BREEDER if is_breeder else Kind.GROWS, generations=trend.onset or None, growth=trend.degree)
    if trend.degree == 1:
        yield from islice(filter(None, (_describe_engine(probe, trend, lap) for lap in _laps(probe, trend))), 1)


def _split_at(probe: Probe, pattern: Pattern, time: int, look_ahead: int) -> Split:
    clumps = clumps_of(pattern, probe.start.rule.topology, probe.work)
    return split(probe.sparse, clumps, probe.start.generation + time, look_ahead * pattern.population, probe.work)


def _can_be_split(probe: Probe, population: int) -> bool:
    return not probe.sparse.refusal and population <= MOST_SPLIT_CELLS


def _flown_freely(probe: Probe, bodies: list[Body], generations: int) -> Pattern:
    """Returns the cells that the bodies would have so much later, or earlier, if none of them met anything."""
    fold, clumps = probe.start.rule.topology.fold, [body.after(generations) for body in bodies]
    listed = {cells: list(cells) for cells in {clump.cells for clump in clumps}}
    places = ((fold(left + x, top + y), state) for cells, left, top in clumps for x, y, state in listed[cells])
    return Pattern.from_cells((*place, state) for place, state in places if place)


# ---- What settles


def _settled(probe: Probe, trend: Trend) -> Identity | None:
    """Returns what has settled, if at the horizon all that stays at home repeats and all that has left is ships."""
    horizon, counted = trend.horizon, trend.counted_at + trend.period
    late = probe.state_at(horizon)
    home = (probe.start.pattern.bounds or NOWHERE).grown(counted * late.rule.transition.reach)
    stayed, left = late.pattern.cropped(home), late.pattern.cleared(home)
    if not _can_be_split(probe, left.population) and left:
        return None
    scene = _split_at(probe, left, horizon, LOOKS_AHEAD[-1]) if left else Split()
    if scene.active:
        return None
    work = probe.work.with_memory(probe.work.resources.memory // 4)
    with closing(Probe(replace(late, pattern=stayed), work, "hashlife")) as alone:
        cycle = find_repeat(alone, lambda time: time < max(HIDDEN_MULTIPLES) * 3 * trend.period)
        if cycle is None or cycle.onset or any(cycle.displacement):
            return None

        def is_settled(time: int) -> bool:
            ships = _flown_freely(probe, scene.bodies, time - horizon)
            pattern, rest = probe.pattern_at(time), alone.pattern_at((time - horizon) % cycle.period)
            return pattern.population == ships.population + rest.population and pattern == rest | ships

        onset = _first_time_near(probe, is_settled, trend.onset, horizon)
    parts = [(body.orbit.period, body.orbit.displacement) for body in scene.bodies]
    return identity_of_parts(onset, parts + [(cycle.period, cycle.displacement)] * bool(stayed))


def _first_time_near(probe: Probe, has_happened: Callable[[int], bool], guess: int, latest: int) -> int:
    """Returns the first time at which something is true that stays so, by looking ever farther from a guess."""
    distance = 4
    while True:
        before, after = max(guess - 4 * distance, 0), min(guess + distance, latest)
        probe.keep(before)
        if not (before and has_happened(before)) and (after == latest or has_happened(after)):
            return probe.first_time(has_happened, before, after)
        distance *= 8


# ---- Guns and puffers


class _Lap(NamedTuple):
    """In `period` generations an engine moves so far and makes these objects. It was in `box` at `time`."""

    period: int
    displacement: Move
    products: Counter[str]
    box: Rect
    time: int

    def divided(self, parts: int) -> _Lap:
        (dx, dy), products = self.displacement, Counter({code: n // parts for code, n in self.products.items()})
        return _Lap(self.period // parts, (dx // parts, dy // parts), products, self.box, self.time)


def _laps(probe: Probe, trend: Trend) -> Iterator[_Lap]:
    """Yields what an engine may be doing, if all that happens moves at one velocity and leaves separate objects."""
    time = trend.onset + LEAST_WAIT
    scene = probe.keep(time)
    shortest = _period_of_population(probe, trend, time)
    periods = [multiple * shortest for multiple in (1, *HIDDEN_MULTIPLES)]
    yield from filter(None, (_lap_of_clean_gun(probe, scene, time, period) for period in periods[:2]))
    for look_ahead in LOOKS_AHEAD if _can_be_split(probe, scene.population) else ():
        first, has_unknown_products = _split_at(probe, scene, time, look_ahead), False
        for period in periods:
            later, is_guess = probe.pattern_at(time + period), period > periods[1]
            if is_guess and (has_unknown_products or later.population > MOST_CELLS_FOR_A_GUESS):
                break
            if _can_be_split(probe, later.population):
                second = _split_at(probe, later, time + period, look_ahead)
                yield from filter(None, [_lap_between(probe, first.bodies, second.bodies, time, period)])
                has_unknown_products = len(second.active) > len(first.active)
        if not has_unknown_products:
            break


def _period_of_population(probe: Probe, trend: Trend, time: int) -> int:
    """Returns the trend's period without the factors of two that it has only from its stride."""
    period = trend.period
    while period % (2 * probe.sparse.beat) == 0:
        times = [time + phase for phase in (0, 1, 2, 3, 7, 19, period // 5, period // 3)]
        counts = {
            each: probe.population_at(each) for each in sorted(t + n * period // 2 for t in times for n in (0, 1))
        }
        if len({counts[each + period // 2] - counts[each] for each in times}) > 1:
            break
        period //= 2
    return period


def _lap_of_clean_gun(probe: Probe, scene: Pattern, time: int, period: int) -> _Lap | None:
    """Returns the lap of a gun whose whole scene is back with some more ships. Only those need to be split."""
    later = probe.pattern_at(time + period)
    surplus = later - scene
    if scene | surplus != later or not _can_be_split(probe, surplus.population):
        return None
    made = _split_at(probe, surplus, time + period, LOOKS_AHEAD[-1])
    if made.active or not all(any(body.orbit.displacement) for body in made.bodies):
        return None
    return _Lap(period, (0, 0), Counter(body.orbit.code for body in made.bodies), later.extent, time + period)


def _lap_between(probe: Probe, earlier: list[Body], later: list[Body], time: int, period: int) -> _Lap | None:
    """Returns what an engine does in a lap, given the objects at this time and a lap later.

    What those objects do not account for after a lap is the engine's active cells and its latest products. That must
    be the same both times, but for its place. So the engine's own parts need not be told from its products.
    """
    scenes, bodies = [probe.pattern_at(time + lap * period) for lap in (1, 2)], (earlier, later)
    first, second = (scene - _flown_freely(probe, each, period) for scene, each in zip(scenes, bodies, strict=True))
    if not first.bounds or not second.bounds:
        return None
    move = second.bounds.x - first.bounds.x, second.bounds.y - first.bounds.y
    before, after = (Counter(body.orbit.code for body in each) for each in bodies)
    if second != first.translated(*move) or before - after or not after - before:
        return None
    return _Lap(period, move, after - before, scenes[0].extent, time + period)


def _describe_engine(probe: Probe, trend: Trend, lap: _Lap) -> Identity | None:
    """Looks round the engine at the horizon, when all that it made before it was steady has gone out of sight."""
    horizon, beat, start = trend.horizon, probe.sparse.beat, probe.start
    late = probe.pattern_at(horizon)
    box = lap.box.translated(*(move * (horizon - lap.time) // lap.period for move in lap.displacement)).grown(1)

    def repeats(part: _Lap, area: Pattern) -> bool:
        later = probe.pattern_at(horizon + part.period).translated(-part.displacement[0], -part.displacement[1])
        return later & area == late & area and bool(late & area)

    def shortest(whole: _Lap, area: Pattern) -> _Lap:
        common = gcd(whole.period // beat, *whole.displacement, *whole.products.values())
        return whole.divided(most_parts(common, lambda parts: repeats(whole.divided(parts), area)))

    engine = Pattern.rectangle(box)
    if not repeats(lap, engine):
        return None
    full = firing = shortest(lap, engine)
    if not any(lap.displacement):
        firing = shortest(full, Pattern.rectangle(box.grown(2 * full.period * start.rule.transition.reach)) - engine)
    laps = -(-horizon // full.period)
    as_at_start = probe.pattern_at(laps * full.period).translated(*(-laps * move for move in full.displacement))
    is_under_way = as_at_start | start.pattern == as_at_start
    return Identity(
        Kind.PUFFER if any(full.displacement) else Kind.GUN,
        firing.period,
        full.displacement,
        name=_name_of_engine(probe, lap.time, full, firing) if is_under_way else None,
        generations=None if is_under_way else lap.time - lap.period,
        full_period=full.period if full.period != firing.period else None,
        growth=1,
        emits=dict(firing.products.most_common()),
    )


def _name_of_engine(probe: Probe, time: int, full: _Lap, firing: _Lap) -> str | None:
    state = probe.state_at(time)
    clumps = clumps_of(state.pattern, state.rule.topology, probe.work)
    if len(clumps) > 1 or state.pattern.population > MOST_NAMED_CELLS:
        return None
    growth = Growth(probe.sparse, full.period, firing.period, full.displacement, clumps[0].cells, state.generation)
    return name_of_growth(growth, probe.work)
