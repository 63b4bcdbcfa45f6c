"""Says what a whole pattern is. Several searches race for the answer, and what none of them finds is "unknown"."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import lcm
from time import perf_counter

from engine.analysis.cycles import find_repeat, seen_period
from engine.analysis.futures import identities_of_trend, identity_of_parts
from engine.analysis.naming import describe_orbit, name_of_shape
from engine.analysis.racing import Search, race
from engine.geometry import EMPTY_BOX
from engine.objects.body import cells_of
from engine.objects.careful import CarefulSearch, Limits
from engine.objects.cells import Clump, clumps_of
from engine.objects.identity import Identity, Kind
from engine.objects.instant import Instant
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.probe import MOST_SPLIT_CELLS, Probe, without_annotations
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import split
from engine.objects.trends import find_trends
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.processor_engines import HASHLIFE
from engine.system.work import Work

PATIENCE = 20.0  # seconds of the processor, where nobody is there to stop the search
PATIENCE_WITH_A_SHIP = 3  # times as much, for a large pattern that keeps its size as a slow spaceship would
FEWEST_IN_SLOW_SHIP = 5000  # cells
PATIENCE_WITH_CHAOS = 0.1  # likewise, for one that fills space, since a regular filling is found at once
FEWEST_IN_EXPLOSION = 100_000  # cells
EXPLOSION_DENSITY = 1 / 50  # of the square round it
NO_LIMIT = 1 << 62
ANSWER_EVERY = 1.5  # seconds
QUICK_LIMIT = 1024  # periods up to this are sought first, in a small pattern
QUICK_EFFORT = 100_000  # cells, summed over the generations
ORBIT_EFFORT = 20_000_000
MAX_LISTED_CELLS = ORBIT_EFFORT // QUICK_LIMIT
MOST_GROWTH = 16  # a large pattern that has grown so many times over is taken not to be coming back
MINOR_SHARE, SLIGHT_SHARE = 1 / 4, 1 / 12  # of the favourite's time, for searches that are less likely to win


def identify(state: State, work: Work, limit: int = NO_LIMIT, seconds: float = PATIENCE) -> Identity:
    """Returns the last of the `answers`."""
    *_, last = answers(state, work, limit, seconds)
    return last


def answers(state: State, work: Work, limit: int = NO_LIMIT, seconds: float = math.inf) -> Iterator[Identity]:
    """Yields ever better answers, for about `limit` generations and `seconds` of the processor at the most.

    While nothing is found, it says now and then how far the search has gone.
    """
    sparse = sparse_rule_of(state.rule)
    if not sparse.essential(state.pattern):
        yield Identity(Kind.EMPTY, growth=0)
        return
    if orbit := orbit_of(state, work, min(limit, QUICK_LIMIT), QUICK_EFFORT):
        yield describe_orbit(orbit)
        return
    listed, searches = _listed(state, work), _Searches(state, limit)
    name, found = name_of_shape(sparse, listed.cells) if listed else None, None
    due = perf_counter() + ANSWER_EVERY
    with closing(race(searches.that_apply(), work)) as turns:
        for spent, found in turns:
            if found or spent > seconds * searches.patience:
                break
            if perf_counter() > due:
                due = perf_counter() + ANSWER_EVERY
                yield replace(searches.so_far, name=name)
    found = found or searches.so_far
    yield replace(found, name=name or found.name)
    is_brief = found.period and found.period * state.pattern.population <= ORBIT_EFFORT
    if found.kind in Kind.CYCLIC and is_brief and (orbit := orbit_of(state, work, found.period or 1)):
        yield describe_orbit(orbit)


def find_cycle(state: State, work: Work) -> Identity | None:
    """Returns the still life, the oscillator or the spaceship that a pattern is, if it is back within QUICK_LIMIT."""
    if orbit := orbit_of(state, work, QUICK_LIMIT, QUICK_EFFORT):
        return describe_orbit(orbit)
    found = _Searches(state, QUICK_LIMIT).for_a_cycle(work)
    return found if found and found.kind in Kind.CYCLIC else None


def orbit_of(state: State, work: Work, limit: int, effort: int = ORBIT_EFFORT) -> Orbit | None:
    """Returns the cycle of a whole pattern, if it has one and its cells can be listed."""
    sparse, listed = sparse_rule_of(state.rule), _listed(state, work)
    if listed is None:
        return None
    if sparse.rule.topology.bounded:
        # A glider on a torus is a glider, even astride an edge, and not an oscillator whose period is a lap.
        scene = split(sparse, [Clump(listed.cells)], state.generation, 5 * QUICK_EFFORT, work)
        orbits = {body.orbit for body in scene.bodies}
        is_free = not scene.active and not any(orbit.sparse.rule.topology.bounded for orbit in orbits)
        if is_free and len({orbit.velocity for orbit in orbits}) == 1:
            unrolled = cells_of(scene.bodies)
            period = lcm(*(orbit.period for orbit in orbits))
            if orbit := find_orbit(
                sparse.unbounded, unrolled, state.generation, min(period, limit), ORBIT_EFFORT, work
            ):
                return orbit
    return find_orbit(sparse, listed.cells, state.generation, limit, effort, work)


def _listed(state: State, work: Work) -> Clump | None:
    sparse = sparse_rule_of(state.rule)
    if sparse.refusal:
        return None
    pattern = sparse.essential(state.pattern)
    clumps = clumps_of(pattern, state.rule, work) if pattern.population <= MAX_LISTED_CELLS else []
    return clumps[0] if len(clumps) == 1 else None


class _Searches:
    """The searches for one pattern, and what they tell each other."""

    def __init__(self, state: State, limit: int) -> None:
        self._start, self._limit = without_annotations(state), limit
        self._reached = self._reached_in_haste = 1  # the latest times that have been looked at
        self._by_trend: Identity | None = None
        self._was_hasty = False  # the search that found it
        self._has_spread = self._has_exploded = False

    @property
    def so_far(self) -> Identity:
        return self._by_trend or Identity(Kind.UNKNOWN, generations=self._reached)

    @property
    def patience(self) -> float:
        """Gives the multiple of the usual time for which it is worth going on."""
        start = self._start
        may_be_a_ship = (
            not (self._has_spread or start.rule.topology.bounded) and start.pattern.population > FEWEST_IN_SLOW_SHIP
        )
        return PATIENCE_WITH_CHAOS if self._has_exploded else PATIENCE_WITH_A_SHIP if may_be_a_ship else 1

    def that_apply(self) -> list[Search[Identity]]:
        rule, topology = self._start.rule, self._start.rule.topology
        searches = [Search(self.for_a_cycle, lambda: SLIGHT_SHARE if self._has_spread else 1)]
        if not (topology.width and topology.height):
            hastes = [False] if HASHLIFE.refusal(rule) else [False, True]
            searches += [Search(partial(self._for_a_trend, h), partial(self._share_for_a_trend, h)) for h in hastes]
        if not topology.bounded and not sparse_rule_of(rule).refusal:
            searches.append(Search(self._for_separate_objects, self._share_for_separate_objects))
        return searches

    def for_a_cycle(self, work: Work) -> Identity | None:
        first, measured_at = self._start.pattern, 0
        widest, most_cells = 2 * _width(first) + 64, MOST_SPLIT_CELLS + MOST_GROWTH * first.population

        def goes_on(time: int) -> bool:
            nonlocal measured_at
            if time > measured_at + measured_at // 4:
                measured_at, pattern = time, probe.pattern_at(time)
                self._has_spread = _width(pattern) > widest
                if pattern.population > most_cells:
                    return False
            return self._goes_on(time)

        with closing(Probe(self._start, work)) as probe:
            if (cycle := find_repeat(probe, goes_on)) is None:
                return None
            period = seen_period(probe, cycle)
            has_died = period == 1 and not probe.pattern_at(cycle.onset)
        return identity_of_parts(cycle.onset, [] if has_died else [(period, cycle.displacement)])

    def _for_a_trend(self, in_haste: bool, work: Work) -> Identity | None:
        found, measured_at = None, 0

        def goes_on(time: int) -> bool:
            nonlocal measured_at
            if time > measured_at + measured_at // 4 and probe.population_at(time) > most_cells:
                measured_at, box = time, probe.pattern_at(time).bounds or EMPTY_BOX
                self._has_exploded = probe.population_at(time) > EXPLOSION_DENSITY * max(box.width, box.height) ** 2
            return self._goes_on(time)

        most_cells = FEWEST_IN_EXPLOSION + MOST_GROWTH * self._start.pattern.population
        with closing(Probe(self._start, work, "hashlife")) as probe:
            for trend in find_trends(probe, self._goes_on_in_haste if in_haste else goes_on, in_haste):
                for found in identities_of_trend(probe, trend):
                    if self._by_trend is None:
                        self._by_trend, self._was_hasty = found, in_haste
                if found:
                    break
        return found

    def _share_for_a_trend(self, in_haste: bool) -> float:
        if self._by_trend and in_haste == self._was_hasty:
            return 1 / SLIGHT_SHARE
        if in_haste:
            return MINOR_SHARE if self._reached_in_haste > self._reached else SLIGHT_SHARE
        return 1 if self._has_spread else SLIGHT_SHARE

    def _share_for_separate_objects(self) -> float:
        is_unlikely = self._has_spread or self._start.pattern.population > MAX_LISTED_CELLS
        return SLIGHT_SHARE if is_unlikely else MINOR_SHARE

    def _for_separate_objects(self, work: Work) -> Identity | None:
        """Seeks a joint period that is too long to run through, as that of a collection of oscillators is."""
        limits = Limits(self._limit, MOST_SPLIT_CELLS, seeks_growth=False)
        ash = CarefulSearch(Instant.of(self._start), limits, work).run()
        parts = [(body.orbit.seen_period, body.orbit.displacement) for body in ash.bodies]
        return identity_of_parts(ash.time, parts) if ash.settled else None

    def _goes_on(self, time: int) -> bool:
        self._reached = max(self._reached, min(time, self._limit))
        return time <= self._limit

    def _goes_on_in_haste(self, time: int) -> bool:
        self._reached_in_haste = time
        return time <= self._limit


def _width(pattern: Pattern) -> int:
    box = pattern.bounds or EMPTY_BOX
    return max(box.width, box.height)
