"""Where cells lie in a picture.

Hexagons stand on a point, and each row lies half a cell to the left of the one above it. So a cell touches all eight
around it but those to its north-east and south-west, and a rectangle of cells is a parallelogram that leans right.
"""

from fractions import Fraction
from typing import Any, NamedTuple

from engine.geometry import Rect

ROW_HEIGHT = Fraction(7, 8)  # in widths of a hexagon: within 1% of a regular one's, and often a whole number of pixels
SMALLEST_ICON = 8  # pixels to a cell
# Clockwise from the top, in thirds of a cell from its middle, along the axes of the cells.
HEXAGON_CORNERS = ((-1, -2), (1, -1), (2, 1), (1, 2), (-1, 1), (-2, -1))


def hexagon_at(u: Any, v: Any, unit: int = 1) -> tuple[Any, Any]:
    """The hexagon that holds the place (u / unit, v / unit), counted from the middle of the cell (0, 0).

    Three families of lines cut the plane into triangles, six to a hexagon. The numbers may be Fractions or arrays.
    """
    across, down, between = (2 * u - v) // unit, (2 * v - u) // unit, (u + v) // unit
    return (across + between + 2) // 3, (down + between + 2) // 3


class CellShape(NamedTuple):
    """A cell in whole pixels. The `width` of a hexagon is even, unless it is a single pixel."""

    width: int
    hexagonal: bool = False

    @property
    def pitch(self) -> int:
        """From one row to the next."""
        return round(self.width * ROW_HEIGHT) if self.hexagonal else self.width

    @property
    def overhang(self) -> int:
        """How far a hexagon's points reach into the row above, and the row below."""
        return -(-self.pitch // 6) if self.hexagonal and self.width > 1 else 0

    def corner(self, column: int, row: int) -> tuple[int, int]:
        """The top-left of a cell, without its overhang, from that of the cell (0, 0)."""
        lean = row * self.width // 2 if self.hexagonal else 0
        return column * self.width - lean, row * self.pitch

    def extent(self, columns: int, rows: int) -> Rect:
        """The pixels that a rectangle of cells from (0, 0) covers."""
        left = self.corner(0, rows - 1)[0]
        return Rect(left, -self.overhang, columns * self.width - left, rows * self.pitch + 2 * self.overhang)
