"""Walks a pattern's leaves in reading order, a few rows at a time, without copying it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.pattern.nodes import LEAF_LEVEL, ROW_BITS
from engine.pattern.tree import Tree
from engine.system.work import Work

MAX_SIDE_BITS = 60
_SQUARES_AT_ONCE = 1 << 15  # a single row may have more
_SPLITTING_BYTES = 256  # for each square, while its quarters are found and sorted


class Strip(NamedTuple):
    """Holds whole rows of occupied squares, sorted by y and then x. Their corners count from that of the box."""

    level: int
    ids: NDArray[np.uint32]  # of leaves, their rows in Tree.bitmaps
    xs: NDArray[Any]
    ys: NDArray[Any]


def strips_of_leaves(tree: Tree, box: Rect, work: Work) -> Iterator[Strip]:
    """Yields the leaves in strips. `box` must hold all the cells, and be less than 2**MAX_SIDE_BITS across."""
    xs, ys = np.array([[tree.x - box.x], [tree.y - box.y]], object)  # a small pattern can have a huge root
    pending = [Strip(tree.level, np.array([tree.root], np.uint32), xs, ys)] if tree.root else []
    while pending:
        strip = pending.pop()
        if strip.level <= MAX_SIDE_BITS:
            strip = strip._replace(xs=np.asarray(strip.xs, np.int64), ys=np.asarray(strip.ys, np.int64))
        if strip.level == LEAF_LEVEL:
            work.report(max(0, int(strip.ys[0])) / box.height)
            yield strip._replace(ids=strip.ids & np.uint32(ROW_BITS))
        else:
            work.check()
            work.require(len(strip.ids) * _SPLITTING_BYTES, "so long a row of cells")
            pending += _cut(_quarters(tree, strip))[::-1]


def _quarters(tree: Tree, strip: Strip) -> Strip:
    children = tree.nodes.take(strip.ids, axis=0)[:, :4]
    parents, quadrants = np.nonzero(children)
    half = 1 << (strip.level - 1)
    xs = strip.xs[parents] + (quadrants & 1).astype(strip.xs.dtype) * half
    ys = strip.ys[parents] + (quadrants >> 1).astype(strip.ys.dtype) * half
    order = np.argsort(ys, kind="stable")
    return Strip(strip.level - 1, children[parents, quadrants][order], xs[order], ys[order])


def _cut(strip: Strip) -> list[Strip]:
    starts = sorted(set(np.searchsorted(strip.ys, strip.ys[::_SQUARES_AT_ONCE]).tolist()))
    pieces = (slice(start, end) for start, end in pairwise([*starts, len(strip.ids)]))
    return [Strip(strip.level, strip.ids[piece], strip.xs[piece], strip.ys[piece]) for piece in pieces]
