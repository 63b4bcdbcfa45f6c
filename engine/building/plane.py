"""The endless grid on which building is worked out, with cells as lists, in any rule that can have ships."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from engine.errors import PatternError, UnsupportedRuleError
from engine.objects.cells import NO_CELLS, Cells, Clump
from engine.objects.kernels import ROW, Integers
from engine.objects.meetings import REACH
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.state import State
from engine.steppers.factory import advance
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

FARTHEST = 1 << 17  # cells from the origin, so that a key times a period still fits in 64 bits
_ONE_STEP = Work(Interrupt(), Resources(memory=32 << 20, threads=1))


class WideRule(SparseRule):
    """One that the analysis's own kernel cannot run, such as Larger than Life. A stepper runs it, far more slowly."""

    def step(self, cells: Cells, generation: int) -> Cells:
        later = advance(State(Clump(cells).to_pattern(), self.rule, generation), 1, _ONE_STEP)
        return listed(self.essential(later.pattern))


@lru_cache(maxsize=16)
def plane_of(rule: Rule) -> SparseRule:
    rule = rule.with_topology(Topology())
    if not rule.transition.lattice.is_uniform:
        raise UnsupportedRuleError("ships cannot be followed on triangles")
    if not rule.transition.keeps_space_empty:
        raise UnsupportedRuleError("ships cannot be followed in this rule, because empty space does not stay empty")
    return WideRule(rule) if sparse_rule_of(rule).refusal else sparse_rule_of(rule)


def listed(pattern: Pattern, origin: tuple[int, int] = (0, 0)) -> Cells:
    """Counted from an origin nearby."""
    near = pattern.translated(-origin[0], -origin[1])
    if (box := near.bounds) is None:
        return NO_CELLS
    if max(-box.x, -box.y, box.right, box.bottom) > FARTHEST:
        raise PatternError(f"the cells are over {FARTHEST:,} apart")
    return Cells.from_pattern(near)


def touch_distance(sparse: SparseRule) -> int:
    """Cells that are farther apart than this cannot affect the next generation together."""
    return REACH * sparse.rule.transition.reach


def around(keys: Integers, distance: int) -> Integers:
    """The sorted keys of all the places within a distance of these."""
    steps = np.arange(-distance, distance + 1)
    across = np.unique(keys[:, None] + steps)
    return np.unique(across[:, None] + steps * ROW)


def within(cells: Cells, places: Integers) -> Cells:
    """Those that lie on some sorted keys."""
    if not len(places):
        return NO_CELLS
    return cells[places[np.minimum(np.searchsorted(places, cells.keys), len(places) - 1)] == cells.keys]


def are_equal(first: Cells, second: Cells) -> bool:
    return first.keys.tobytes() == second.keys.tobytes() and first.states.tobytes() == second.states.tobytes()


def filled(places: Integers) -> Cells:
    """A live cell on each of some sorted keys."""
    return Cells(places, np.ones(len(places), np.uint8))
