"""A few generations of a small pattern in one compiled call, from tree to tree. Making a stepper would cost far more.

The cells are spread over a field of bytes, and only the box around them is stepped, by the rule's decision diagram.
The result goes into the pattern's own arena, as one square of four leaves that starts at the corner of that box.
"""

import functools
from typing import Annotated, Any

from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.machine import lowest_bit
from engine.native.pointers import Bytes, Ids, Shorts, Struct, Words, address, address_of, view
from engine.native.table import OrderedTable, intern_all
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, ROW_BITS, Node
from engine.rules import Transition
from engine.state import State

MOST_LEVEL = LEAF_LEVEL + 2  # of a pattern's root
RESULT_SIDE = 2 * LEAF_SIDE
MARGIN = 32  # round the root, in the field
SIDE = (1 << MOST_LEVEL) + 2 * MARGIN
FIELD_BYTES = SIDE * SIDE
BOTH_FIELDS_BYTES = 2 * FIELD_BYTES
LEAVES_BYTES = 4 * 8 * 2 * LEAF_SIDE  # four leaves of the most planes
MOST_UPDATES = 30_000  # of cells: about what making a stepper costs
MOST_GENERATIONS = 256
LARGEST_ARENA = 4096  # rows; past this, a stepper's result starts a new one and lets the old be freed


class Decisions(Struct):
    """A diagram with one root."""

    levels: Annotated[Words, 9]  # the address of each
    offsets: Annotated[Words, 9]  # in the field, of the cell that each asks about
    depth: int
    states: int


class Run(Struct):
    nodes: OrderedTable
    leaves: OrderedTable
    planes: int
    # The box that holds every cell of the field. `right` and `bottom` are outside it.
    left: int
    top: int
    right: int
    bottom: int


RUN_BYTES = Run.SIZE


@inline
def _empty_box(run: Run) -> None:
    run.left, run.top, run.right, run.bottom = SIDE, SIDE, 0, 0


@inline
def _include(run: Run, x: int, y: int) -> None:
    run.left, run.right = min(run.left, x), max(run.right, x + 1)
    run.top, run.bottom = min(run.top, y), max(run.bottom, y + 1)


@inline
def _leaf_at(run: Run, root: int, level: int, column: int, row: int) -> Shorts:
    square, nodes = root, view(Node, run.nodes.table.rows)
    for bit in range(level - LEAF_LEVEL - 1, -1, -1):
        square = nodes[square].children[2 * ((row >> bit) & 1) + ((column >> bit) & 1)]
    return view(Shorts, run.leaves.table.rows) + (square & ROW_BITS) * run.planes * LEAF_SIDE


@inline
def _spread(run: Run, root: int, level: int, field: Bytes) -> None:
    _empty_box(run)
    across = 1 << (level - LEAF_LEVEL)
    for place in range(across * across):
        row, column = divmod(place, across)
        lines = _leaf_at(run, root, level, column, row)
        for index in range(run.planes * LEAF_SIDE):
            plane, line = divmod(index, LEAF_SIDE)
            bits = lines[index]
            while bits:
                x, y = MARGIN + column * LEAF_SIDE + lowest_bit(bits), MARGIN + row * LEAF_SIDE + line
                field[y * SIDE + x] |= 1 << plane
                _include(run, x, y)
                bits &= bits - 1


@inline
def decide(rule: Decisions, cell: Bytes) -> int:
    """The next state of a cell in a field whose rows are SIDE bytes apart."""
    entry = 0
    for level in range(rule.depth):
        entry = view(Ids, rule.levels[level])[entry * rule.states + cell[rule.offsets[level]]]
    return entry


@inline
def _step(run: Run, rule: Decisions, field: Bytes, following: Bytes) -> None:
    """`following` must be empty, and `field` is left so."""
    left, top, right, bottom = run.left, run.top, run.right, run.bottom
    _empty_box(run)
    for y in range(top - 1, bottom + 1):
        for x in range(left - 1, right + 1):
            state = decide(rule, field + (y * SIDE + x))
            if state:
                following[y * SIDE + x] = state
                _include(run, x, y)
    for y in range(top, bottom):
        for x in range(left, right):
            field[y * SIDE + x] = 0


