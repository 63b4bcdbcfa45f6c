"""Builds, reshapes and takes apart quadtrees that are held as plain arrays, one array for each level."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native.rowset import distinct
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE

Bitmaps = NDArray[np.uint16]  # [leaf, plane, y], with a bit for each x
Children = NDArray[np.uint32]  # [node, quadrant]: nw, ne, sw, se


class Leaves(NamedTuple):
    """Lists every occupied leaf. The top-left cell of leaf i is (x + 16 * columns[i], y + 16 * rows[i])."""

    columns: NDArray[np.int64]
    rows: NDArray[np.int64]
    bitmaps: Bitmaps
    x: int
    y: int

    def cells(self, part: slice = slice(None)) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.uint8]]:
        """Returns the columns, rows and states of the live cells in some of the leaves. They count from (x, y)."""
        states = unpack(self.bitmaps[part])
        leaf, row, column = places = np.nonzero(states)
        return self.columns[part][leaf] * LEAF_SIDE + column, self.rows[part][leaf] * LEAF_SIDE + row, states[places]


class Levels(NamedTuple):
    """Holds a quadtree as an array for each level, in which squares may be shared. Its top-left cell is (x, y).

    `branches[k]` holds the squares of level 5 + k, as rows of the array below it. Row 0 of every array is the empty
    square, and the root is the last row of the last one.
    """

    bitmaps: Bitmaps
    branches: Sequence[Children]
    x: int
    y: int

    @property
    def level(self) -> int:
        return LEAF_LEVEL + len(self.branches)


def unpack(bitmaps: Bitmaps) -> NDArray[np.uint8]:
    """Returns the states of the bitmaps' cells, indexed [leaf, y, x]."""
    bits = np.unpackbits(np.ascontiguousarray(bitmaps).view(np.uint8), axis=2, bitorder="little")
    states = bits[:, 0]
    for plane in range(1, bitmaps.shape[1]):
        states = states | (bits[:, plane] << np.uint8(plane))
    return states.reshape(-1, LEAF_SIDE, LEAF_SIDE)


def pack(states: NDArray[np.uint8], planes: int) -> Bitmaps:
    flat = states.reshape(-1, 1, LEAF_SIDE * LEAF_SIDE)
    bits = flat & (1 << np.arange(planes)).astype(np.uint8)[:, None]
    return np.ascontiguousarray(np.packbits(bits, axis=2, bitorder="little")).view(np.uint16)


def max_state(bitmaps: Bitmaps) -> int:
    state, candidates = 0, np.full((len(bitmaps), LEAF_SIDE), 0xFFFF, np.uint16)
    for plane in reversed(range(bitmaps.shape[1])):
        if (higher := candidates & bitmaps[:, plane]).any():
            state, candidates = state | (1 << plane), higher
    return state


def with_planes(bitmaps: Bitmaps, planes: int) -> Bitmaps:
    if planes <= bitmaps.shape[1]:
        return bitmaps[:, :planes]
    return np.pad(bitmaps, ((0, 0), (0, planes - bitmaps.shape[1]), (0, 0)))


