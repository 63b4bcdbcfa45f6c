"""Makes the soups that Catagolue names by a symmetry and an id. Their 256 random bits are the SHA-256 of the id."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.rules import Rule
from engine.soups.symmetries import MIRRORED_C1, check_symmetry, mirror_matters

Cells = NDArray[np.uint8]  # [y, x]

SIDE = 16
_nothing, _same, _transposed = np.zeros_like, np.asarray, np.transpose


def _upper_mirrored(square: Cells) -> Cells:
    return np.triu(square) | np.triu(square).T


def _lower_mirrored(square: Cells) -> Cells:
    return _upper_mirrored(square.T)


class _Quadrants(NamedTuple):
    """Says what each quarter of a soup makes of the 16x16 bits. Each starts at the centre and grows outwards."""

    sw: Callable[[Cells], Cells]
    se: Callable[[Cells], Cells] = _nothing
    nw: Callable[[Cells], Cells] = _nothing
    ne: Callable[[Cells], Cells] = _nothing
    shares_column: bool = False  # whether the east and the west overlap by one
    shares_row: bool = False

    def soup(self, square: Cells) -> Cells:
        cells = np.zeros((2 * SIDE - self.shares_row, 2 * SIDE - self.shares_column), np.uint8)
        cells[-SIDE:, :SIDE] |= self.sw(square)[:, ::-1]
        cells[-SIDE:, -SIDE:] |= self.se(square)
        cells[:SIDE, :SIDE] |= self.nw(square)[::-1, ::-1]
        cells[:SIDE, -SIDE:] |= self.ne(square)[::-1]
        has_east, has_north = (self.se, self.ne) != (_nothing, _nothing), (self.nw, self.ne) != (_nothing, _nothing)
        return cells[0 if has_north else SIDE :, : None if has_east else SIDE]


_HALF_TURN = _Quadrants(sw=_same, ne=_same)
_QUARTER_TURNS = _Quadrants(sw=_same, se=_transposed, nw=_transposed, ne=_same)
_ONE_MIRROR = _Quadrants(sw=_same, nw=_same)
_TWO_MIRRORS = _Quadrants(_same, _same, _same, _same)
_TWO_DIAGONALS = _Quadrants(sw=_upper_mirrored, se=_lower_mirrored, nw=_lower_mirrored, ne=_upper_mirrored)
_FOUR_MIRRORS = _Quadrants(_upper_mirrored, _upper_mirrored, _upper_mirrored, _upper_mirrored)

# The number in a name tells what the centre is: 1 a cell, 2 an edge between two, 4 a corner among four.
_LAYOUTS = {
    "C1": _Quadrants(sw=_same),
    "C2_1": _HALF_TURN._replace(shares_column=True, shares_row=True),
    "C2_2": _Quadrants(sw=_transposed, ne=_transposed, shares_row=True),
    "C2_4": _HALF_TURN,
    "C4_1": _QUARTER_TURNS._replace(shares_column=True, shares_row=True),
    "C4_4": _QUARTER_TURNS,
    "D2_+1": _ONE_MIRROR._replace(shares_row=True),
    "D2_+2": _ONE_MIRROR,
    "D2_x": _Quadrants(sw=_upper_mirrored),
    "D4_+1": _TWO_MIRRORS._replace(shares_column=True, shares_row=True),
    "D4_+2": _TWO_MIRRORS._replace(shares_row=True),
    "D4_+4": _TWO_MIRRORS,
    "D4_x1": _TWO_DIAGONALS._replace(shares_column=True, shares_row=True),
    "D4_x4": _TWO_DIAGONALS,
    "D8_1": _FOUR_MIRRORS._replace(shares_column=True, shares_row=True),
    "D8_4": _FOUR_MIRRORS,
}


def soup_hash(soup_id: str) -> bytes:
    return hashlib.sha256(soup_id.encode(errors="replace")).digest()


def soup_cells(symmetry: str, soup_id: str, rule: Rule) -> Cells:
    """Returns the soup, whose shape depends on the symmetry alone. A cell is alive if any bit that falls on it is."""
    square = np.unpackbits(np.frombuffer(soup_hash(soup_id), np.uint8)).reshape(SIDE, SIDE)
    return arranged(layout_of(symmetry, rule), square)


def layout_of(symmetry: str, rule: Rule) -> str:
    """Returns the name of the arrangement of the bits, which is the symmetry's own but for one case.

    apgsearch has the high bit of a C1 row on the right. Where the rule cannot tell, it is put first, as people read.
    """
    check_symmetry(symmetry)
    return MIRRORED_C1 if symmetry == "C1" and not mirror_matters(rule) else symmetry


def arranged(layout: str, square: Cells) -> Cells:
    """Returns the soup that a 16x16 square of bits makes."""
    return square if layout == MIRRORED_C1 else _LAYOUTS[layout].soup(square)
