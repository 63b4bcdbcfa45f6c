"""Says what a pattern is whose population follows a Trend: what it settles into, or how it grows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from math import lcm

from engine.analysis.cycles import find_repeat, seen_period
from engine.analysis.naming import name_of_growth
from engine.geometry import EMPTY_BOX
from engine.objects.growth import LONG_SIGHT, MULTIPLES, growth_of
from engine.objects.identity import Identity, Kind
from engine.objects.instant import instant_of
from engine.objects.orbit import velocity_of
from engine.objects.probe import Probe
from engine.objects.trends import Trend
from engine.pattern.nodes import LEAF_SIDE

AGAR_DENSITY = 1 / 5  # of the 16x16 squares that it occupies; separate objects are sparser


def identity_of_parts(onset: int, parts: Iterable[tuple[int, tuple[int, int]]]) -> Identity:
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
    if trend.degree == 1 and (growth := growth_of(probe, trend)):
        if growth.was_under_way:
            yield growth.identity(name_of_growth(growth, probe.work))
        else:
            yield growth.identity(None, growth.state.generation - probe.start.generation)


def _settled(probe: Probe, trend: Trend) -> Identity | None:
    """Returns what has settled, if at the horizon all that stays at home repeats and all that has left is ships."""
    horizon, counted = trend.horizon, trend.counted_at + trend.period
    late = probe.state_at(horizon)
    home = (probe.start.pattern.bounds or EMPTY_BOX).grown(counted * late.rule.transition.reach)
    stayed, left = late.pattern.cropped(home), late.pattern.cleared(home)
    scene = probe.split(left, horizon, LONG_SIGHT)
    if not scene or scene.active:
        return None
    work = probe.work.with_memory(probe.work.resources.memory // 4)
    with closing(Probe(replace(late, pattern=stayed), work, "hashlife")) as alone:
        cycle = find_repeat(alone, lambda time: time < max(MULTIPLES) * trend.period)
        if cycle is None or cycle.onset or any(cycle.displacement):
            return None

        def is_settled(time: int) -> bool:
            ships = instant_of(probe.sparse, scene.bodies, time - horizon, 0).pattern
            pattern, rest = probe.pattern_at(time), alone.pattern_at((time - horizon) % cycle.period)
            return pattern.population == ships.population + rest.population and pattern == rest | ships

        at_home = [(seen_period(alone, cycle), cycle.displacement)] if stayed else []
        onset = _first_time_near(probe, is_settled, trend.onset, horizon)
    parts = [(body.orbit.seen_period, body.orbit.displacement) for body in scene.bodies]
    return identity_of_parts(onset, parts + at_home)


def _first_time_near(probe: Probe, has_happened: Callable[[int], bool], guess: int, latest: int) -> int:
    """Returns the first time at which something is true that stays so, by looking ever farther from a guess."""
    distance = 4
    while True:
        before, after = max(guess - 4 * distance, 0), min(guess + distance, latest)
        probe.keep(before)
        if not (before and has_happened(before)) and (after == latest or has_happened(after)):
            return probe.first_time(has_happened, before, after)
        distance *= 8
