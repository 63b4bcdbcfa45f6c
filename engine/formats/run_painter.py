"""The compiled loop that validates rows of cells and paints them into 16x16 leaves."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.formats.alphabets import SYMBOL_SHIFT, VALUE_MASK, Alphabet, Symbol
from engine.formats.text import ERASED
from engine.native import inline, kernel

Bytes = NDArray[np.uint8]

FAR = 1 << 60  # a cell at or past this is not painted, and counts stop growing at twice this
LONG_RUN = 1 << 20  # a run this long is listed rather than painted
_ERASED = ERASED[0]
_RECENT_SLOTS = 1 << 14

_TALLY = np.dtype(
    [(name, np.int64) for name in ("cells", "leaves", "long_runs", "state_bits", "is_far", "zero_count_at")]
)


class Fault(IntEnum):
    NONE = 0
    UNKNOWN_SYMBOL = 1
    DANGLING_COUNT = 2
    MISSING_STATE = 3
    TOO_MANY_CELLS = 4


class Canvas(NamedTuple):
    """Leaves in the order of their first cell. Painting counts the leaves and planes that do not fit, and goes on.

    `recent` remembers one leaf for each column, modulo its length. Rows come in order, so that nearly always finds
    the leaf; when it does not, the place is listed twice, and Pattern.from_leaves merges the two.
    """

    columns: NDArray[np.int64]
    rows: NDArray[np.int64]
    bitmaps: NDArray[np.uint16]
    recent: NDArray[np.int64]  # [slot]: column, row, 1 + the leaf's index
    long_runs: NDArray[np.int64]  # [run]: x, y, length, state
    tally: NDArray[Any]  # one _TALLY

    @classmethod
    def blank(cls, leaves: int, planes: int, max_cells: int) -> "Canvas":
        return cls(
            np.empty(leaves, np.int64),
            np.empty(leaves, np.int64),
            np.zeros((leaves, planes, 16), np.uint16),
            np.zeros((_RECENT_SLOTS, 3), np.int64),
            np.empty((max_cells // LONG_RUN, 4), np.int64),
            np.zeros(1, _TALLY),
        )


@inline
def _paint_run(canvas: Canvas, x: int, y: int, length: int, state: int) -> None:
    tally, row, end = canvas.tally[0], y >> 4, x + length
    while x < end:
        column = x >> 4
        slot = column & (_RECENT_SLOTS - 1)
        leaf = canvas.recent[slot, 2] - 1
        if leaf < 0 or canvas.recent[slot, 0] != column or canvas.recent[slot, 1] != row:
            leaf = tally["leaves"]
            tally["leaves"] = leaf + 1
            canvas.recent[slot, 0], canvas.recent[slot, 1], canvas.recent[slot, 2] = column, row, leaf + 1
        width = min(end - x, 16 - (x & 15))
        if leaf < len(canvas.columns):
            canvas.columns[leaf], canvas.rows[leaf] = column, row
            bits = ((1 << width) - 1) << (x & 15)
            for plane in range(canvas.bitmaps.shape[1]):
                canvas.bitmaps[leaf, plane, y & 15] |= bits * (state >> plane & 1)
        x += width


@inline
def _capital_after(text: Bytes, position: int, end: int, alphabet: Alphabet) -> int:
    """Where the next visible character is, if it is a capital; else 0."""
    position += 1
    while position < end and alphabet[text[position]] >> SYMBOL_SHIFT == Symbol.SPACE:
        position += 1
    return position if position < end and alphabet[text[position]] >> SYMBOL_SHIFT == Symbol.CAPITAL else 0


@kernel
def paint_rows(
    canvas: Canvas, text: Bytes, start: int, end: int, left: int, top: int, alphabet: Alphabet, states: int, room: int
) -> tuple[int, int, int]:
    """Paints text[start:end] from (left, top), up to `room` cells in all. Returns a Fault, its place and a detail."""
    tally = canvas.tally[0]
    x, y, count, count_at, position = left, top, 0, -1, start - 1
    while position + 1 < end:
        position += 1
        symbol, value = alphabet[text[position]] >> SYMBOL_SHIFT, alphabet[text[position]] & VALUE_MASK
        if symbol == Symbol.DIGIT:
            count = count * 10 + value if count < FAR >> 3 else 2 * FAR
            count_at = position
            continue
        if symbol == Symbol.SPACE:
            continue
        if count_at >= 0 and count == 0:
            tally["zero_count_at"] = count_at + 1
        length, count, count_at = max(count, 1), 0, -1

        if symbol >= Symbol.ROW_END:
            was_comment = symbol == Symbol.LINE_END and position > start and text[position - 1] == _ERASED
            if not was_comment and not (symbol == Symbol.FILLED_LINE_END and x == left):
                x, y = left, min(y + length, 2 * FAR)
            continue
        if symbol >= Symbol.PREFIX:
            capital_at = _capital_after(text, position, end, alphabet)
            state = value + (alphabet[text[capital_at]] & VALUE_MASK)
            if capital_at and (capital_at == position + 1 or state < states):
                position, value = capital_at, state
            elif symbol == Symbol.PREFIX_OR_ALIVE:
                value = 1
            else:
                symbol = Symbol.UNKNOWN.value
        if symbol == Symbol.UNKNOWN:
            return Fault.UNKNOWN_SYMBOL.value, position, 0

        if value:
            if value >= states:
                return Fault.MISSING_STATE.value, position, value
            tally["cells"] += length
            tally["state_bits"] |= value
            if tally["cells"] > room:
                return Fault.TOO_MANY_CELLS.value, position, length
            if x >= FAR or y >= FAR:
                tally["is_far"] = 1
            elif length >= LONG_RUN:
                run, listed = tally["long_runs"], canvas.long_runs
                listed[run, 0], listed[run, 1], listed[run, 2], listed[run, 3] = x, y, length, value
                tally["long_runs"] = run + 1
            else:
                _paint_run(canvas, x, y, length, value)
        x = min(x + length, 2 * FAR)
    return (Fault.DANGLING_COUNT.value if count_at >= 0 else Fault.NONE.value), count_at, 0
