"""Reads macrocell files, whose lines are the nodes of a shared quadtree."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.errors import Message, PatternError
from engine.formats import limits
from engine.formats.readers.draft import Draft
from engine.formats.readers.macrocell_parser import PICTURE_LEVEL, Fault, Parser, count_lines, read_nodes
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE
from engine.system.work import Work

_CHARACTERS_AT_ONCE = 1 << 24
_NODES_AT_ONCE = 1 << 17
_NODE_BYTES = 96  # from its line to its place in the Pattern
_REASONS = {
    Fault.LEAF_TOO_WIDE: "a leaf's row is wider than 8 cells",
    Fault.LEAF_TOO_TALL: "a leaf has more than 8 rows",
    Fault.NOT_FIVE_NUMBERS: "a node needs five numbers: its level and its four children",
    Fault.UNDEFINED_CHILD: "the node refers to node {}, which is not yet defined",
    Fault.CHILD_OF_WRONG_LEVEL: "the node refers to node {}, which is not one level below it",
}


class _Nodes(NamedTuple):
    """Holds the arrays of a Parser."""

    levels: NDArray[np.int16]
    children: NDArray[np.int32]
    pictures: NDArray[np.uint64]


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    has_timeline = _read_hash_lines(draft, start)
    characters = np.frombuffer(text.data, np.uint8)
    count = 0
    for first, end in text.chunks(start, _CHARACTERS_AT_ONCE):
        draft.work.check()
        count += count_lines(address_of(characters), first, end)
    if count > limits.MAX_NODES:
        raise PatternError(limits.TOO_MANY_NODES)
    if not count:
        return Pattern.empty()
    draft.require(count * _NODE_BYTES)
    nodes = _Nodes(np.zeros(count + 1, np.int16), np.zeros((count + 1, 4), np.int32), np.zeros(count + 1, np.uint64))
    arrays = {name: address_of(array) for name, array in nodes._asdict().items()}
    parser = Parser.new(text=address_of(characters), end=text.end, states=draft.states, position=start, **arrays)
    for first in range(1, count + 1, _NODES_AT_ONCE):
        draft.reach(parser.position)
        if fault := read_nodes(address_of(parser), first, min(_NODES_AT_ONCE, count + 1 - first)):
            raise _refusal(draft, Fault(fault), parser.position, parser.culprit)
    if has_timeline:
        draft.warnings.append("the file's timeline was not kept: only its last pattern was opened")
    else:
        _check_root(draft, nodes, parser.position)
    return _assemble(nodes, draft.work)


def _read_hash_lines(draft: Draft, start: int) -> bool:
    """Reads the lines that start with #, and returns whether the file has a timeline."""
    has_timeline = False
    for line in draft.take_lines(b"#", start):
        tag, argument, *_ = [*line.content.strip().split(maxsplit=1), b""]
        if tag in (b"#R", b"#r") and argument:
            draft.set_rule(argument.decode(errors="replace"), line.start)
        elif tag == b"#G":
            draft.set_generation(argument, line.start)
        elif tag in (b"#FRAME", b"#FRAMES"):
            has_timeline = True
        else:
            draft.comments.add_hash_line(line.content)
    return has_timeline


def _refusal(draft: Draft, fault: Fault, position: int, culprit: int) -> PatternError:
    text = draft.text
    if fault is Fault.MISSING_STATE:
        return draft.bad_state(culprit, position)
    if fault is Fault.UNKNOWN_SYMBOL:
        found = repr(text.character_at(position))
        return text.error(position, Message("unexpected character {character} in a macrocell node", character=found))
    if fault is Fault.BAD_LEVEL:
        return text.error(position, limits.too_large("the node's side") if culprit else "a node cannot have level 0")
    return text.error(position, _REASONS[fault].format(culprit))


def _check_root(draft: Draft, nodes: _Nodes, position: int) -> None:
    has_rival = nodes.levels[:-1].max() >= nodes.levels[-1]
    if has_rival and (_is_depth_first(nodes) or _has_cells_outside_root(nodes, draft.work)):
        raise draft.text.error(position, Message("the macrocell file is incomplete: it has no single root node"))
    is_used = np.zeros(len(nodes.levels), np.bool_)
    for first in range(0, len(is_used), _NODES_AT_ONCE):
        draft.work.check()
        some = slice(first, first + _NODES_AT_ONCE)
        is_used[nodes.children[some] * (nodes.levels[some, None] > 1)] = True  # at level 1 the children are states
    if not is_used[1:-1].all():
        draft.warn(position, "some nodes are not part of the root, so the file may have been cut short")


