"""The eight ways to turn and flip the grid, and the symmetries that they make."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from app.text import translate
from engine.geometry import Rect

if TYPE_CHECKING:
    from engine.pattern import Pattern

Point = tuple[int, int]


class Turn(NamedTuple):
    """(x, y) -> (xx*x + xy*y, yx*x + yy*y). A `centre` is in half cells, so that it may lie between cells."""

    xx: int
    xy: int
    yx: int
    yy: int

    def of(self, point: Point) -> Point:
        x, y = point
        return self.xx * x + self.xy * y, self.yx * x + self.yy * y

    def about(self, centre: Point, cell: Point) -> Point:
        x, y = self.of((2 * cell[0] - centre[0], 2 * cell[1] - centre[1]))
        return (x + centre[0]) // 2, (y + centre[1]) // 2

    def pattern_about(self, centre: Point, pattern: Pattern) -> Pattern:
        return pattern.transformed(*self).translated(*self.about(centre, (0, 0)))

    def rect(self, rect: Rect) -> Rect:
        """What a rectangle becomes, turned in place. Turning it back, or four times, restores it exactly."""
        width, height = map(abs, self.of((rect.width, rect.height)))
        middle_x, middle_y = rect.x + (rect.width - 1) // 2, rect.y + (rect.height - 1) // 2
        return Rect(middle_x - (width - 1) // 2, middle_y - (height - 1) // 2, width, height)

    def pattern_in(self, rect: Rect, pattern: Pattern) -> Pattern:
        """The cells of `rect`, turned to fill `self.rect(rect)`."""
        (x1, y1), (x2, y2) = self.of((rect.x, rect.y)), self.of((rect.right - 1, rect.bottom - 1))
        target = self.rect(rect)
        return pattern.transformed(*self).translated(target.x - min(x1, x2), target.y - min(y1, y2))


SAME = Turn(1, 0, 0, 1)
FLIP_ACROSS = Turn(-1, 0, 0, 1)
FLIP_DOWN = Turn(1, 0, 0, -1)
CLOCKWISE = Turn(0, -1, 1, 0)
HALF_TURN = Turn(-1, 0, 0, -1)
ANTICLOCKWISE = Turn(0, 1, -1, 0)
DIAGONAL = Turn(0, 1, 1, 0)
ANTIDIAGONAL = Turn(0, -1, -1, 0)


class Symmetry(Enum):
    NONE = (SAME,)
    LEFT_RIGHT = (SAME, FLIP_ACROSS)
    TOP_BOTTOM = (SAME, FLIP_DOWN)
    DIAGONAL_MIRROR = (SAME, DIAGONAL)
    TWO_MIRRORS = (SAME, FLIP_ACROSS, FLIP_DOWN, HALF_TURN)
    HALF_TURNS = (SAME, HALF_TURN)
    QUARTER_TURNS = (SAME, CLOCKWISE, HALF_TURN, ANTICLOCKWISE)
    KALEIDOSCOPE = (SAME, CLOCKWISE, HALF_TURN, ANTICLOCKWISE, FLIP_ACROSS, FLIP_DOWN, DIAGONAL, ANTIDIAGONAL)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self.value)

    @property
    def needs_square(self) -> bool:
        return any(turn.xy for turn in self.turns)

    def title(self) -> str:
        return {
            Symmetry.NONE: translate("Symmetry", "No symmetry"),
            Symmetry.LEFT_RIGHT: translate("Symmetry", "Mirror left and right"),
            Symmetry.TOP_BOTTOM: translate("Symmetry", "Mirror top and bottom"),
            Symmetry.DIAGONAL_MIRROR: translate("Symmetry", "Mirror diagonally"),
            Symmetry.TWO_MIRRORS: translate("Symmetry", "Mirror both ways"),
            Symmetry.HALF_TURNS: translate("Symmetry", "Half turn"),
            Symmetry.QUARTER_TURNS: translate("Symmetry", "Quarter turns"),
            Symmetry.KALEIDOSCOPE: translate("Symmetry", "Kaleidoscope"),
        }[self]
