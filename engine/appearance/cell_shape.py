"""Says where the cells of a lattice lie in a picture of whole pixels."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from engine.geometry import Rect
from engine.lattice import SQUARES, Lattice

SMALLEST_ICON, SMALLEST_FORM = 8, 5  # pixels to a cell


class CellShape(NamedTuple):
    """Measures a cell in whole pixels. `width` is a column's. Where rows lean it is even, unless it is one pixel."""

    width: int
    lattice: Lattice = SQUARES

    @property
    def pitch(self) -> int:
        """Gives the pixels from one row to the next."""
        return round(self.width * self.lattice.row_height)

    @property
    def is_polygon(self) -> bool:
        """Says whether the cell is drawn by its outline, and not as a plain box."""
        return self.width > 1 and not self.lattice.has_square_cells

    @property
    def span(self) -> int:
        """Gives the columns that a cell is wide."""
        return self.lattice.span if self.is_polygon else 1

    @property
    def lead(self) -> Fraction:
        """Gives the columns by which a cell starts before the plain box, leaning or not, that has the same middle."""
        return Fraction(self.lattice.lean, 4) + Fraction(self.span - 1, 2)

    @property
    def overhang(self) -> int:
        """Gives the pixels by which a cell's points reach into the row above, and the row below."""
        return ceil(self.pitch * self.lattice.overhang) if self.width > 1 else 0

    def seen_from(self, column: int, row: int) -> "CellShape":
        """Returns the shape for a picture whose first cell is this one."""
        return CellShape(self.width, self.lattice.seen_from(column, row))

    def corner(self, column: int, row: int) -> tuple[int, int]:
        """Returns the top-left of a cell, without its overhang, from that of the cell (0, 0)."""
        return column * self.width - self.lattice.lean * row * self.width // 2, row * self.pitch

    def extent(self, columns: int, rows: int) -> Rect:
        """Returns the pixels that a rectangle of cells from (0, 0) covers."""
        left = self.corner(0, rows - 1)[0]
        right = (columns + self.span - 1) * self.width
        return Rect(left, -self.overhang, right - left, rows * self.pitch + 2 * self.overhang)
