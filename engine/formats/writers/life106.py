"""Writes Life 1.06: the coordinates of each live cell, one pair a line."""

from collections.abc import Iterator

import numpy as np

from engine.formats import limits, scripts
from engine.formats.catalogue import LIFE_106, RLE
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.errors import CannotHoldError
from engine.formats.writers.spelling import number_lines
from engine.formats.writers.strips import MAX_SIDE_BITS, strips_of_leaves
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.pattern.levels import unpack
from engine.state import State
from engine.system.work import Work

_LEAVES_AT_ONCE = 1 << 8


def write(state: State, work: Work) -> Iterator[bytes]:
    comments = scripts.written(state, None, work)
    head = encode_lines(["#Life 1.06", *hash_lines(comments, tag="D")])
    if not (bounds := state.pattern.bounds):
        yield head
        return
    corners = (bounds.x, bounds.y, bounds.right - 1, bounds.bottom - 1)
    longest_line = 2 * max(len(str(coordinate)) + 1 for coordinate in corners)
    if len(head) + state.pattern.population * longest_line > limits.MAX_TEXT_BYTES:
        raise CannotHoldError(LIFE_106, f"a list of over {limits.MAX_TEXT_BYTES >> 20} MB", RLE)
    yield head
    is_near = max(map(abs, (*corners, bounds.width, bounds.height))).bit_length() <= MAX_SIDE_BITS
    yield from _near_lines(state.pattern, bounds, work) if is_near else _far_lines(state.pattern, work)


def _near_lines(pattern: Pattern, bounds: Rect, work: Work) -> Iterator[bytes]:
    for strip in strips_of_leaves(pattern.tree, bounds, work):
        for first in range(0, len(strip.ids), _LEAVES_AT_ONCE):
            leaf, y, x = np.nonzero(unpack(pattern.tree.bitmaps[strip.ids[first : first + _LEAVES_AT_ONCE]]))
            xs, ys = bounds.x + strip.xs[first + leaf] + x, bounds.y + strip.ys[first + leaf] + y
            yield number_lines(np.stack([xs, ys], axis=1)[np.lexsort((xs, ys))])


def _far_lines(pattern: Pattern, work: Work) -> Iterator[bytes]:
    for count, (x, y, _) in enumerate(pattern.cells()):
        work.report(count / pattern.population)
        yield b"%d %d\n" % (x, y)
