"""Describes the memory that the kernels share with Python.

The grid is cut into square tiles, whose side is a power of two. A tile's cells are words of 64, the lowest bit
leftmost, indexed [plane][column][row], so that a loop down a column can use vectors.

A tile's window is the tile with a margin as wide as the rule's reach. It is put together from parts of other tiles:
one for each pair of a Span across and a Span down. A window's cells are stored like a tile's. Its sums are one number
for each cell, row after row, so a neighbour's sum always lies a fixed number of items away.
"""

from typing import Annotated

from engine.native import inline
from engine.native.machine import highest_bit, lowest_bit
from engine.native.pointers import Struct, Words

WORD_CELLS = 64
ALL_CELLS = -1
LEAST_SIDE, MOST_SIDE = 128, 1024
# On a torus the last tile may be narrower than the reach, and a window may then see past it on both sides.
MOST_SPANS = 5
MISSING = -1  # a link to a tile that has not been made, since it is empty


class Span(Struct):
    """A Span is the part of a tile that lies in a window, along one axis."""

    start: int  # in the tile
    length: int
    place: int  # in the window


class Box(Struct):
    """A Box is a rectangle of a tile's cells. It is empty unless `top < bottom`."""

    left: int
    top: int
    right: int
    bottom: int


class LargeTile(Struct):
    width: int  # less than the side only where a grid ends
    height: int
    spans_across: int
    spans_down: int
    across: Annotated[Span, MOST_SPANS]
    down: Annotated[Span, MOST_SPANS]
    links: Annotated[Words, MOST_SPANS * MOST_SPANS]  # the slot of each part's tile, indexed [down][across]
    wanted: int  # a bit for each link whose tile must be made before the next generation
    changed: Annotated[Box, 1]  # by the last visit
    due_top: int  # the rows that the next visit must step; a tile that has none is asleep
    due_bottom: int


class Board(Struct):
    """Holds all the tiles. A tile's slot is its index in `tiles`, `cells` and `upcoming`."""

    side: int
    planes: int
    reach: int
    tiles: LargeTile
    cells: Words  # always a whole generation
    upcoming: Words  # the due rows of the next one
    changed: Words  # the slots of the tiles that have yet to wake their neighbours
    changed_count: int
    awake: Words
    awake_count: int
    due_rows: int  # of all the awake tiles
    taken: Annotated[Words, 1]  # how many of those the threads have taken


class Term(Struct):
    """A Term is a weight for a state, or for the sum at an offset."""

    key: int
    weight: int


class TotalRange(Struct):
    """Stands for the totals from `first` to `first + extra`."""

    first: int
    extra: int


class Recipe(Struct):
    """Holds the tables for taking one generation. recipe.py explains the method."""

    states: int
    has_wide_sums: int  # whether they have 32 bits, rather than 16
    state_terms: Term
    state_term_count: int
    lags: Words
    lag_count: int
    taps: Term
    mirrored_taps: Term  # for the triangles that are upside down
    tap_count: int
    mirrored_tap_count: int
    is_triangular: int
    births: TotalRange
    birth_count: int
    survivals: TotalRange
    survival_count: int
    inverts: int  # whether the ranges say who is dead next, as the next background is alive
    alternates: int  # whether the next generation has another recipe


class TileWindow(Struct):
    """Holds one thread's scratch memory for a visit. Its first row lies a reach above the first due row."""

    columns: int
    rows: int
    cells: Words
    sums: int  # the address of the first. Zeros come before it, for as many items as all the lags together.
    # The next two are laid out as one plane of a tile, from its first due row.
    born: Words  # the cells that will be in state 1 if they are in state 0 now
    survives: Words  # the cells that will be in state 1 if they are in state 1 now
    # Each has room for one column.
    found: Words
    changes: Words


@inline
def plane_words(board: Board) -> int:
    return (board.side // WORD_CELLS) * board.side


@inline
def column_of(board: Board, words: Words, slot: int, column: int) -> Words:
    """Returns a column of a tile's lowest plane, within the board's `cells` or `upcoming`."""
    return words + (slot * board.planes * plane_words(board) + column * board.side)


@inline
def columns_for(cells: int) -> int:
    return (cells + WORD_CELLS - 1) // WORD_CELLS


@inline
def rows_in_window(board: Board, tile: LargeTile) -> int:
    return tile.due_bottom - tile.due_top + 2 * board.reach


@inline
def find_state(found: Words, words: Words, plane_stride: int, planes: int, rows: int, state: int) -> None:
    """Fills `found` with the cells of a column that are in this state. `words` is the column's lowest plane."""
    for row in range(rows):
        found[row] = ALL_CELLS
    for plane in range(planes):
        bits, inverted = words + plane * plane_stride, 0 if (state >> plane) & 1 else ALL_CELLS
        for row in range(rows):
            found[row] &= bits[row] ^ inverted


@inline
def clear_box(box: Box, side: int) -> None:
    box.left, box.top, box.right, box.bottom = side, side, 0, 0


@inline
def add_to_box(box: Box, column: int, top: int, words: Words, rows: int) -> None:
    """Grows the box to cover the cells in some rows of a column."""
    in_any_row = 0
    for row in range(rows):
        in_any_row |= words[row]
    if not in_any_row:
        return
    first, last = 0, rows - 1
    while not words[first]:
        first += 1
    while not words[last]:
        last -= 1
    box.left = min(box.left, column * WORD_CELLS + lowest_bit(in_any_row))
    box.right = max(box.right, column * WORD_CELLS + highest_bit(in_any_row) + 1)
    box.top, box.bottom = min(box.top, top + first), max(box.bottom, top + last + 1)
