"""Runs a small table of cells in microseconds, where to load a real stepper would take a millisecond.

The cells are laid on a board of 2x2 blocks, each 32 bits with a byte for NW, NE, SW and SE from the lowest up. Four
blocks decide the next generation of the block at their centre, so the lattice of blocks slides by a cell each time.
Those answers come from the rule's decision diagram, and are cached.
"""

import functools
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from engine.native import inline, kernel
from engine.native.pointers import Bytes, Ids, Struct, Words, address_of, view
from engine.rules import Rule
from engine.rules.diagram import Diagram
from engine.system.forking import fork_safe_lock

Cells = NDArray[np.int64]  # a row for each cell
X, Y, STATE = range(3)  # its columns
Box = tuple[int, int, int, int]  # the first and last column and row of the blocks in use: left, top, right, bottom

SIDE = 272  # of a board, in blocks; not a power of two, so that its rows do not crowd into one set of the cache
SLOT_BITS = 16
SLOTS = 1 << SLOT_BITS
LOWEST_BITS = 0x0101010101010101

MOST_BLOCKS = 1 << 14
MOST_VISITS = 1 << 20  # of blocks, in one run: about what it costs to load a stepper
VISITS_A_GENERATION = 32  # what a generation costs besides its blocks
FARTHEST = 1 << 30  # so that no cell can leave 32 bits


class BlockResult(Struct):
    north: int  # a pair of blocks
    south: int
    centre: int


class Memory(Struct):
    # The rule's diagram, which has one root.
    levels: Annotated[Words, 9]  # the address of each
    offsets: Annotated[Words, 9]  # in `window`, of the cell that each asks about
    depth: int
    states: int
    window: Annotated[Ids, 4]  # scratch for four rows of four cells
    boards: Ids  # two, which are all zeros between runs
    answers: BlockResult  # a new one replaces any other in its slot
    plain_answers: Ids  # where all states are 0 or 1, each centre plus 1, or 0 if unknown: small enough to be quick


