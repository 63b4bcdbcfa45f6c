"""What a pattern that repeats is made of: its populations, box, mod, range of rules, and the period of each cell."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, pairwise
from time import thread_time
from typing import NamedTuple

import numpy as np

from engine.analysis.cell_periods import CellPeriods, Changes
from engine.analysis.identify import PATIENCE, answers, orbit_of
from engine.analysis.scripted import scripted_answers
from engine.errors import MemoryLimitError
from engine.objects import edges
from engine.objects.cells import MAX_SPAN, Cells, key_of, require_room
from engine.objects.identity import Identity, Kind
from engine.objects.kernels import Integers
from engine.objects.probe import Probe
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.rules import Rule
from engine.rules.isotropic_range import isotropic_range, isotropic_table
from engine.rules.life_like import ALL_ALIVE
from engine.rules.neighbourhood import NINE_CELLS, bit_at
from engine.shows.running import edits_ahead
from engine.state import State
from engine.system.work import Work

EMPTY_SPACE = 0  # its index in a table
SURE_PASS_EFFORT = 5_000_000  # cells, summed over a period; a pass of no more is always made
BRIEF_PASS_SECONDS, LONGEST_PASS_SECONDS = 3.0, 3600.0  # where nobody is there to stop it, and where somebody is
TRIAL_SECONDS = 0.3  # after which the length of a pass can be foretold


class Anatomy(NamedTuple):
    identity: Identity
    size: tuple[int, int] | None  # round all of an oscillator's phases, a ship's largest, or else as it is now
    periods: CellPeriods | None = None  # of an oscillator


class _TooSlowError(Exception):
    """A pass through the period would take longer than it may."""


def dissect(state: State, work: Work) -> Anatomy:
    """Returns the last of the `dissections` that come within a bounded time."""
    *_, last = dissections(state, work, seconds=PATIENCE)
    return last


def dissections(
    state: State, work: Work, known: Identity | None = None, seconds: float = math.inf
) -> Iterator[Anatomy]:
    """Yields Identify's `answers`, unless the answer is `known`, and then what passes through the period add.

    The State's script counts, so a part of a pattern must come without the comments.
    """
    cells = sparse_rule_of(state.rule).essential(state.pattern)
    size = (cells.bounds.width, cells.bounds.height) if cells.bounds else None
    edits = edits_ahead(state)
    found = scripted_answers(state, edits, work, seconds) if edits else answers(state, work, seconds=seconds)
    for identity in [known] if known else found:
        yield Anatomy(identity, size)
    if not (size and (period := identity.period) and identity.kind in Kind.CYCLIC):
        return
    is_sure = cells.population * period <= SURE_PASS_EFFORT and not sparse_rule_of(state.rule).refusal
    allowed = LONGEST_PASS_SECONDS if is_sure or seconds == math.inf else BRIEF_PASS_SECONDS
    can_be_listed = max(size) <= MAX_SPAN
    with suppress(_TooSlowError, MemoryLimitError):
        if not (is_sure and can_be_listed):  # counting alone is far quicker
            with closing(Probe(state, work, "hashlife")) as probe:
                counts = {probe.population_at(time) for time in _times(period, allowed, work)}
            identity = replace(identity, populations=(min(counts), max(counts)))
            yield Anatomy(identity, size)
        if can_be_listed:
            require_room(cells.population, 0, work)
            sparse, phases = _phases(state, period, work)
            paced = (phase for _, phase in zip(_times(period, allowed, work), phases, strict=False))
            with closing(phases):
                dissected = _over_a_period(identity, sparse, state.generation, paced, work)
            yield dissected


def _times(period: int, seconds: float, work: Work) -> Iterator[int]:
    """Counts through a period, and raises _TooSlowError as soon as it is clear that this takes more than `seconds`."""
    started = None
    for time in range(period):
        yield time
        work.report(time / period)
        if time == 1:  # the first step may have had to load some code
            started = thread_time()
        spent = thread_time() - started if started else 0
        if spent > TRIAL_SECONDS and period > seconds / spent * time:
            raise _TooSlowError


def _phases(state: State, period: int, work: Work) -> tuple[SparseRule, Generator[Cells]]:
    """Returns the phases near the origin, with the rule that they follow. A ship on a torus flies free of it."""
    sparse, topology = sparse_rule_of(state.rule), state.rule.topology
    orbit = orbit_of(state, work, period) if topology.bounded else None
    start = sparse.essential(state.pattern)
    x, y = (
        state.rule.transition.lattice.origin_near(*start.bounds[:2])
        if start.bounds and not topology.bounded
        else (0, 0)
    )

    def run() -> Generator[Cells]:
        if orbit:
            yield from orbit.walk(period - 1)
        elif sparse.refusal:
            with closing(Probe(state, work)) as probe:
                yield from (Cells.from_pattern(probe.pattern_at(time).translated(-x, -y)) for time in range(period))
        else:
            yield (first := Cells.from_pattern(start.translated(-x, -y)))
            yield from sparse.run(first, state.generation, period - 1, work)

    return orbit.sparse if orbit else sparse, run()


def _over_a_period(
    identity: Identity, sparse: SparseRule, generation: int, phases: Iterator[Cells], work: Work
) -> Anatomy:
    """Looks at each phase once and keeps none, since there may be millions."""
    assert identity.period and identity.displacement
    rule, start, stays_put = sparse.rule, next(phases), identity.kind != Kind.SPACESHIP
    turned_starts = {sparse.likeness(image, generation) for image in sparse.images(start)}
    table = isotropic_table(rule.transition, int(start.states.max()))
    used = _entries_used(start, rule, generation) if table else 0
    changes, mod, heat, counts, sizes = Changes(identity.period, work), identity.period, 0, set(), set()
    end = start.moved(key_of(*identity.displacement))
    for elapsed, (before, cells) in enumerate(pairwise(chain([start], phases, [end])), 1):
        if elapsed < mod and len(cells) == len(start) and sparse.likeness(cells, generation + elapsed) in turned_starts:
            mod = elapsed
        changed = _changed_between(before, cells)
        heat += len(changed)
        counts.add(len(cells))
        if stays_put:
            changes.add(changed)
        else:
            sizes.add(cells.bounds[2:])
        if table:
            is_enough = stays_put and sparse.beat == 1 and not rule.topology.bounded
            used |= _entries_used(cells, rule, generation + elapsed, changed.keys if is_enough else None)
    identity = replace(identity, mod=mod, heat=heat / identity.period, populations=(min(counts), max(counts)))
    if table:
        least, greatest = (str(Rule(each, rule.topology)) for each in isotropic_range(table, used))
        identity = replace(identity, min_rule=least, max_rule=greatest)
    if not stays_put:
        return Anatomy(identity, (max(width for width, _ in sizes), max(height for _, height in sizes)))
    periods = changes.periods_of(start)
    identity = replace(identity, volatility=periods.volatility, strict_volatility=periods.strict_volatility)
    return Anatomy(identity, periods.size, periods if identity.kind == Kind.OSCILLATOR else None)


def _changed_between(before: Cells, after: Cells) -> Cells:
    """Returns the cells that differ, each in its new state, which may be 0."""
    gone = (before - after).keys
    return Cells.union((after - before, Cells(gone, np.zeros(len(gone), np.uint8))))


def _entries_used(cells: Cells, rule: Rule, generation: int, near: Integers | None = None) -> int:
    """Returns a bit for each entry of the rule's table that decides some next state, or one `near` these."""
    topology = rule.topology
    felt = edges.unrolled(topology, cells, 1)[0] if topology.bounded else cells
    centres = felt.keys[felt.states == 1] if near is None else near
    places = np.unique(np.concatenate([centres - key_of(*each) for each in NINE_CELLS]))
    around = Cells.filling(places)
    indices = np.sum([bit_at(*each) * felt.holds_each(around.moved(key_of(*each))) for each in NINE_CELLS], axis=0)
    indices = indices[edges.within(topology, around.xs, around.ys) & ~np.isin(places, felt.keys[felt.states > 1])]
    # Where empty space is alive, what is stored is the dead cells.
    flip = ALL_ALIVE if rule.background(generation) else 0
    return sum(1 << (index ^ flip) for index in {EMPTY_SPACE, *np.unique(indices).tolist()})
