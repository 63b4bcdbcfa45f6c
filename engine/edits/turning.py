"""Turning and flipping cells, on squares and on hexagons."""

from enum import Enum
from itertools import product

from app.model.edits import Cell
from app.model.scene import Selection
from engine.edits import shearing
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.symmetry import QUARTER_TURN, SIXTH_TURN, SQUARE_SYMMETRIES, Symmetry, composed, turned
from engine.system.work import Work

MOST_SHEARED_LEAVES = 1 << 18  # a larger selection of hexagons shrinks to its cells when it is turned


class Turn(Enum):
    """What the user sees happen on the screen: its symmetry on squares, and its symmetry on hexagons."""

    FLIP_ACROSS = (-1, 0, 0, 1), (-1, 1, 0, 1)
    FLIP_DOWN = (1, 0, 0, -1), (1, -1, 0, -1)
    CLOCKWISE = QUARTER_TURN, SIXTH_TURN
    ANTICLOCKWISE = (0, 1, -1, 0), (0, 1, -1, 1)

    def symmetry(self, hexagonal: bool) -> Symmetry:
        on_squares, on_hexagons = self.value
        return on_hexagons if hexagonal else on_squares


def turned_pattern(symmetry: Symmetry, pattern: Pattern, work: Work) -> Pattern:
    """About the origin."""
    if symmetry in SQUARE_SYMMETRIES:
        return pattern.transformed(*symmetry)
    before, after = next(
        (before, after)
        for before, after in product(SQUARE_SYMMETRIES, repeat=2)
        if composed(composed(before, shearing.SHEAR), after) == symmetry
    )
    return shearing.sheared(pattern.transformed(*before), work).transformed(*after) if pattern else pattern


def turned_about(symmetry: Symmetry, centre: Cell, cell: Cell) -> Cell:
    """The `centre` is in half cells, so that it may lie between cells."""
    x, y = turned(symmetry, 2 * cell[0] - centre[0], 2 * cell[1] - centre[1])
    return (x + centre[0]) // 2, (y + centre[1]) // 2


def turned_in_place(symmetry: Symmetry, cells: Pattern, area: Selection, work: Work) -> tuple[Pattern, Selection]:
    """The middle of the area's bounds stays, so turning back, or all the way round, restores both exactly."""
    if symmetry in SQUARE_SYMMETRIES:
        before, mask = area.rect, None if area.mask is None else area.mask.transformed(*symmetry)
        corners = turned(symmetry, before.x, before.y), turned(symmetry, before.right - 1, before.bottom - 1)
        after = Selection(spanned(*corners), mask)
    else:
        shape = area.cells if area.cells.leaf_count <= MOST_SHEARED_LEAVES else cells.occupied()
        before, mask = shape.bounds or area.rect, turned_pattern(symmetry, shape, work)
        rect = mask.bounds or before
        after = Selection(rect, None if mask.population == rect.width * rect.height else mask)
    (old_x, old_y), (new_x, new_y) = _middle(before), _middle(after.rect)
    dx, dy = old_x - new_x, old_y - new_y
    return turned_pattern(symmetry, cells, work).translated(dx, dy), after.translated(dx, dy)


def spanned(first: Cell, second: Cell) -> Rect:
    """The rectangle that has these two cells at opposite corners."""
    (left, right), (top, bottom) = sorted((first[0], second[0])), sorted((first[1], second[1]))
    return Rect.between(left, top, right + 1, bottom + 1)


def _middle(rect: Rect) -> Cell:
    return rect.x + (rect.width - 1) // 2, rect.y + (rect.height - 1) // 2
