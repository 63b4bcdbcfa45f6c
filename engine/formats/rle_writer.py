"""Writes RLE."""

import numpy as np
from numpy.typing import NDArray

from engine.formats import limits
from engine.formats.catalogue import MACROCELL, RLE
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.errors import CannotHoldError
from engine.formats.spelling import NEWLINE, Bytes, digit_count, joined, put, put_number, spell
from engine.geometry import Rect
from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.pattern import Pattern
from engine.state import State

_LINE_WIDTH = 70
_MAX_SIDE_BITS = 60
_MAX_LEAVES = 1 << 25
_DEAD, _ALIVE, _DOT, _FIRST_CAPITAL, _FIRST_PREFIX, _ROW_END, _END = b"bo.Ap$!"

Token = tuple[int, int, int]  # count, prefix (0 for none) and letter


def write(state: State) -> memoryview:
    if too_much := obstacle(state.pattern):
        raise CannotHoldError(RLE, too_much, MACROCELL)
    bounds = state.pattern.bounds or Rect(0, 0, 0, 0)
    generation = f" Gen={state.generation}" if state.generation else ""
    head = encode_lines(
        [
            f"#CXRLE Pos={bounds.x},{bounds.y}{generation}",
            *hash_lines(state.comments, with_labels=True),
            f"x = {bounds.width}, y = {bounds.height}, rule = {state.rule}",
        ]
    )
    body = _body(state.pattern, bounds, is_multistate=state.rule.states > 2)
    if body is None or len(head) + len(body) > limits.MAX_TEXT_BYTES:
        raise CannotHoldError(RLE, f"a pattern of over {limits.MAX_TEXT_BYTES >> 20} MB of text", MACROCELL)
    return joined([head, body])


def obstacle(pattern: Pattern) -> str | None:
    """What about the pattern is too large to list run by run."""
    if pattern.population > limits.MAX_CELLS:
        return f"more than {limits.MAX_CELLS // 10**6} million cells"
    if pattern.bounds and max(pattern.bounds.width, pattern.bounds.height) >> _MAX_SIDE_BITS:
        return f"a pattern that is 2^{_MAX_SIDE_BITS} or more cells across"
    if pattern.population > _MAX_LEAVES and pattern.leaf_count > _MAX_LEAVES:
        return "so many scattered cells"
    return None


def _body(pattern: Pattern, bounds: Rect, is_multistate: bool) -> memoryview | None:
    if not pattern:
        return memoryview(b"!\n")
    if pattern.extent.width >> _MAX_SIDE_BITS:  # a small pattern can have a huge root
        pattern = pattern.aligned(bounds.x, bounds.y)
    leaves = pattern.leaves()
    order = np.lexsort((leaves.columns, leaves.rows))
    lefts = leaves.columns[order] * 16 + (leaves.x - bounds.x)
    tops = leaves.rows[order] * 16 + (leaves.y - bounds.y)
    bitmaps = leaves.bitmaps[order]
    return spell(lambda out: _spell_leaves(lefts, tops, bitmaps, is_multistate, out))


@inline
def _put_tokens(out: Bytes, size: int, line_start: int, tokens: tuple[Token, Token, Token]) -> tuple[int, int]:
    """Writes those whose count is not 0, each on a new line if need be. Returns the new size and line start."""
    for count, prefix, letter in tokens:
        if count:
            width = (digit_count(count) if count > 1 else 0) + (2 if prefix else 1)
            if size - line_start + width > _LINE_WIDTH:
                size = line_start = put(out, size, NEWLINE)
            if count > 1:
                size = put_number(out, size, count)
            if prefix:
                size = put(out, size, prefix)
            size = put(out, size, letter)
    return size, line_start


@inline
def _cells(count: int, state: int, is_multistate: bool) -> Token:
    if state == 0:
        return count, 0, _DOT if is_multistate else _DEAD
    prefix = _FIRST_PREFIX + (state - 25) // 24 if state > 24 else 0
    return count, prefix, _FIRST_CAPITAL + (state - 1) % 24 if is_multistate else _ALIVE


@inline
def _mark(count: int, letter: int) -> Token:
    return count, 0, letter


@kernel
def _spell_leaves(
    lefts: NDArray[np.int64], tops: NDArray[np.int64], bitmaps: NDArray[np.uint16], is_multistate: bool, out: Bytes
) -> int:
    """The leaves come sorted by row, then column. A run is written once the cell that ends it is seen."""
    size = line_start = first = last = 0
    run_end = run_y = run_length = run_state = 0
    while first < len(tops):
        while last < len(tops) and tops[last] == tops[first]:
            last += 1
        for line in range(16):
            y = tops[first] + line
            for leaf in range(first, last):
                live = 0
                for plane in range(bitmaps.shape[1]):
                    live |= int(bitmaps[leaf, plane, line])
                while live:
                    bit, state = lowest_bit(live), 0
                    live &= live - 1
                    for plane in range(bitmaps.shape[1]):
                        state |= (int(bitmaps[leaf, plane, line]) >> bit & 1) << plane
                    x = lefts[leaf] + bit
                    if x != run_end or y != run_y or state != run_state:
                        run = _cells(run_length, run_state, is_multistate)
                        gap = _cells(x - run_end if y == run_y else x, 0, is_multistate)
                        size, line_start = _put_tokens(out, size, line_start, (run, _mark(y - run_y, _ROW_END), gap))
                        run_y, run_length, run_state = y, 0, state
                    run_end, run_length = x + 1, run_length + 1
        first = last
    run = _cells(run_length, run_state, is_multistate)
    size, line_start = _put_tokens(out, size, line_start, (run, _mark(0, _ROW_END), _mark(1, _END)))
    return put(out, size, NEWLINE)