class SmallStepper:
    """The boards and the cached answers of one rule. Hold `lock` to give a kernel `address`, which is its Memory's."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram  # which keeps its levels alive
        self._parts = {
            "boards": np.zeros((2, SIDE, SIDE), np.uint32),
            "answers": np.zeros(SLOTS * BlockResult.SIZE, np.uint8),
            "plain_answers": np.zeros(1 << 16, np.uint32),
        }
        addresses = {name: address_of(part) for name, part in self._parts.items()}
        memory = self._memory = Memory.new(depth=len(diagram.cells), states=diagram.states, **addresses)
        memory.levels[: memory.depth] = [level.buffer_info()[0] for level in diagram.levels]
        memory.offsets[: memory.depth] = [4 * dy + dx for dx, dy in diagram.cells]
        self.address = address_of(memory)
        self.lock = fork_safe_lock()

    def advance(self, cells: Cells, generations: int) -> tuple[Cells, int]:
        """Returns the cells so many generations later, and how many those are: fewer if they are, or grow, too wide.

        The states must be the rule's. After at least one generation, the cells are in reading order.
        """
        with self.lock:
            return advance_table(cells, generations, MOST_VISITS, self.address)


@functools.lru_cache(maxsize=8)
def small_stepper_for(rule: Rule) -> SmallStepper | None:
    """Returns None unless the rule is the same at every place and time, and looks no further than the next cell."""
    transition = rule.transition
    if rule.topology.bounded or not transition.is_plain or transition.alternates or rule.has_b0:
        return None
    return SmallStepper(diagram) if (diagram := transition.diagram()).roots == 1 else None


@kernel
def edges(cells: Cells) -> tuple[int, int, int, int]:
    """Returns the least x and y and the greatest x and y, of at least one cell."""
    left, top, right, bottom = cells[0, X], cells[0, Y], cells[0, X], cells[0, Y]
    for cell in range(len(cells)):
        left, right = min(left, cells[cell, X]), max(right, cells[cell, X])
        top, bottom = min(top, cells[cell, Y]), max(bottom, cells[cell, Y])
    return left, top, right, bottom


@inline
def _slot(north: int, south: int) -> int:
    mixed = (north * 0x2545F4914F6CDD1D) ^ (south * 0x5851F42D4C957F2D)
    return (mixed >> (64 - SLOT_BITS)) & (SLOTS - 1)


@inline
def _plain_index(north: int, south: int) -> int:
    """Returns sixteen cells in states 0 and 1, folded into sixteen bits."""
    two_a_byte = north | (south << 1)
    four_a_byte = two_a_byte | (two_a_byte >> 30)
    return (four_a_byte | (four_a_byte >> 12)) & 0xFFFF


@inline
def _row(pair: int, lower: int) -> int:
    """Returns the upper or the lower four cells of two blocks that lie side by side in one word."""
    return ((pair >> (16 * lower)) & 0xFFFF) | (((pair >> (32 + 16 * lower)) & 0xFFFF) << 16)


@inline
def _worked_out(memory: Memory, north: int, south: int) -> int:
    for y in range(4):
        memory.window[y] = _row(north if y < 2 else south, y & 1)
    block = 0
    for cell in range(4):
        x, y = 1 + (cell & 1), 1 + (cell >> 1)
        middle, entry = view(Bytes, memory.window) + (4 * y + x), 0
        for level in range(memory.depth):
            entry = view(Ids, memory.levels[level])[entry * memory.states + middle[memory.offsets[level]]]
        block |= entry << (8 * cell)
    return block


@inline
def _centre(memory: Memory, plain_answers: Ids, north: int, south: int) -> int:
    if ((north | south) & ~LOWEST_BITS) == 0:
        index = _plain_index(north, south)
        if plain_answers[index]:
            return plain_answers[index] - 1
        centre = _worked_out(memory, north, south)
        plain_answers[index] = centre + 1
        return centre
    answer = memory.answers[_slot(north, south)]
    if answer.north != north or answer.south != south:
        answer.north, answer.south, answer.centre = north, south, _worked_out(memory, north, south)
    return answer.centre


@inline
def _step(memory: Memory, board: Ids, following: Ids, box: Box, slide: int) -> Box:
    """Writes the centre of each four blocks at the place of the north-west one, or with `slide` the south-east."""
    left, top, right, bottom = box
    plain_answers = memory.plain_answers
    for row in range(top - 1, bottom + 1):
        for at in range(row * SIDE + left - 1, row * SIDE + right + 1):
            north, south = view(Words, board + at)[0], view(Words, board + (at + SIDE))[0]
            following[at + slide * (SIDE + 1)] = _centre(memory, plain_answers, north, south)
    return left - 1 + slide, top - 1 + slide, right + slide, bottom + slide


@inline
def _is_blank(first: Ids, count: int, stride: int) -> bool:
    blocks = 0
    for index in range(count):
        blocks |= first[index * stride]
    return blocks == 0


@inline
def _trimmed(board: Ids, box: Box) -> Box:
    """Returns the box without its blank rows and columns. At least one block stays."""
    left, top, right, bottom = box
    while top < bottom and _is_blank(board + (top * SIDE + left), right - left + 1, 1):
        top += 1
    while top < bottom and _is_blank(board + (bottom * SIDE + left), right - left + 1, 1):
        bottom -= 1
    while left < right and _is_blank(board + (top * SIDE + left), bottom - top + 1, SIDE):
        left += 1
    while left < right and _is_blank(board + (top * SIDE + right), bottom - top + 1, SIDE):
        right -= 1
    return left, top, right, bottom


@inline
def _wipe(board: Ids, box: Box) -> None:
    left, top, right, bottom = box
    for row in range(top, bottom + 1):
        for at in range(row * SIDE + left, row * SIDE + right + 1):
            board[at] = 0


@inline
def _area(box: Box) -> int:
    left, top, right, bottom = box
    return (right - left + 1) * (bottom - top + 1)


@inline
def _has_room(box: Box) -> bool:
    left, top, right, bottom = box
    return min(left, top) > 0 and max(right, bottom) < SIDE - 1 and _area(box) <= MOST_BLOCKS


@inline
def _paint(board: Ids, cells: Cells, x: int, y: int) -> None:
    """Writes the cells on a board whose first cell is (x, y)."""
    for cell in range(len(cells)):
        across, down = cells[cell, X] - x, cells[cell, Y] - y
        at, shift = (down >> 1) * SIDE + (across >> 1), 16 * (down & 1) + 8 * (across & 1)
        board[at] = (board[at] & ~(0xFF << shift)) | (cells[cell, STATE] << shift)


@inline
def _listed(board: Ids, box: Box, x: int, y: int) -> Cells:
    left, top, right, bottom = box
    cells, count = np.empty((4 * _area(box), 3), np.int64), 0
    for line in range(2 * top, 2 * bottom + 2):
        for column in range(left, right + 1):
            two_cells = board[(line >> 1) * SIDE + column] >> (16 * (line & 1))
            for east in range(2):  # each is written, and only a live one kept, since a branch would be unpredictable
                state = (two_cells >> (8 * east)) & 0xFF
                cells[count, X], cells[count, Y], cells[count, STATE] = x + 2 * column + east, y + line, state
                count += state != 0
    return cells[:count].copy()


@kernel
def advance_table(cells: Cells, generations: int, most_visits: int, memory_address: int) -> tuple[Cells, int]:
    if len(cells) == 0:
        return cells, generations
    left, top, right, bottom = edges(cells)
    x, y = (left + right) // 2 - SIDE, (top + bottom) // 2 - SIDE
    box = (left - x) >> 1, (top - y) >> 1, (right - x) >> 1, (bottom - y) >> 1
    if max(-left, -top, right, bottom) > FARTHEST or not _has_room(box):
        return cells, 0
    memory, done, visits = view(Memory, memory_address), 0, 0
    board, following = memory.boards, memory.boards + SIDE * SIDE
    _paint(board, cells, x, y)
    while done < generations and _has_room(box) and visits < most_visits:
        visits += _area(box) + VISITS_A_GENERATION
        slide = done & 1  # every other time, so that the pattern stays in the middle of the board
        grown = _step(memory, board, following, box, slide)
        _wipe(board, box)
        board, following, box = following, board, _trimmed(following, grown)
        x, y, done = x + 1 - 2 * slide, y + 1 - 2 * slide, done + 1
    later = _listed(board, box, x, y)
    _wipe(board, box)
    return later, done
