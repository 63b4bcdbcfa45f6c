"""Holds set operations on two squares of one arena. Only the distinct pairs of occupied squares cost anything."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.native.rowset import distinct
from engine.pattern.arena import Arena
from engine.pattern.levels import Bitmaps
from engine.pattern.nodes import LEAF_LEVEL, ROW_BITS


class Operation(NamedTuple):
    """Says whether to keep the cells that only the first or only the second has, and what to do where both have one."""

    first_alone: bool
    second_alone: bool
    both: Callable[[Bitmaps, Bitmaps], Bitmaps]


OVERLAY = Operation(True, True, lambda first, second: second)
INTERSECT = Operation(False, False, lambda first, second: first)
SUBTRACT = Operation(True, False, lambda first, second: np.zeros_like(first))
TOGGLE = Operation(True, True, lambda first, second: np.zeros_like(first))


def combine(arena: Arena, operation: Operation, first: int, second: int, level: int) -> int:
    pairs, descent = np.array([[first, second]], np.int64), []
    for here in range(level, LEAF_LEVEL, -1):
        firsts, seconds = pairs.T
        known = firsts * (operation.first_alone & (seconds == 0)) + seconds * (operation.second_alone & (firsts == 0))
        is_open = (firsts != 0) & (seconds != 0)
        if not operation.second_alone:  # a solid mask, as inside a selection, settles the whole square
            is_covered = is_open & (seconds == arena.solid(here))
            known += firsts * (is_covered & (operation is INTERSECT))
            is_open &= ~is_covered
        below = arena.nodes[pairs[is_open], :4].swapaxes(1, 2).reshape(-1, 2).astype(np.int64)
        pairs, places = distinct(below)
        descent.append((known, is_open, places))
    ids = arena.add_leaves(_combine_bitmaps(operation, *arena.bitmaps[pairs.T & ROW_BITS]))
    for known, is_open, places in reversed(descent):
        known[is_open] = arena.add_nodes(ids[places].reshape(-1, 4))
        ids = known.astype(np.uint32)
    return int(ids[0])


def _combine_bitmaps(operation: Operation, first: Bitmaps, second: Bitmaps) -> Bitmaps:
    in_first, in_second = (np.bitwise_or.reduce(bitmaps, axis=1, keepdims=True) for bitmaps in (first, second))
    result: Bitmaps = operation.both(first, second) & in_first & in_second
    if operation.first_alone:
        result |= first & ~in_second
    if operation.second_alone:
        result |= second & ~in_first
    return result
