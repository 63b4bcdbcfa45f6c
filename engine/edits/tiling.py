"""Repeats a pattern in rows and columns."""

from engine.edits import trails
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.rules import Rule
from engine.system.work import Work

GROWTH = 8  # the most memory that doubling a pattern takes, for each byte of it


def tiled(tile: Pattern, columns: int, rows: int, pitch: Cell, rule: Rule, work: Work) -> Pattern:
    """Returns so many copies of a pattern. `pitch` is the distance from one to the next, across and down."""
    row = _repeated(tile, columns, (pitch[0], 0), rule, work.part(0, 0.5))
    return _repeated(row, rows, (0, pitch[1]), rule, work.part(0.5, 1))


def _repeated(tile: Pattern, count: int, step: Cell, rule: Rule, work: Work) -> Pattern:
    """Returns a line of copies. It doubles them, so a million copies take twenty steps."""
    made, pattern = 1, tile
    while made < count:
        work.report(made / count)
        work.require(GROWTH * pattern.nbytes, "so many copies")
        shift = min(made, count - made)
        pattern |= trails.landing_on(pattern, pattern.translated(step[0] * shift, step[1] * shift), rule)
        made += shift
    return pattern
