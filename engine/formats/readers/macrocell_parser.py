"""Holds the compiled loop that validates a macrocell file's nodes."""

from enum import IntEnum

from engine.formats import limits
from engine.native import inline, kernel
from engine.native.pointers import Bytes, Ids, Shorts, Struct, Words, view

PICTURE_LEVEL = 3
MAX_LEVEL = limits.MAX_BITS + 2  # the root is centred, and may be padded; the cells' own coordinates are checked later
_PICTURE_SIDE = 1 << PICTURE_LEVEL
_NEWLINE, _SPACE, _DOT, _STAR, _DOLLAR, _ZERO, _NINE = b"\n .*$09"
_HUGE = 1 << 40  # numbers stop growing here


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


class Parser(Struct):
    """Holds the parser's state. Its three arrays are indexed by the file's node numbers, and 0 is the empty node."""

    text: Bytes
    end: int
    states: int
    levels: Shorts
    children: Ids  # four a node: node numbers, or states at level 1
    pictures: Words  # for a leaf spelt with . * $, the cell (x, y) is bit 8 * y + x
    position: int  # the end of the last node that was read, or the place of a fault
    culprit: int  # the number that was wrong


@kernel
def count_lines(text_address: int, start: int, end: int) -> int:
    """Counts the lines that are not blank. It has no branch, since their lengths cannot be foreseen."""
    text, count, is_blank = view(Bytes, text_address), 0, True
    for position in range(start, end):
        is_visible = text[position] > _SPACE
        count += is_visible & is_blank
        is_blank = (text[position] == _NEWLINE) | (is_blank & (not is_visible))
    return count


@inline
def _is_digit(character: int) -> bool:
    return _ZERO <= character <= _NINE


@inline
def _read_picture(parser: Parser, position: int, node: int) -> tuple[int, int]:
    text, end = parser.text, parser.end
    x = y = picture = 0
    while position < end and text[position] != _NEWLINE:
        character = text[position]
        if character == _DOLLAR:
            x, y = 0, y + 1
        elif character in (_DOT, _STAR):
            if x >= _PICTURE_SIDE:
                return Fault.LEAF_TOO_WIDE.value, position
            if y >= _PICTURE_SIDE:
                return Fault.LEAF_TOO_TALL.value, position
            picture |= int(character == _STAR) << (_PICTURE_SIDE * y + x)
            x += 1
        elif character > _SPACE:
            return Fault.UNKNOWN_SYMBOL.value, position
        position += 1
    parser.levels[node], parser.pictures[node] = PICTURE_LEVEL, picture
    return Fault.NONE.value, position


@inline
def _read_number(text: Bytes, position: int, end: int) -> tuple[int, int]:
    number = 0
    while position < end and _is_digit(text[position]):
        number = min(number * 10 + (text[position] - _ZERO), _HUGE)
        position += 1
    return number, position


@inline
def _take_level(parser: Parser, node: int, level: int) -> int:
    if not 1 <= level <= MAX_LEVEL:
        return Fault.BAD_LEVEL.value
    parser.levels[node] = level
    return Fault.NONE.value


@inline
def _take_child(parser: Parser, node: int, quadrant: int, child: int) -> int:
    level = parser.levels[node]
    if level == 1:
        if child >= parser.states:
            return Fault.MISSING_STATE.value
    elif child >= node:
        return Fault.UNDEFINED_CHILD.value
    elif child and parser.levels[child] != level - 1:
        return Fault.CHILD_OF_WRONG_LEVEL.value
    parser.children[4 * node + quadrant] = child
    return Fault.NONE.value


@inline
def _read_branch(parser: Parser, position: int, node: int) -> tuple[int, int]:
    text, end, fields = parser.text, parser.end, 0
    while position < end and text[position] != _NEWLINE:
        if text[position] <= _SPACE:
            position += 1
            continue
        if not _is_digit(text[position]):
            return Fault.UNKNOWN_SYMBOL.value, position
        if fields == 5:
            return Fault.NOT_FIVE_NUMBERS.value, position
        number, position = _read_number(text, position, end)
        fault = _take_level(parser, node, number) if fields == 0 else _take_child(parser, node, fields - 1, number)
        if fault:
            parser.culprit = number
            return fault, position
        fields += 1
    return (Fault.NONE.value if fields == 5 else Fault.NOT_FIVE_NUMBERS.value), position


@kernel
def read_nodes(parser_address: int, first: int, count: int) -> int:
    """Reads so many of the lines that `count_lines` counted, and returns a Fault."""
    parser = view(Parser, parser_address)
    for node in range(first, first + count):
        position = parser.position
        while parser.text[position] <= _SPACE:
            position += 1
        if _is_digit(parser.text[position]):
            fault, parser.position = _read_branch(parser, position, node)
        else:
            fault, parser.position = _read_picture(parser, position, node)
        if fault:
            return fault
    return Fault.NONE.value