def _is_depth_first(nodes: _Nodes) -> bool:
    """Returns whether the levels rise only from a child to its parent, as in any start of a file that Golly wrote."""
    before_rises = np.flatnonzero(nodes.levels[2:] > nodes.levels[1:-1]) + 1
    return bool((nodes.children[before_rises + 1] == before_rises[:, None]).any(axis=1).all())


def _has_cells_outside_root(nodes: _Nodes, work: Work) -> bool:
    """Returns whether the last node lacks one of the file's 8x8 squares. If not, the other nodes are merely spare."""
    lowest = min(PICTURE_LEVEL, int(nodes.levels.max()))
    reached = np.array([len(nodes.levels) - 1])
    for _ in range(lowest, nodes.levels[-1]):
        work.check()
        reached = np.unique(nodes.children[reached])
    return not np.isin(np.flatnonzero(nodes.levels == lowest), reached).all()


def _assemble(nodes: _Nodes, work: Work) -> Pattern:
    """Renumbers the nodes level by level, as Pattern.from_levels wants them."""
    root_level = int(nodes.levels[-1])
    in_order = np.argsort(nodes.levels, kind="stable")
    ends = np.cumsum(np.bincount(nodes.levels))
    row_of = np.zeros(len(in_order), np.uint32)
    members, branches = [], []
    for level in range(1, root_level + 1):
        work.check()
        numbers = in_order[ends[level - 1] : ends[level]]
        row_of[numbers] = np.arange(1, len(numbers) + 1)
        members.append(np.concatenate([[0], numbers]))
        children = nodes.children.take(members[-1], axis=0)
        branches.append(children if level == 1 else row_of.take(children))

    squares = _squares_of_states(branches[0])
    for level in range(2, min(root_level, PICTURE_LEVEL) + 1):
        work.check()
        squares = _joined(squares, branches[level - 1], side=1 << (level - 1))
    if root_level >= PICTURE_LEVEL:
        squares[:, 0] |= nodes.pictures[members[PICTURE_LEVEL - 1]]
    root_as_leaf = np.array([[0, 0, 0, 0], [len(squares) - 1, 0, 0, 0]])
    work.check()
    bitmaps = _bitmaps(squares, branches[LEAF_LEVEL - 1] if root_level >= LEAF_LEVEL else root_as_leaf)
    work.check()
    half = 1 << (root_level - 1)
    return Pattern.from_levels(bitmaps, branches[LEAF_LEVEL:], -half, 1 - half)


# A square of level 3 or less is a uint64 for each plane, with the cell (x, y) at bit 8 * y + x.


def _squares_of_states(states: NDArray[np.integer]) -> NDArray[np.uint64]:
    planes = max(1, int(states.max()).bit_length())
    cells = ((np.arange(1 << planes)[:, None] >> np.arange(planes)) & 1).astype(np.uint64)
    return _joined(cells, states, side=1)


def _joined(squares: NDArray[np.uint64], children: NDArray[np.integer], side: int) -> NDArray[np.uint64]:
    joined: NDArray[np.uint64] = squares[children[:, 0]]
    for quadrant, shift in ((1, side), (2, 8 * side), (3, 9 * side)):
        joined |= squares[children[:, quadrant]] << np.uint64(shift)
    return joined


def _bitmaps(squares: NDArray[np.uint64], quarters: NDArray[np.integer]) -> NDArray[np.uint16]:
    planes = squares.shape[1]
    rows = squares.take(quarters, axis=0).view(np.uint8).reshape(-1, 2, 2, planes, 8)  # [leaf, south, east, plane, y]
    halves = rows[:, :, 0] | (rows[:, :, 1].astype(np.uint16) << 8)
    return np.ascontiguousarray(halves.swapaxes(1, 2), np.uint16).reshape(-1, planes, LEAF_SIDE)
