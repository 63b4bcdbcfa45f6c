"""Runs a small pattern for a few generations in one compiled call, from tree to tree. A stepper would cost far more.

The cells are listed, and `cell_tables` runs them. The result goes into the pattern's own arena, as one square of four
leaves that starts at the corner of its bounds.
"""

import numpy as np

from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, Shorts, address, view
from engine.native.table import OrderedTable, intern_all
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, ROW_BITS, Node
from engine.state import State
from engine.steppers.cell_tables import STATE, Cells, X, Y, advance_table, edges, small_stepper_for

MOST_LEVEL = LEAF_LEVEL + 2  # of a pattern's root
RESULT_SIDE = 2 * LEAF_SIDE
LEAVES_BYTES = 4 * 8 * 2 * LEAF_SIDE  # four leaves of the most planes
MOST_VISITS = 20_000  # of blocks; few, since they are wasted if the run has to be left to a stepper
MOST_GENERATIONS = 256
LARGEST_ARENA = 4096  # rows; past this, a stepper's result starts a new one and lets the old be freed


@inline
def _listed(nodes: OrderedTable, leaves: OrderedTable, planes: int, root: int, level: int) -> Cells:
    """Returns the cells of a square, counted from its corner."""
    cells, count, across = np.empty((1 << (2 * level), 3), np.int64), 0, 1 << (level - LEAF_LEVEL)
    for place in range(across * across):
        row, column = divmod(place, across)
        square = root
        for bit in range(level - LEAF_LEVEL - 1, -1, -1):
            square = view(Node, nodes.table.rows)[square].children[2 * ((row >> bit) & 1) + ((column >> bit) & 1)]
        lines = view(Shorts, leaves.table.rows) + (square & ROW_BITS) * planes * LEAF_SIDE
        for y in range(LEAF_SIDE):
            occupied = 0
            for plane in range(planes):
                occupied |= lines[plane * LEAF_SIDE + y]
            while occupied:
                x = lowest_bit(occupied)
                cells[count, X], cells[count, Y], cells[count, STATE] = column * LEAF_SIDE + x, row * LEAF_SIDE + y, 0
                for plane in range(planes):
                    cells[count, STATE] |= ((lines[plane * LEAF_SIDE + y] >> x) & 1) << plane
                count += 1
                occupied &= occupied - 1
    return cells[:count]


@inline
def _square_of(nodes: int, leaves: int, planes: int, cells: Cells, left: int, top: int) -> int:
    """Returns the id of the square of four leaves that holds the cells, and whose corner is (left, top)."""
    lines, children = view(Shorts, stack_memory(LEAVES_BYTES)), view(Ids, stack_memory(20))
    for index in range(4 * planes * LEAF_SIDE):
        lines[index] = 0
    for cell in range(len(cells)):
        x, y = cells[cell, X] - left, cells[cell, Y] - top
        quadrant = 2 * (y // LEAF_SIDE) + x // LEAF_SIDE
        for plane in range(planes):
            line = (quadrant * planes + plane) * LEAF_SIDE + y % LEAF_SIDE
            lines[line] |= ((cells[cell, STATE] >> plane) & 1) << (x % LEAF_SIDE)
    intern_all(leaves, address(lines), 4, address(children))
    for quadrant in range(4):
        children[quadrant] |= LEAF_BIT if children[quadrant] else 0
    intern_all(nodes, address(children), 1, address(children + 4))
    return children[4]


@kernel
def run_briefly(
    nodes: int, leaves: int, planes: int, root: int, level: int, memory_address: int, generations: int
) -> tuple[int, int, int]:
    """Returns the new root, and where its corner is from the old one's. The root is -1 if this was too much work."""
    earlier = _listed(view(OrderedTable, nodes), view(OrderedTable, leaves), planes, root, level)
    cells, done = advance_table(earlier, generations, MOST_VISITS, memory_address)
    if len(cells) == 0:
        return 0, 0, 0
    left, top, right, bottom = edges(cells)
    if done < generations or max(right - left, bottom - top) >= RESULT_SIDE:
        return -1, 0, 0
    return _square_of(nodes, leaves, planes, cells, left, top), left, top


def advance(state: State, generations: int) -> State | None:
    """Returns the later State, or None if the run is not brief."""
    rule, tree, arena = state.rule, state.pattern.tree, state.pattern.storage
    is_small = tree.level <= MOST_LEVEL and generations <= MOST_GENERATIONS and len(arena) <= LARGEST_ARENA
    if not is_small or arena.planes < rule.planes or (stepper := small_stepper_for(rule)) is None:
        return None
    with arena.lock, stepper.lock:
        nodes, leaves = arena.tables_with_room(4)
        root, dx, dy = run_briefly(nodes, leaves, arena.planes, tree.root, tree.level, stepper.address, generations)
    if root < 0:
        return None
    pattern = Pattern(arena, arena.tree(root, LEAF_LEVEL + 1, tree.x + dx, tree.y + dy))
    return State(pattern, rule, state.generation + generations, state.comments)