@inline
def _gather(run: Run, field: Bytes) -> int:
    """The id of the square that starts at the box's corner."""
    lines, children = view(Shorts, stack_memory(LEAVES_BYTES)), view(Ids, stack_memory(20))
    for index in range(4 * run.planes * LEAF_SIDE):
        lines[index] = 0
    for y in range(run.bottom - run.top):
        for x in range(run.right - run.left):
            state, quadrant = field[(run.top + y) * SIDE + run.left + x], 2 * (y // LEAF_SIDE) + x // LEAF_SIDE
            for plane in range(run.planes):
                line = (quadrant * run.planes + plane) * LEAF_SIDE + y % LEAF_SIDE
                lines[line] |= ((state >> plane) & 1) << (x % LEAF_SIDE)
    intern_all(address(run.leaves), address(lines), 4, address(children))
    for quadrant in range(4):
        children[quadrant] |= LEAF_BIT if children[quadrant] else 0
    intern_all(address(run.nodes), address(children), 1, address(children + 4))
    return children[4]


@kernel
def run_briefly(
    nodes: int, leaves: int, planes: int, root: int, level: int, rule_address: int, generations: int
) -> tuple[int, int, int]:
    """The new root, and where its corner is from the old one's. The root is -1 if this was too much work."""
    run = view(Run, stack_memory(RUN_BYTES))
    run.nodes, run.leaves, run.planes = view(OrderedTable, nodes), view(OrderedTable, leaves), planes
    field = view(Bytes, stack_memory(BOTH_FIELDS_BYTES))
    for index in range(BOTH_FIELDS_BYTES):
        field[index] = 0
    following, updates = field + FIELD_BYTES, 0
    _spread(run, root, level, field)
    for _ in range(generations):
        if run.right == 0:
            return 0, 0, 0
        updates += (run.right - run.left + 2) * (run.bottom - run.top + 2)
        is_at_edge = min(run.left, run.top) < 2 or max(run.right, run.bottom) > SIDE - 2
        if is_at_edge or updates > MOST_UPDATES:
            return -1, 0, 0
        _step(run, view(Decisions, rule_address), field, following)
        field, following = following, field
    if max(run.right - run.left, run.bottom - run.top) > RESULT_SIDE:
        return -1, 0, 0
    return _gather(run, field), run.left - MARGIN, run.top - MARGIN


@functools.lru_cache(maxsize=16)
def decisions_of(transition: Transition) -> Any:
    """None for a rule that needs more than this."""
    if transition.kernel_refusal or transition.background(1) or (diagram := transition.diagram()).roots > 1:
        return None
    decisions = Decisions.new(depth=len(diagram.cells), states=diagram.states)
    decisions.levels[: decisions.depth] = [level.buffer_info()[0] for level in diagram.levels]
    decisions.offsets[: decisions.depth] = [dy * SIDE + dx for dx, dy in diagram.cells]
    decisions.diagram = diagram  # which keeps its levels alive
    return decisions


def advance(state: State, generations: int) -> State | None:
    """None if the run is not brief."""
    rule, tree, arena = state.rule, state.pattern.tree, state.pattern.storage
    is_small = tree.level <= MOST_LEVEL and generations <= MOST_GENERATIONS and len(arena) <= LARGEST_ARENA
    if not is_small or rule.topology.bounded or arena.planes < rule.planes:
        return None
    if (decisions := decisions_of(rule.transition)) is None:
        return None
    with arena.lock:
        nodes, leaves = arena.tables_with_room(4)
        root, dx, dy = run_briefly(
            nodes, leaves, arena.planes, tree.root, tree.level, address_of(decisions), generations
        )
    if root < 0:
        return None
    pattern = Pattern(arena, arena.tree(root, LEAF_LEVEL + 1, tree.x + dx, tree.y + dy))
    return State(pattern, rule, state.generation + generations, state.comments)
