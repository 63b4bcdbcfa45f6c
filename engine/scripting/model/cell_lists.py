"""Holds cells as a table of rows (x, y, state), and as the flat lists that scripts hold.

A flat list of even length has (x, y) pairs in state 1. One of odd length has triples, padded with a 0 when needed.
A table is *tidy* when it is in reading order, with no place twice and no state 0. Tables never change once shared.
"""

import array
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native import inline, kernel
from engine.pattern import Pattern
from engine.steppers.cell_tables import STATE, Cells, X, Y, edges

Transform = tuple[int, int, int, int, int, int]  # (x0, y0, a, b, c, d) takes (x, y) to (x0 + ax + by, y0 + cx + dy)

NO_CELLS: Cells = np.zeros((0, 3), np.int64)
UNMOVED: Transform = (0, 0, 1, 0, 0, 1)
COORDINATE_LIMIT = 1 << 31
MAX_PARSED_CELLS = 50_000_000

_HASH_START, _HASH_FACTOR = 31415962, 1000003
_RLE_RUN = re.compile(r"(\d*)([p-y][A-X]|\D)", re.ASCII)
_MULTISTATE_SYMBOL = re.compile(r"[.A-Xp-y]")
_CAPITALS = 24


@dataclass(slots=True)
class CellList:
    """Holds a script's list, and whether it has triples."""

    cells: Cells
    has_states: bool

    @classmethod
    def from_flat(cls, flat: Sequence[int]) -> "CellList":
        try:
            packed = struct.pack(f"{len(flat)}i", *flat)
        except struct.error:  # this is slower, but raises the TypeError or the OverflowError that Golly does
            packed = array.array("i", flat).tobytes()
        has_states = len(flat) % 2 == 1
        return cls(_table(np.frombuffer(packed, np.int32), 3 if has_states else 2), has_states)

    def to_flat(self) -> list[int]:
        if not self.has_states:
            return self.cells[:, :STATE].ravel().tolist()
        flat: list[int] = self.cells.ravel().tolist()
        return [*flat, 0] if flat and len(flat) % 2 == 0 else flat


