"""Runs a small pattern for a few generations in one compiled call, from tree to tree. A stepper would cost far more.

The cells are listed, and `cell_tables` runs them. The result goes into the pattern's own arena, as a square that
starts at the corner of its bounds.
"""

from collections.abc import Callable

import numpy as np

from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.machine import highest_bit, lowest_bit, popcount
from engine.native.pointers import Ids, Shorts, address, view
from engine.native.table import OrderedTable, intern_all
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, ROW_BITS, Node
from engine.state import State
from engine.steppers.cell_tables import STATE, Cells, X, Y, advance_table, edges, small_stepper_for

MOST_LEVEL = LEAF_LEVEL + 4  # of a pattern's root, and of the result's
MOST_LEAVES = 1 << (2 * (MOST_LEVEL - LEAF_LEVEL))
SQUARES_BYTES = 2 * MOST_LEAVES * Ids.SIZE  # the ids of every level
MOST_VISITS = 100_000  # of blocks; a fraction of a stepper's cost, since they are wasted if the run is left to one
BLOCKS_A_CELL = 5  # in the bounds of a usual pattern
MOST_GENERATIONS = 256
LARGEST_ARENA = 16_384  # rows; past this, a stepper's result starts a new one and lets the old be freed

Placed = tuple[int, int, int, int]  # a new root, its level, and where its corner is from the old one's
TOO_LARGE = (0, 0, 0, 0)


@inline
def _leaf_at(nodes: OrderedTable, root: int, level: int, row: int, column: int) -> int:
    square = root
    for bit in range(level - LEAF_LEVEL - 1, -1, -1):
        square = view(Node, nodes.table.rows)[square].children[2 * ((row >> bit) & 1) + ((column >> bit) & 1)]
    return square & ROW_BITS


@inline
def _occupied(lines: Shorts, planes: int, y: int) -> int:
    bits = 0
    for plane in range(planes):
        bits |= lines[plane * LEAF_SIDE + y]
    return bits


@inline
def _list_leaf(lines: Shorts, planes: int, left: int, top: int, cells: Cells, count: int) -> int:
    """Writes a leaf's cells from row `count` on, and returns the count after them."""
    for y in range(LEAF_SIDE):
        occupied = _occupied(lines, planes, y)
        while occupied:
            x = lowest_bit(occupied)
            cells[count, X], cells[count, Y], cells[count, STATE] = left + x, top + y, 0
            for plane in range(planes):
                cells[count, STATE] |= ((lines[plane * LEAF_SIDE + y] >> x) & 1) << plane
            count += 1
            occupied &= occupied - 1
    return count


@kernel
def list_cells(nodes: int, leaves: int, planes: int, root: int, level: int) -> Cells:
    """Returns the cells of a square, counted from its corner."""
    across, found = 1 << (level - LEAF_LEVEL), view(Ids, stack_memory(SQUARES_BYTES))
    bitmaps, population = view(Shorts, view(OrderedTable, leaves).table.rows), 0
    for place in range(across * across):
        found[place] = _leaf_at(view(OrderedTable, nodes), root, level, place // across, place % across)
        for y in range(LEAF_SIDE if found[place] else 0):
            population += popcount(_occupied(bitmaps + found[place] * planes * LEAF_SIDE, planes, y))
    cells, count = np.empty((population, 3), np.int64), 0
    for place in range(across * across):
        if found[place]:
            lines, (row, column) = bitmaps + found[place] * planes * LEAF_SIDE, divmod(place, across)
            count = _list_leaf(lines, planes, column * LEAF_SIDE, row * LEAF_SIDE, cells, count)
    return cells


@inline
def _z_order(column: int, row: int) -> int:
    """Returns a leaf's place in the order in which each four neighbours are the quadrants of a node."""
    place = 0
    for bit in range(MOST_LEVEL - LEAF_LEVEL):
        place |= (((column >> bit) & 1) | (((row >> bit) & 1) << 1)) << (2 * bit)
    return place


@kernel
def place_cells(nodes: int, leaves: int, planes: int, cells: Cells) -> Placed:
    """Adds a square that holds the cells to the tables, which must have room for MOST_LEAVES rows."""
    left, top, right, bottom = edges(cells) if len(cells) else (0, 0, 0, 0)
    level = highest_bit(max(right - left, bottom - top, LEAF_SIDE)) + 1
    if level > MOST_LEVEL:
        return TOO_LARGE
    count = 1 << (2 * (level - LEAF_LEVEL))
    lines = np.zeros(count * planes * LEAF_SIDE, np.uint16)
    for cell in range(len(cells)):
        x, y = cells[cell, X] - left, cells[cell, Y] - top
        first_line = _z_order(x // LEAF_SIDE, y // LEAF_SIDE) * planes * LEAF_SIDE + y % LEAF_SIDE
        for plane in range(planes):
            lines[first_line + plane * LEAF_SIDE] |= ((cells[cell, STATE] >> plane) & 1) << (x % LEAF_SIDE)
    squares = view(Ids, stack_memory(SQUARES_BYTES))
    intern_all(leaves, lines.ctypes.data, count, address(squares))
    for i in range(count):
        squares[i] |= LEAF_BIT if squares[i] else 0
    while count > 1:
        intern_all(nodes, address(squares), count // 4, address(squares + count))
        squares, count = squares + count, count // 4
    return squares[0], level, left, top


@kernel
def run_briefly(nodes: int, leaves: int, planes: int, root: int, level: int, memory: int, generations: int) -> Placed:
    cells = list_cells(nodes, leaves, planes, root, level)
    if len(cells) * generations > MOST_VISITS // BLOCKS_A_CELL:
        return TOO_LARGE
    cells, done = advance_table(cells, generations, MOST_VISITS, memory)
    return place_cells(nodes, leaves, planes, cells) if done == generations else TOO_LARGE


def is_brief(state: State, generations: int) -> bool:
    tree, arena = state.pattern.tree, state.pattern.storage
    is_small = tree.level <= MOST_LEVEL and generations <= MOST_GENERATIONS and len(arena) <= LARGEST_ARENA
    return is_small and arena.planes >= state.rule.planes


def advance(state: State, generations: int) -> State | None:
    """Returns the later State, or None if the run is not brief."""
    if not is_brief(state, generations) or (stepper := small_stepper_for(state.rule)) is None:
        return None
    tree, arena = state.pattern.tree, state.pattern.storage
    with arena.lock, stepper.lock:
        tables = arena.tables_with_room(MOST_LEAVES)
        return _later(
            state, generations, run_briefly(*tables, arena.planes, tree.root, tree.level, stepper.address, generations)
        )


def advance_by(state: State, generations: int, change: Callable[[Cells], Cells | None]) -> State | None:
    """Does the same for a brief run of any rule. `change` gives the later cells, or None if that is too much work."""
    tree, arena = state.pattern.tree, state.pattern.storage
    with arena.lock:
        tables = arena.tables_with_room(MOST_LEAVES)
        cells = change(list_cells(*tables, arena.planes, tree.root, tree.level))
        return None if cells is None else _later(state, generations, place_cells(*tables, arena.planes, cells))


def _later(state: State, generations: int, placed: Placed) -> State | None:
    if placed == TOO_LARGE:
        return None
    (root, level, dx, dy), tree, arena = placed, state.pattern.tree, state.pattern.storage
    pattern = Pattern(arena, arena.tree(root, level, tree.x + dx, tree.y + dy))
    return State(pattern, state.rule, state.generation + generations, state.comments)
