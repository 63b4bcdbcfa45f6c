"""What a still life, an oscillator or a spaceship is made of: its box, mod, rotor and stator, and range of rules."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from engine.analysis.identify import MAX_LISTED_CELLS, QUICK_LIMIT, identify, orbit_of
from engine.objects import edges
from engine.objects.cells import NO_CELLS, Cells, key_of
from engine.objects.identity import Identity, Kind
from engine.objects.sparse_rule import sparse_rule_of
from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.isotropic_range import isotropic_range, isotropic_table
from engine.rules.life_like import ALL_ALIVE
from engine.rules.neighbourhood import NINE_CELLS, bit_at
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.system.work import Work

STATOR, ROTOR = 1, 2
EMPTY_SPACE = 0  # its index in a table
WIDEST_STEPPED = 1 << 20  # cells; a list of them must stay near the origin


class Anatomy(NamedTuple):
    identity: Identity  # with its mod, volatility and rules, where it has them
    size: tuple[int, int] | None  # round all of an oscillator's phases, a ship's largest, or else as it is now
    parts: Cells | None = None  # of an oscillator, each in the state STATOR or ROTOR

    def count(self, part: int) -> int:
        return 0 if self.parts is None else int((self.parts.states == part).sum())

    def picture(self) -> Pattern | None:
        parts = self.parts
        return None if parts is None else Pattern.from_coordinates(parts.xs, parts.ys, parts.states)


def dissect(state: State, work: Work, known: Identity | None = None) -> Anatomy:
    """All that `identify` says, unless that is `known`, and more."""
    identity, box = known or identify(state, work), sparse_rule_of(state.rule).essential(state.pattern).bounds
    as_it_is = Anatomy(identity, (box.width, box.height) if box else None)
    if identity.period is None or identity.kind not in (Kind.STILL_LIFE, Kind.OSCILLATOR, Kind.SPACESHIP):
        return as_it_is
    if orbit := orbit_of(state, work, identity.period):
        return _over_a_period(identity, orbit.sparse.rule, state.generation, orbit.walk(orbit.period - 1))
    is_small = state.pattern.population <= MAX_LISTED_CELLS and identity.period <= QUICK_LIMIT
    if is_small and box and max(box.width, box.height) <= WIDEST_STEPPED and sparse_rule_of(state.rule).refusal:
        return _over_a_period(identity, state.rule, state.generation, _stepped(state, identity.period, work))
    return as_it_is


def _stepped(state: State, period: int, work: Work) -> Iterator[Cells]:
    """The phases, in a rule that lists of cells cannot run."""
    sparse, box = sparse_rule_of(state.rule), state.pattern.bounds
    assert box
    with closing(make_stepper(state, work.resources)) as stepper:
        for _ in range(period):
            yield Cells.from_pattern(sparse.essential(stepper.snapshot().pattern).translated(-box.x, -box.y))
            while not stepper.advance(1, work.interrupt):
                work.check()
            work.check()


def _over_a_period(identity: Identity, rule: Rule, generation: int, phases: Iterator[Cells]) -> Anatomy:
    """It looks at each phase once and keeps none, since there may be tens of thousands."""
    start, beat, stays_put = next(phases), sparse_rule_of(rule).beat, identity.kind != Kind.SPACESHIP
    turned_starts = {start.transformed(symmetry).shape for symmetry in rule.transition.symmetries}
    table = isotropic_table(rule.transition, int(start.states.max()))
    mod, stator, touched, used, width, height = identity.period, start, NO_CELLS, 0, 0, 0
    for elapsed, cells in enumerate(chain([start], phases)):
        if mod == identity.period and elapsed and elapsed % beat == 0 and cells.shape in turned_starts:
            mod = elapsed
        if stays_put:
            stator, touched = stator[cells.holds_each(stator)], Cells.union((touched, cells))
        if table:
            used |= _entries_used(cells, rule, generation + elapsed)
        box = (touched if stays_put else cells).bounds
        width, height = max(width, box.width), max(height, box.height)
    identity = replace(identity, mod=mod, volatility=1 - len(stator) / len(touched) if stays_put else None)
    if table:
        least, greatest = (str(Rule(each, rule.topology)) for each in isotropic_range(table, used))
        identity = replace(identity, min_rule=least, max_rule=greatest)
    is_stator = np.isin(touched.keys, stator.keys)
    parts = Cells(touched.keys, np.where(is_stator, STATOR, ROTOR).astype(np.uint8))
    return Anatomy(identity, (width, height), parts if identity.kind == Kind.OSCILLATOR else None)


def _entries_used(cells: Cells, rule: Rule, generation: int) -> int:
    """A bit for each entry of the rule's table that decides some cell's next state."""
    topology = rule.topology
    felt = edges.unrolled(topology, cells, 1)[0] if topology.bounded else cells
    alive = felt.keys[felt.states == 1]
    places, index_of = np.unique(np.concatenate([alive - key_of(*each) for each in NINE_CELLS]), return_inverse=True)
    bits = np.repeat([bit_at(*each) for each in NINE_CELLS], len(alive))
    around = Cells(places, np.zeros(len(places), np.uint8))
    is_decided = edges.within(topology, around.xs, around.ys) & ~np.isin(places, felt.keys[felt.states > 1])
    indices = np.bincount(index_of, bits).astype(np.int64)[is_decided]
    # Where empty space is alive, what is stored is the dead cells.
    flip = ALL_ALIVE if rule.background(generation) else 0
    return sum(1 << (index ^ flip) for index in {EMPTY_SPACE, *np.unique(indices).tolist()})
