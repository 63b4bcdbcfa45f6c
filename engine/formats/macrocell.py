"""Reads macrocell files, whose lines are the nodes of a shared quadtree."""

import numpy as np
from numpy.typing import NDArray

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.draft import Draft
from engine.formats.macrocell_parser import PICTURE_LEVEL, Fault, Nodes, count_lines, read_nodes
from engine.pattern import Pattern

_LEAF_LEVEL = 4
_REASONS = {
    Fault.LEAF_TOO_WIDE: "a leaf's row is wider than 8 cells",
    Fault.LEAF_TOO_TALL: "a leaf has more than 8 rows",
    Fault.NOT_FIVE_NUMBERS: "a node needs five numbers: its level and its four children",
    Fault.UNDEFINED_CHILD: "the node refers to node {}, which is not yet defined",
    Fault.CHILD_OF_WRONG_LEVEL: "the node refers to node {}, which is not one level below it",
}


def read(draft: Draft) -> Pattern:
    text = draft.text
    draft.take_titles()
    start = text.line_end(draft.marker)
    has_timeline = _read_hash_lines(draft, start)
    characters = np.frombuffer(text.data, np.uint8)
    count = count_lines(characters, start, text.end)
    if count > limits.MAX_NODES:
        raise PatternError(limits.TOO_MANY_NODES)
    if not count:
        return Pattern.empty()
    nodes = Nodes.blank(count)
    fault, position, detail = read_nodes(characters, start, text.end, draft.states, nodes)
    if fault:
        raise _refusal(draft, Fault(fault), position, detail)
    if has_timeline:
        draft.warnings.append("the file's timeline was not kept: only its last pattern was opened")
    else:
        _check_root(draft, nodes, position)
    return _assemble(nodes)


def _read_hash_lines(draft: Draft, start: int) -> bool:
    """Returns whether the file has a timeline."""
    has_timeline = False
    for line in draft.text.take_lines(b"#", start, draft.text.end):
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


def _refusal(draft: Draft, fault: Fault, position: int, detail: int) -> PatternError:
    text = draft.text
    if fault is Fault.MISSING_STATE:
        return draft.bad_state(detail, position)
    if fault is Fault.UNKNOWN_SYMBOL:
        return text.error(position, f"unexpected character {text.character_at(position)!r} in a macrocell node")
    if fault is Fault.BAD_LEVEL:
        return text.error(position, limits.too_large("the node's side") if detail else "a node cannot have level 0")
    return text.error(position, _REASONS[fault].format(detail))


def _check_root(draft: Draft, nodes: Nodes, position: int) -> None:
    if nodes.levels[:-1].max() >= nodes.levels[-1]:
        raise draft.text.error(position, "the macrocell file is incomplete: it has no single root node")
    is_used = np.zeros(len(nodes.levels), np.bool_)
    is_used[nodes.children if nodes.levels[1:].min() > 1 else nodes.children[nodes.levels > 1]] = True
    if not is_used[1:-1].all():
        draft.warn(position, "some nodes are not part of the root, so the file may have been cut short")


def _assemble(nodes: Nodes) -> Pattern:
    """Renumbers the nodes level by level, as Pattern.from_layers wants them."""
    root_level = int(nodes.levels[-1])
    in_order = np.argsort(nodes.levels, kind="stable")
    ends = np.cumsum(np.bincount(nodes.levels))
    row_of = np.zeros(len(in_order), np.uint32)
    members, layers = [], []
    for level in range(1, root_level + 1):
        numbers = in_order[ends[level - 1] : ends[level]]
        row_of[numbers] = np.arange(1, len(numbers) + 1)
        members.append(np.concatenate([[0], numbers]))
        children = nodes.children.take(members[-1], axis=0)
        layers.append(children if level == 1 else row_of.take(children))

    squares = _squares_of_states(layers[0])
    for level in range(2, min(root_level, PICTURE_LEVEL) + 1):
        squares = _joined(squares, layers[level - 1], side=1 << level - 1)
    if root_level >= PICTURE_LEVEL:
        squares[:, 0] |= nodes.pictures.view(np.uint64)[members[PICTURE_LEVEL - 1]]
    quarters = (
        layers[_LEAF_LEVEL - 1] if root_level >= _LEAF_LEVEL else np.array([[0] * 4, [len(squares) - 1, 0, 0, 0]])
    )
    half = 1 << root_level - 1
    return Pattern.from_layers(_bitmaps(squares, quarters), layers[_LEAF_LEVEL:], -half, 1 - half)


# A square of level 3 or less is a uint64 for each plane, with the cell (x, y) at bit 8 * y + x.


def _squares_of_states(states: NDArray[np.integer]) -> NDArray[np.uint64]:
    planes = max(1, int(states.max()).bit_length())
    cells = (np.arange(1 << planes)[:, None] >> np.arange(planes) & 1).astype(np.uint64)
    return _joined(cells, states, side=1)


def _joined(squares: NDArray[np.uint64], children: NDArray[np.integer], side: int) -> NDArray[np.uint64]:
    joined: NDArray[np.uint64] = squares[children[:, 0]]
    for quadrant, shift in ((1, side), (2, 8 * side), (3, 9 * side)):
        joined |= squares[children[:, quadrant]] << np.uint64(shift)
    return joined


def _bitmaps(squares: NDArray[np.uint64], quarters: NDArray[np.integer]) -> NDArray[np.uint16]:
    planes = squares.shape[1]
    rows = squares.take(quarters, axis=0).view(np.uint8).reshape(-1, 2, 2, planes, 8)  # [leaf, south, east, plane, y]
    halves = rows[:, :, 0] | rows[:, :, 1].astype(np.uint16) << 8
    return np.ascontiguousarray(halves.swapaxes(1, 2), np.uint16).reshape(-1, planes, 16)
