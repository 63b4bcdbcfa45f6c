"""Holds the compiled walk that spells a pattern's tree as macrocell nodes, children before parents.

The format fixes where its root lies, so the file's squares straddle the pattern's. Each is therefore described by
the *block* of 2x2 of the pattern's squares, of the same size, whose north-west one holds its top-left cell. The walk
keeps an OpenSquare for each level instead of recursing, so it can pause anywhere.
"""

from typing import Annotated

from engine.formats.writers.node_memo import UNKNOWN, Memo, is_crowded, recall, remember
from engine.formats.writers.spelling import NEWLINE, SPACE, Page, has_room, put, put_number
from engine.native import inline, kernel
from engine.native.machine import highest_bit, shift_right
from engine.native.pointers import Ids, Shorts, Struct, Words, view
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE, ROW_BITS, Node

_PICTURE_LEVEL, _PICTURE_SIDE = 3, 8
_LONGEST_LEAF = 8192  # characters for the 85 nodes of a multistate leaf
_DOT, _STAR, _DOLLAR = b".*$"


class OpenSquare(Struct):
    """Holds the file's square that is being written at one level."""

    x_bit: int  # whether it starts in the east half of its block's west squares
    y_bit: int
    straddles_x: int  # whether it starts anywhere but on their edge, so that the east squares matter
    straddles_y: int
    block: Annotated[Ids, 4]
    quadrant: int  # the next to be written
    numbers: Annotated[Ids, 4]  # of the quadrants that have been


class Walk(Struct):
    page: Page
    memo: Memo
    nodes: Node
    bitmaps: Shorts  # [leaf, plane, y]
    planes: int
    tree_level: int  # above this, the pattern's root stands for a square that has it in its north-west corner
    leaf_x: int  # where the file's leaves start within the pattern's
    leaf_y: int
    as_pictures: int
    frames: OpenSquare  # indexed by level
    root_level: int
    level: int  # the walk is over when this is 0
    written: int
    grid: Annotated[Words, LEAF_SIDE * LEAF_SIDE]  # a leaf's states, and then the numbers of its squares


@inline
def _node_kind(level: int) -> int:
    return 2 * level


@inline
def _block_kind(level: int) -> int:
    return 2 * level + 1


@inline
def _pair(low: int, high: int) -> int:
    return low | (high << 32)


@inline
def _new_number(walk: Walk, kind: int, first: int, second: int) -> int:
    """Ends the line of a node, and returns the node's number."""
    put(walk.page, NEWLINE)
    walk.written += 1
    remember(walk.memo, kind, first, second, walk.written)
    return walk.written


@inline
def _number_of_node(walk: Walk, level: int, nw: int, ne: int, sw: int, se: int) -> int:
    north, south = _pair(nw, ne), _pair(sw, se)
    number = recall(walk.memo, _node_kind(level), north, south) if north | south else 0
    if number != UNKNOWN:
        return number
    put_number(walk.page, level)
    for child in (nw, ne, sw, se):
        put(walk.page, SPACE)
        put_number(walk.page, child)
    return _new_number(walk, _node_kind(level), north, south)


@inline
def _number_of_picture(walk: Walk, picture: int) -> int:
    """Returns the number of an 8x8 leaf, which it writes if it is new. The cell (x, y) is at bit 8 * y + x."""
    number = recall(walk.memo, _node_kind(_PICTURE_LEVEL), picture, 0) if picture else 0
    if number != UNKNOWN:
        return number
    rows = picture
    while rows:
        row, characters = rows & 0xFF, walk.page.characters + walk.page.size
        for x in range(_PICTURE_SIDE):  # all eight need no branch, and the page then takes those up to the last star
            characters[x] = _STAR if (row >> x) & 1 else _DOT
        walk.page.size += highest_bit(row) + 1
        put(walk.page, _DOLLAR)
        rows = shift_right(rows, _PICTURE_SIDE)
    return _new_number(walk, _node_kind(_PICTURE_LEVEL), picture, 0)


@inline
def _line_of_leaf(walk: Walk, block: Ids, plane: int, y: int) -> int:
    """Returns the 16 bits of one line of the file's leaf."""
    y += walk.leaf_y
    leaves = block + 2 * (y >> LEAF_LEVEL)
    line = walk.bitmaps + (plane * LEAF_SIDE + (y & (LEAF_SIDE - 1)))
    west, east = (leaves[0] & ROW_BITS), (leaves[1] & ROW_BITS)
    leaf_size = walk.planes * LEAF_SIDE
    both = line[west * leaf_size] | (line[east * leaf_size] << LEAF_SIDE)
    return (both >> walk.leaf_x) & 0xFFFF


