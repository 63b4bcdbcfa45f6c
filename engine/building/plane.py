"""The endless grid on which building is worked out, with cells as lists."""

from engine.errors import Message, PatternError, UnsupportedRuleError
from engine.objects.cells import NO_CELLS, Cells
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.pattern import Pattern
from engine.rules import Rule
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

FARTHEST = 1 << 17  # cells from the origin, so that a key times a period still fits in 64 bits
# For steps of a few cells, by what is kept after the job that found it has ended or been stopped.
LASTING_WORK = Work(Interrupt(), Resources(memory=16 << 20, threads=1))


def plane_of(rule: Rule) -> SparseRule:
    sparse = sparse_rule_of(rule).unbounded
    if not sparse.is_uniform:
        raise UnsupportedRuleError(Message("ships cannot be aimed on triangles or in Margolus blocks"))
    sparse.check()
    return sparse


def listed(pattern: Pattern, origin: tuple[int, int] = (0, 0)) -> Cells:
    """Returns the pattern's cells, counted from an origin nearby."""
    near = pattern.translated(-origin[0], -origin[1])
    if (box := near.bounds) is None:
        return NO_CELLS
    if max(-box.x, -box.y, box.right, box.bottom) > FARTHEST:
        raise PatternError(f"the cells are over {FARTHEST:,} apart")
    return Cells.from_pattern(near)
