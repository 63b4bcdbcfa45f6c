"""The compiled loop that validates a macrocell file's nodes."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.formats import limits
from engine.native import inline, kernel

Bytes = NDArray[np.uint8]

PICTURE_LEVEL = 3
MAX_LEVEL = limits.MAX_BITS + 2  # the root is centred, and may be padded; the cells' own coordinates are checked later
_NEWLINE, _SPACE, _DOT, _STAR, _DOLLAR, _ZERO, _NINE = b"\n .*$09"
_HUGE = 1 << 40


class Fault(IntEnum):
    NONE = 0
    UNKNOWN_SYMBOL = 1
    LEAF_TOO_WIDE = 2
    LEAF_TOO_TALL = 3
    NOT_FIVE_NUMBERS = 4
    BAD_LEVEL = 5
    UNDEFINED_CHILD = 6
    CHILD_OF_WRONG_LEVEL = 7
    MISSING_STATE = 8


class Nodes(NamedTuple):
    """Indexed by the file's node numbers; 0 is the empty node."""

    levels: NDArray[np.int16]
    children: NDArray[np.int32]  # nw, ne, sw, se: node numbers, or states at level 1
    pictures: NDArray[np.int64]  # for a leaf spelt with . * $, bit 8 * y + x

    @classmethod
    def blank(cls, count: int) -> "Nodes":
        return cls(np.zeros(count + 1, np.int16), np.zeros((count + 1, 4), np.int32), np.zeros(count + 1, np.int64))


@kernel
def count_lines(text: Bytes, start: int, end: int) -> int:
    """Counts the lines that are not blank."""
    count, is_blank = 0, True
    for position in range(start, end):
        is_visible = text[position] > _SPACE
        count += is_visible & is_blank
        is_blank = (text[position] == _NEWLINE) | (is_blank & (not is_visible))
    return count


@inline
def _read_picture(text: Bytes, position: int, end: int, nodes: Nodes, node: int) -> tuple[int, int, int]:
    x = y = picture = 0
    while position < end and text[position] != _NEWLINE:
        character = text[position]
        if character == _DOLLAR:
            x, y = 0, y + 1
        elif character in (_DOT, _STAR):
            if x > 7 or y > 7:
                return (Fault.LEAF_TOO_WIDE.value if x > 7 else Fault.LEAF_TOO_TALL.value), position, 0
            picture |= int(character == _STAR) << (8 * y + x)
            x += 1
        elif character > _SPACE:
            return Fault.UNKNOWN_SYMBOL.value, position, 0
        position += 1
    nodes.levels[node], nodes.pictures[node] = PICTURE_LEVEL, picture
    return Fault.NONE.value, position, 0


@inline
def _check_child(nodes: Nodes, node: int, level: int, child: int, states: int) -> int:
    if level == 1:
        return Fault.MISSING_STATE.value if child >= states else Fault.NONE.value
    if child >= node:
        return Fault.UNDEFINED_CHILD.value
    return Fault.CHILD_OF_WRONG_LEVEL.value if child and nodes.levels[child] != level - 1 else Fault.NONE.value


@inline
def _read_branch(text: Bytes, position: int, end: int, nodes: Nodes, node: int, states: int) -> tuple[int, int, int]:
    fields = level = 0
    while position < end and text[position] != _NEWLINE:
        if text[position] <= _SPACE:
            position += 1
            continue
        number, first = 0, position
        while position < end and _ZERO <= text[position] <= _NINE:
            number = min(number * 10 + int(text[position]) - _ZERO, _HUGE)
            position += 1
        if position == first:
            return Fault.UNKNOWN_SYMBOL.value, position, 0
        if fields == 0:
            level = number
            if not 1 <= level <= MAX_LEVEL:
                return Fault.BAD_LEVEL.value, position, level
        elif fields <= 4:
            fault = _check_child(nodes, node, level, number, states)
            if fault:
                return fault, position, number
            nodes.children[node, fields - 1] = number
        fields += 1
    nodes.levels[node] = level
    return (Fault.NONE.value if fields == 5 else Fault.NOT_FIVE_NUMBERS.value), position, 0


@kernel
def read_nodes(text: Bytes, position: int, end: int, states: int, nodes: Nodes) -> tuple[int, int, int]:
    """Fills `nodes`, which has room for every line that `count_lines` counts. Returns a Fault, its place and a detail.

    Without a fault, the place is that of the last node.
    """
    for node in range(1, len(nodes.levels)):
        while text[position] <= _SPACE:
            position += 1
        if _ZERO <= text[position] <= _NINE:
            fault, position, detail = _read_branch(text, position, end, nodes, node, states)
        else:
            fault, position, detail = _read_picture(text, position, end, nodes, node)
        if fault:
            return fault, position, detail
    return Fault.NONE.value, position, 0
