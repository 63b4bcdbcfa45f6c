"""Makes the soups that Catagolue names by a symmetry and an id. Their 256 random bits are the SHA-256 of the id."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.rules import Rule
from engine.soups.symmetries import GUTTERS, MIRRORED_C1, STRIPS, mirror_matters, parse_symmetry

Cells = NDArray[np.uint8]  # [y, x]

SIDE = 16
_HEXAGON_RADIUS = 30  # of the largest hexagonal soup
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
_QUADRANTS = {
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


def _strip(height: int, square: Cells) -> Cells:
    return square.reshape(height, -1)[:, ::-1]


def _with_gutter(skew: int, square: Cells) -> Cells:
    cells = np.zeros((2 * SIDE + 1, SIDE + skew), np.uint8)
    cells[:SIDE, skew:], cells[-SIDE:, :SIDE] = square[::-1, ::-1], square[:, ::-1]
    return cells


def _turned_on_hexagons(turns: int, corner: int, rhombus: Cells, down: int = 1) -> Cells:
    """Returns 3 or 6 turns of the bits about the origin. They go left and `down` from the cell (corner, corner)."""
    rows, columns = np.nonzero(rhombus)
    xs, ys = corner - columns, corner + down * rows
    cells = np.zeros((2 * _HEXAGON_RADIUS + 1,) * 2, np.uint8)
    for _ in range(turns):
        cells[ys + _HEXAGON_RADIUS, xs + _HEXAGON_RADIUS] = 1
        xs, ys = (-ys, xs - ys) if turns == 3 else (xs - ys, xs)
    return cells


_LAYOUTS: dict[str, Callable[[Cells], Cells]] = {
    MIRRORED_C1: _same,
    **{name: quadrants.soup for name, quadrants in _QUADRANTS.items()},
    **{name: partial(_strip, int(name.partition("x")[0])) for name in STRIPS},
    **{name: partial(_with_gutter, int(name[-1])) for name in GUTTERS},
    "C3_1": partial(_turned_on_hexagons, 3, SIDE // 2),
    "C6": partial(_turned_on_hexagons, 6, 0),
    "D2_xo": lambda square: _upper_mirrored(square)[::-1, ::-1],
    "D6_1": lambda square: _turned_on_hexagons(3, SIDE // 2, _upper_mirrored(square)),
    "D6_1o": lambda square: _turned_on_hexagons(3, 0, _upper_mirrored(square), down=-1),
    "D12": lambda square: _turned_on_hexagons(6, SIDE // 2, _upper_mirrored(square)),
}


class Layout(NamedTuple):
    """An arrangement of the bits, in which each cell is then made `scale` cells wide and high."""

    name: str
    scale: int

    def soup(self, square: Cells) -> Cells:
        """Returns the soup that a 16x16 square of bits makes. A cell is alive if any bit that falls on it is."""
        return _LAYOUTS[self.name](square).repeat(self.scale, axis=0).repeat(self.scale, axis=1)


def soup_hash(soup_id: str) -> bytes:
    return hashlib.sha256(soup_id.encode(errors="replace")).digest()


def soup_cells(symmetry: str, soup_id: str, rule: Rule) -> Cells:
    """Returns the soup, whose shape depends on the symmetry alone."""
    square = np.unpackbits(np.frombuffer(soup_hash(soup_id), np.uint8)).reshape(SIDE, SIDE)
    return layout_of(symmetry, rule).soup(square)


def layout_of(symmetry: str, rule: Rule) -> Layout:
    """apgsearch has the high bit of a C1 row on the right. Where the rule cannot tell, it is first, as people read."""
    name, scale = parse_symmetry(symmetry)
    return Layout(MIRRORED_C1 if name == "C1" and not mirror_matters(rule) else name, scale)
