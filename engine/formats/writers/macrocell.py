"""Writes macrocell files, a page at a time."""

from collections.abc import Iterator
from typing import Any

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.rule_files import rule_file_as_comments
from engine.formats.writers.macrocell_walk import OpenSquare, Walk, take_steps
from engine.formats.writers.node_memo import GrowingMemo
from engine.formats.writers.spelling import Printer
from engine.geometry import Rect
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE
from engine.pattern.tree import Tree
from engine.shows.files import for_resuming
from engine.state import State
from engine.system.work import Work

_STEPS_AT_ONCE = 1 << 15
_PROGRESS_LEVELS = 12


def write(state: State, work: Work) -> Iterator[bytes]:
    generation = [f"#G {state.generation}"] if state.generation else []
    comments = for_resuming(state.comments)
    yield encode_lines(["[M2] (Glidery)", f"#R {state.rule}", *generation, *hash_lines(comments)])
    yield rule_file_as_comments(state.rule)
    if state.pattern.bounds:
        # Golly takes 8x8 pictures only under the two-state rules that it has built in.
        transition = state.rule.transition
        as_pictures = transition.two_state_base is transition and not transition.rule_file
        yield from _nodes(state.pattern, _root_over(state.pattern.bounds), as_pictures, work)


def _root_over(bounds: Rect) -> Rect:
    """Returns the root's square. The format fixes where that lies: its south-east quarter starts at (0, 1)."""
    reach = max(-bounds.x, 1 - bounds.y, bounds.right, bounds.bottom - 1, LEAF_SIDE)
    half = 1 << (reach - 1).bit_length()
    return Rect(-half, 1 - half, 2 * half, 2 * half)


def _nodes(pattern: Pattern, root: Rect, as_pictures: bool, work: Work) -> Iterator[bytes]:
    tree, printer, memo = pattern.tree, Printer(), GrowingMemo(work.resources.memory // 2)
    root_level = root.width.bit_length() - 1
    frames = _frames(tree, root, max(root_level, tree.level))
    walk = Walk.new(
        page=printer.address,
        memo=memo.address,
        nodes=address_of(tree.nodes),
        bitmaps=address_of(tree.bitmaps),
        planes=pattern.planes,
        tree_level=tree.level,
        leaf_x=(root.x - tree.x) % LEAF_SIDE,
        leaf_y=(root.y - tree.y) % LEAF_SIDE,
        as_pictures=as_pictures,
        frames=address_of(frames),
        root_level=root_level,
        level=len(frames) - 1,
    )
    while walk.level:
        work.report(_share_done(frames[walk.level : root_level + 1]))
        memo.make_room()
        take_steps(address_of(walk), _STEPS_AT_ONCE)
        if walk.written > limits.MAX_NODES:
            raise PatternError(limits.TOO_LARGE_FOR_MACROCELL)
        yield printer.take()


def _frames(tree: Tree, root: Rect, top_level: int) -> Any:
    """Returns the walk's frames. If the pattern's root is the larger, north-west quadrants lead down to the file's."""
    frames = (OpenSquare.LAYOUT * (top_level + 1))()
    dx, dy = root.x - tree.x, root.y - tree.y
    for level in range(LEAF_LEVEL, top_level + 1):
        frame, side = frames[level], 1 << level
        frame.x_bit, frame.y_bit = dx % side >= side // 2, dy % side >= side // 2
        frame.straddles_x, frame.straddles_y = dx % side != 0, dy % side != 0
    is_east, is_south = dx < 0, dy < 0
    frames[top_level].block[2 * is_south + is_east] = tree.root
    return frames


def _share_done(open_frames: list[Any]) -> float:
    """Returns the share of the area that has been written, which is only a guess at the work."""
    highest_first = open_frames[::-1][:_PROGRESS_LEVELS]
    return min(1.0, sum(frame.quadrant / 4 ** (depth + 1) for depth, frame in enumerate(highest_first)))