@inline
def _fill_grid_with_pictures(walk: Walk, block: Ids) -> None:
    for quadrant in range(4):
        column, row, picture = quadrant & 1, quadrant >> 1, 0
        for y in range(_PICTURE_SIDE):
            line = _line_of_leaf(walk, block, 0, row * _PICTURE_SIDE + y)
            picture |= ((line >> (column * _PICTURE_SIDE)) & 0xFF) << (y * _PICTURE_SIDE)
        walk.grid[row * LEAF_SIDE + column] = _number_of_picture(walk, picture)


@inline
def _fill_grid_with_states(walk: Walk, block: Ids) -> None:
    for y in range(LEAF_SIDE):
        states = walk.grid + y * LEAF_SIDE
        for x in range(LEAF_SIDE):
            states[x] = 0
        for plane in range(walk.planes):
            line = _line_of_leaf(walk, block, plane, y)
            for x in range(LEAF_SIDE):
                states[x] |= ((line >> x) & 1) << plane


@inline
def _number_of_leaf(walk: Walk, block: Ids) -> int:
    if walk.as_pictures:
        _fill_grid_with_pictures(walk, block)
    else:
        _fill_grid_with_states(walk, block)
    # Each pass joins the grid's squares in fours, and leaves the results in its top-left corner.
    for level in range(LEAF_LEVEL if walk.as_pictures else 1, LEAF_LEVEL + 1):
        for y in range(LEAF_SIDE >> level):
            for x in range(LEAF_SIDE >> level):
                north = walk.grid + 2 * (y * LEAF_SIDE + x)
                south = north + LEAF_SIDE
                walk.grid[y * LEAF_SIDE + x] = _number_of_node(walk, level, north[0], north[1], south[0], south[1])
    return walk.grid[0]


@inline
def _sixteenth(walk: Walk, block: Ids, column: int, row: int) -> int:
    """Returns one of the 4x4 children of the present level's block."""
    square, quadrant = block[2 * (row >> 1) + (column >> 1)], 2 * (row & 1) + (column & 1)
    if walk.level > walk.tree_level:
        return square if quadrant == 0 else 0
    return walk.nodes[square].children[quadrant]


@inline
def _descend(walk: Walk) -> int:
    """Goes down to the next quadrant. Returns its number if that is known already."""
    frame, below = walk.frames[walk.level], walk.frames[walk.level - 1]
    column, row = frame.x_bit + (frame.quadrant & 1), frame.y_bit + (frame.quadrant >> 1)
    for corner in range(4):
        east, south = corner & 1, corner >> 1
        matters = east <= below.straddles_x and south <= below.straddles_y
        below.block[corner] = _sixteenth(walk, frame.block, column + east, row + south) if matters else 0
    below.quadrant = 0
    walk.level -= 1
    north, south = _pair(below.block[0], below.block[1]), _pair(below.block[2], below.block[3])
    return recall(walk.memo, _block_kind(walk.level), north, south) if north | south else 0


@inline
def _write_square(walk: Walk) -> int:
    """Writes a leaf, or a square whose quadrants have all been written, and returns its number."""
    frame = walk.frames[walk.level]
    block, numbers = frame.block, frame.numbers
    if walk.level == LEAF_LEVEL:
        number = _number_of_leaf(walk, block)
    else:
        number = _number_of_node(walk, walk.level, numbers[0], numbers[1], numbers[2], numbers[3])
    remember(walk.memo, _block_kind(walk.level), _pair(block[0], block[1]), _pair(block[2], block[3]), number)
    return number


@inline
def _ascend(walk: Walk, number: int) -> None:
    if walk.level == walk.root_level:
        walk.level = 0
        return
    walk.level += 1
    frame = walk.frames[walk.level]
    frame.numbers[frame.quadrant] = number
    frame.quadrant += 1


@kernel
def take_steps(walk_address: int, steps: int) -> None:
    """Takes so many steps of the walk, or fewer if the page is full or the memo is crowded."""
    walk = view(Walk, walk_address)
    while steps and walk.level and has_room(walk.page, _LONGEST_LEAF) and not is_crowded(walk.memo):
        steps -= 1
        is_ready = walk.level == LEAF_LEVEL or walk.frames[walk.level].quadrant == 4
        number = _write_square(walk) if is_ready else _descend(walk)
        if number != UNKNOWN:
            _ascend(walk, number)
