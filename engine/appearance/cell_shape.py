"""Says where the cells of a lattice lie in a picture of whole pixels."""

from math import ceil
from typing import NamedTuple

from engine.geometry import Rect
from engine.lattice import SQUARES, Lattice

SMALLEST_ICON, SMALLEST_FORM = 8, 5  # pixels to a cell


class CellShape(NamedTuple):
    """Measures a cell in whole pixels. Where rows lean, its `width` is even, unless it is a single pixel."""

    width: int
    lattice: Lattice = SQUARES

    @property
    def pitch(self) -> int:
        """Gives the pixels from one row to the next."""
        return round(self.width * self.lattice.row_height)

    @property
    def overhang(self) -> int:
        """Gives the pixels by which a cell's points reach into the row above, and the row below."""
        return ceil(self.pitch * self.lattice.overhang) if self.width > 1 else 0

    def corner(self, column: int, row: int) -> tuple[int, int]:
        """Returns the top-left of a cell, without its overhang, from that of the cell (0, 0)."""
        return column * self.width - self.lattice.lean * row * self.width // 2, row * self.pitch

    def extent(self, columns: int, rows: int) -> Rect:
        """Returns the pixels that a rectangle of cells from (0, 0) covers."""
        left = self.corner(0, rows - 1)[0]
        return Rect(left, -self.overhang, columns * self.width - left, rows * self.pitch + 2 * self.overhang)