@kernel
def _table(numbers: NDArray[np.int32], stride: int) -> Cells:
    cells = np.empty((len(numbers) // stride, 3), np.int64)
    for cell in range(len(cells)):
        at = cell * stride
        cells[cell, X], cells[cell, Y] = numbers[at], numbers[at + 1]
        cells[cell, STATE] = numbers[at + 2] if stride == 3 else 1
    return cells


def cells_in_array(states: NDArray[np.uint8], x: int, y: int) -> Cells:
    """Returns a tidy table, from states indexed [row, column] with the first at (x, y)."""
    rows, columns = np.nonzero(states)
    return np.column_stack((columns + x, rows + y, states[rows, columns]))


def transformed(cells: Cells, transform: Transform) -> Cells:
    if transform == UNMOVED:
        return cells
    moved, fits = _transformed(cells, *transform)
    if not fits:
        raise OverflowError("a transformed cell's coordinates do not fit in 32 bits")
    return moved


@kernel
def _transformed(cells: Cells, x0: int, y0: int, a: int, b: int, c: int, d: int) -> tuple[Cells, bool]:
    moved, fits = cells.copy(), True
    for cell in range(len(cells)):
        x, y = cells[cell, X], cells[cell, Y]
        moved[cell, X], moved[cell, Y] = x0 + a * x + b * y, y0 + c * x + d * y
        fits &= max(abs(moved[cell, X]), abs(moved[cell, Y])) < COORDINATE_LIMIT
    return moved, fits


@inline
def _precedes(cells: Cells, first: int, second: int) -> bool:
    return bool((cells[first, Y], cells[first, X]) < (cells[second, Y], cells[second, X]))


@kernel
def _is_tidy(cells: Cells) -> bool:
    for cell in range(len(cells)):
        if cells[cell, STATE] == 0 or (cell > 0 and not _precedes(cells, cell - 1, cell)):
            return False
    return True


def places_of(cells: Cells) -> NDArray[np.int64]:
    """Returns one number for each place, rising in reading order."""
    return (cells[:, Y] << 32) + (cells[:, X] + COORDINATE_LIMIT)


def last_at_each_place(cells: Cells) -> Cells:
    """Returns the last cell at each place, in reading order. Cells in state 0 stay."""
    places = places_of(cells)
    order = places.argsort(kind="stable")
    places, is_last = places[order], np.ones(len(order), np.bool_)
    np.not_equal(places[:-1], places[1:], out=is_last[:-1])
    return cells.take(order[is_last], axis=0)


def live(cells: Cells) -> Cells:
    return cells.compress(cells[:, STATE] != 0, axis=0)


def tidied(cells: Cells) -> Cells:
    """Returns what is left when the cells are set one after another."""
    return cells if _is_tidy(cells) else live(last_at_each_place(cells))


def bounds_of(cells: Cells) -> Rect | None:
    if not len(cells):
        return None
    left, top, right, bottom = edges(cells)
    return Rect(left, top, right - left + 1, bottom - top + 1)


@kernel
def within(cells: Cells, x: int, y: int, width: int, height: int) -> Cells:
    kept, count = np.empty_like(cells), 0
    for cell in range(len(cells)):
        if x <= cells[cell, X] < x + width and y <= cells[cell, Y] < y + height:
            for column in range(3):
                kept[count, column] = cells[cell, column]
            count += 1
    return kept[:count]


@kernel
def first_bad_state(cells: Cells, states: int) -> int:
    """Returns the index of the first cell whose state is not below `states`, or the number of cells."""
    for cell in range(len(cells)):
        if not 0 <= cells[cell, STATE] < states:
            return cell
    return len(cells)


@kernel
def golly_hash(cells: Cells, x: int, y: int, with_states: bool) -> int:
    """Returns Golly's own signed 32-bit hash, so that scripts which keep its minima stop where they do in Golly."""
    value = _HASH_START
    for cell in range(len(cells)):
        value = ((value * _HASH_FACTOR) ^ (cells[cell, Y] - y)) & 0xFFFFFFFF
        value = ((value * _HASH_FACTOR) ^ (cells[cell, X] - x)) & 0xFFFFFFFF
        if with_states:
            value = ((value * _HASH_FACTOR) ^ cells[cell, STATE]) & 0xFFFFFFFF
    return value - (1 << 32) if value >= (1 << 31) else value


def pattern_of(cells: Cells) -> Pattern:
    return Pattern.from_coordinates(cells[:, X], cells[:, Y], cells[:, STATE])


def cells_of(pattern: Pattern) -> Cells:
    """Returns a tidy table, of a pattern whose coordinates fit in 32 bits."""
    leaves = pattern.leaves()
    xs, ys, states = leaves.cells()
    return tidied(np.column_stack((xs + leaves.x, ys + leaves.y, states)))


def parsed(text: str) -> CellList:
    """Reads a picture of . and *, or else the body of an RLE, as leniently as Golly does. Scripts rely on that."""
    if "*" in text:
        rows = (re.sub(r"[^.*]", "", line) for line in text.split("\n"))
        places = [(x, y) for y, row in enumerate(filter(None, rows)) for x, mark in enumerate(row) if mark == "*"]
        return CellList.from_flat([number for place in places for number in place])
    flat: list[int] = []
    x = y = 0
    for digits, symbol in _RLE_RUN.findall(text.partition("!")[0]):
        count = int(digits[:12] or 1) or 1
        if symbol == "$":
            x, y = 0, y + count
        elif symbol in "b.":
            x += count
        elif state := _state_of(symbol):
            if len(flat) // 3 + count > MAX_PARSED_CELLS:
                raise RuntimeError(f"a text may have up to {MAX_PARSED_CELLS:,} live cells")
            for column in range(x, x + count):
                flat += (column, y, state)
            x += count
    cells = np.array(array.array("i", flat), np.int64).reshape(-1, 3)
    return CellList(cells, _MULTISTATE_SYMBOL.search(text) is not None)


def _state_of(symbol: str) -> int:
    """Returns the state that a symbol stands for, or 0 if it is no live cell."""
    if len(symbol) == 2:
        return _CAPITALS * (ord(symbol[0]) - ord("o")) + _state_of(symbol[1])
    if "A" <= symbol <= "X":
        return ord(symbol) - ord("A") + 1
    return int("o" <= symbol <= "y")