def _with_states_changed(
    bitmaps: Bitmaps, change: Callable[[NDArray[np.uint8]], NDArray[np.uint8]], planes: int
) -> Bitmaps:
    pieces = np.array_split(bitmaps, 1 + len(bitmaps) // 4096)  # unpacked, a leaf is eight times as large
    return np.concatenate([pack(change(unpack(piece)), planes) for piece in pieces])


def group_places(columns: NDArray[np.int64], rows: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
    """Returns the distinct (column, row) pairs from index 1 on, and each pair's index. No column may be negative."""
    places, indices = distinct(np.stack([columns + 1, rows], axis=1))
    return places - (1, 0), indices


def from_leaves(columns: NDArray[np.int64], rows: NDArray[np.int64], bitmaps: Bitmaps) -> Levels:
    left, top = int(columns.min()), int(rows.min())
    places, indices = group_places(columns - left, rows - top)
    merged = np.zeros((len(places), *bitmaps.shape[1:]), np.uint16)
    if len(places) > len(bitmaps):
        merged[indices] = bitmaps
    else:
        words = np.ascontiguousarray(bitmaps).view(np.uint64).reshape(len(bitmaps), -1)
        targets = indices[:, None] * np.int64(words.shape[1]) + np.arange(words.shape[1])
        np.bitwise_or.at(merged.view(np.uint64).ravel(), targets.ravel(), words.ravel())  # only 1-D is fast
    branches = []
    while len(places) > 2:
        columns, rows = places[1:].T
        places, parents = group_places(columns >> 1, rows >> 1)
        branches.append(np.zeros((len(places), 4), np.uint32))
        branches[-1][parents, (rows & 1) * 2 + (columns & 1)] = np.arange(1, len(parents) + 1)
    return Levels(merged, branches, left * LEAF_SIDE, top * LEAF_SIDE)


def from_coordinates(xs: NDArray[np.int64], ys: NDArray[np.int64], states: NDArray[Any] | None) -> Levels:
    """Returns the tree of these cells. A cell that is given twice takes its last state."""
    xs, ys = np.asarray(xs, np.int64), np.asarray(ys, np.int64)
    states = np.ones(len(xs), np.uint8) if states is None else np.asarray(states, np.uint8)
    columns, rows, planes = xs >> LEAF_LEVEL, ys >> LEAF_LEVEL, max(1, int(states.max()).bit_length())
    left = columns.min()
    places, indices = group_places(columns - left, rows)
    if states.min() == states.max() == 1:
        bitmaps = np.zeros((len(places), 1, LEAF_SIDE), np.uint16)
        lines = indices * np.int64(LEAF_SIDE) + (ys & 15)
        np.bitwise_or.at(bitmaps.reshape(-1), lines, (1 << (xs & 15)).astype(np.uint16))
    else:
        cells = np.zeros((len(places), LEAF_SIDE, LEAF_SIDE), np.uint8)
        cells[indices, ys & 15, xs & 15] = states
        bitmaps = pack(cells, planes)
    return from_leaves(places[1:, 0] + left, places[1:, 1], bitmaps[1:])


def from_cells(cells: Sequence[tuple[int, int, int]]) -> Levels:
    return from_coordinates(*np.array(cells).T)


def from_array(cells: NDArray[Any]) -> Levels:
    cells = np.asarray(cells, np.uint8)
    padded = np.pad(cells, [(0, -side % LEAF_SIDE) for side in cells.shape])
    down, across = padded.shape[0] // LEAF_SIDE, padded.shape[1] // LEAF_SIDE
    leaves = padded.reshape(down, LEAF_SIDE, across, LEAF_SIDE).swapaxes(1, 2)
    rows, columns = np.divmod(np.arange(down * across), across)
    return from_leaves(columns, rows, pack(leaves, max(1, int(cells.max()).bit_length())))


def rectangle(rect: Rect, state: int) -> Levels:
    """Returns a solid rectangle. Each level has four squares: solid, or cut by the right edge, the bottom or both."""
    cells = np.zeros((5, LEAF_SIDE, LEAF_SIDE), np.uint8)
    last_x, last_y = rect.width - 1, rect.height - 1
    width, height = last_x % LEAF_SIDE + 1, last_y % LEAF_SIDE + 1
    cells[1], cells[2, :, :width], cells[3, :height], cells[4, :height, :width] = (state,) * 4

    def halves(is_cut: int, last: int, bit: int) -> tuple[int | None, int | None]:
        """Returns whether each half of a square is cut along one axis, or None for a half that lies outside."""
        return (0, 0) if not is_cut else (0, 1) if (last >> bit) & 1 else (1, None)

    def children(cut_x: int, cut_y: int, bit: int) -> list[int]:
        across, down = halves(cut_x, last_x, bit), halves(cut_y, last_y, bit)
        return [0 if x is None or y is None else 1 + x + 2 * y for y in down for x in across]

    branches = [
        np.array([[0] * 4] + [children(kind & 1, kind >> 1, bit) for kind in range(4)], np.uint32)
        for bit in range(LEAF_LEVEL, max(last_x, last_y).bit_length())
    ]
    return Levels(pack(cells, state.bit_length()), branches, rect.x, rect.y)


def transformed(tree: Levels, xx: int, xy: int, yx: int, yy: int) -> Levels:
    swap, flip_x, flip_y = xx == 0, xx + xy < 0, yx + yy < 0

    def turn(squares: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return (squares.swapaxes(1, 2) if swap else squares)[:, :: -1 if flip_y else 1, :: -1 if flip_x else 1]

    order = turn(np.arange(4, dtype=np.uint8).reshape(1, 2, 2)).ravel()
    last = (1 << tree.level) - 1
    x, y = xx * tree.x + xy * tree.y - last * flip_x, yx * tree.x + yy * tree.y - last * flip_y
    bitmaps = _with_states_changed(tree.bitmaps, turn, tree.bitmaps.shape[1])
    return Levels(bitmaps, [children[:, order] for children in tree.branches], x, y)


def with_states(tree: Levels, mapping: Sequence[int]) -> Levels:
    table = np.zeros(256, np.uint8)
    table[1 : len(mapping)] = mapping[1:]
    bitmaps = _with_states_changed(tree.bitmaps, table.take, max(1, int(table.max()).bit_length()))
    return tree._replace(bitmaps=bitmaps)


def window(tree: Levels, x: int, y: int, level: int) -> Levels:
    """Returns the same cells in the tree of `level` whose top-left cell is (x, y). What lies outside it is dropped.

    The new squares straddle the old ones. So each is asked for as a block of 2x2 old squares, and only
    distinct blocks go down to the next level.
    """
    branches = list(tree.branches)
    while LEAF_LEVEL + len(branches) < level:
        root = len(branches[-1] if branches else tree.bitmaps) - 1
        branches.append(np.array([[0, 0, 0, 0], [root, 0, 0, 0]], np.uint32))
    top, dx, dy = LEAF_LEVEL + len(branches), x - tree.x, y - tree.y
    blocks = np.zeros((2, 4), np.uint32)
    if dx >> top in (0, -1) and dy >> top in (0, -1):
        blocks[1, -2 * (dy >> top) - (dx >> top)] = len(branches[-1] if branches else tree.bitmaps) - 1
    built = []
    for below in reversed(range(LEAF_LEVEL, top)):
        grid = branches[below - LEAF_LEVEL][blocks].reshape(-1, 2, 2, 2, 2).swapaxes(2, 3).reshape(-1, 4, 4)
        column, row = (dx >> below) & 1, (dy >> below) & 1
        parts = grid.reshape(-1, 16)[:, _SUB_BLOCKS + (4 * row + column)].reshape(-1, 2, 2)
        if dx % (1 << below) == 0:  # aligned from here down, so the neighbours play no part
            parts[:, :, 1] = 0
        if dy % (1 << below) == 0:
            parts[:, 1] = 0
        if below >= level:  # still above the new root
            blocks = parts.reshape(-1, 4)[::4]
        else:
            blocks, children = distinct(parts.reshape(-1, 4))
            built.append(children.reshape(-1, 4))
    return Levels(_straddled(tree.bitmaps, blocks, dx % LEAF_SIDE, dy % LEAF_SIDE), built[::-1], x, y)


# The four overlapping 2x2 blocks at the corner of a 4x4 grid.
_SUB_BLOCKS = np.add.outer([0, 1, 4, 5], [0, 1, 4, 5]).ravel()


def _straddled(bitmaps: Bitmaps, blocks: Children, dx: int, dy: int) -> Bitmaps:
    west, east = (
        np.concatenate([bitmaps[blocks[:, side], :, dy:], bitmaps[blocks[:, side + 2], :, :dy]], axis=2)
        for side in (0, 1)
    )
    return ((west >> dx) | (east << (LEAF_SIDE - dx))).astype(np.uint16) if dx else west
