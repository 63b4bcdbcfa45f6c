"""Holds the compiled loop that validates rows of cells and paints them into 16x16 leaves.

A run is an optional count and a symbol. The loop stops only between runs, so calling it again goes on from there.
"""

from enum import IntEnum

from engine.formats.readers.alphabets import Meaning, Symbol
from engine.formats.text import ERASED
from engine.native import inline, kernel
from engine.native.pointers import Bytes, Shorts, Struct, Words, view
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE

FAR = 1 << 60  # a cell at or past this is not painted
LONG_RUN = 1 << 20  # a run this long is listed rather than painted
RECENT_LEAVES = 1 << 14
_SATURATED = 2 * FAR  # counts and coordinates stop growing here, so that their sums cannot overflow
_NO_COUNT = -1
_NO_STATE = -1
_WITHIN_LEAF = LEAF_SIDE - 1
_ERASED = ERASED[0]


class PaintOutcome(IntEnum):
    READ = 0
    CANVAS_FULL = 1
    UNKNOWN_SYMBOL = 2
    DANGLING_COUNT = 3
    MISSING_STATE = 4
    TOO_MANY_CELLS = 5


class RecentLeaf(Struct):
    column: int
    row: int
    number: int  # 1 + its index in the canvas, or 0 while there is none


class LongRun(Struct):
    x: int
    y: int
    length: int
    state: int


class PaintedLeaves(Struct):
    """Holds leaves in the order of their first cell. With no planes it takes no paint, and serves to validate.

    `recent` remembers one leaf for each column, modulo its length. Rows come in order, so that nearly always finds
    the leaf; when it does not, the place is listed twice, and Pattern.from_leaves merges the two.
    """

    columns: Words
    rows: Words
    bitmaps: Shorts  # [leaf, plane, y]
    planes: int
    capacity: int
    leaves: int
    recent: RecentLeaf
    long_runs: LongRun
    long_run_count: int
    state_bits: int  # all the states that were met, ORed


class Cursor(Struct):
    """Holds a block of rows, and how far it has been read. After a fault, `position` is that of the cause."""

    text: Bytes
    start: int
    end: int
    alphabet: Meaning  # one for each byte
    states: int
    left: int  # where each row begins
    position: int
    x: int
    y: int
    room: int  # how many more live cells are allowed
    is_far: int  # whether a cell was left out for being FAR
    zero_count_at: int  # the place of a symbol whose count was 0, if there was one
    culprit: int  # the state that does not exist, or the count that is too large


@inline
def _leaf_at(canvas: PaintedLeaves, column: int, row: int) -> int:
    recent = canvas.recent[column & (RECENT_LEAVES - 1)]
    if not recent.number or recent.column != column or recent.row != row:
        canvas.columns[canvas.leaves], canvas.rows[canvas.leaves] = column, row
        canvas.leaves += 1
        recent.column, recent.row, recent.number = column, row, canvas.leaves
    return recent.number - 1


@inline
def _has_room_for(canvas: PaintedLeaves, length: int) -> bool:
    most_leaves = (length >> LEAF_LEVEL) + 2
    return canvas.leaves + most_leaves <= canvas.capacity


@inline
def _paint_run(canvas: PaintedLeaves, x: int, y: int, length: int, state: int) -> None:
    end, planes = x + length, canvas.planes
    while x < end:
        leaf = _leaf_at(canvas, x >> LEAF_LEVEL, y >> LEAF_LEVEL)
        width = min(end - x, LEAF_SIDE - (x & _WITHIN_LEAF))
        cells = ((1 << width) - 1) << (x & _WITHIN_LEAF)
        line = canvas.bitmaps + (leaf * planes * LEAF_SIDE + (y & _WITHIN_LEAF))
        for plane in range(planes):
            line[plane * LEAF_SIDE] |= cells * ((state >> plane) & 1)
        x += width


@inline
def _list_run(canvas: PaintedLeaves, x: int, y: int, length: int, state: int) -> None:
    run = canvas.long_runs[canvas.long_run_count]
    run.x, run.y, run.length, run.state = x, y, length, state
    canvas.long_run_count += 1


@inline
def _take_live_run(cursor: Cursor, canvas: PaintedLeaves, x: int, y: int, length: int, state: int) -> int:
    if state >= cursor.states:
        cursor.culprit = state
        return PaintOutcome.MISSING_STATE.value
    if length > cursor.room:
        cursor.culprit = length
        return PaintOutcome.TOO_MANY_CELLS.value
    if x >= FAR or y >= FAR:
        cursor.is_far = True
    elif length >= LONG_RUN:
        _list_run(canvas, x, y, length, state)
    elif canvas.planes:
        if not _has_room_for(canvas, length):
            return PaintOutcome.CANVAS_FULL.value
        _paint_run(canvas, x, y, length, state)
    cursor.room -= length
    canvas.state_bits |= state
    return PaintOutcome.READ.value


@inline
def _read_count(text: Bytes, alphabet: Meaning, position: int, end: int) -> tuple[int, int]:
    """Returns the count, which spaces and line breaks may split, and the place of the symbol after it."""
    count = _NO_COUNT
    while position < end:
        meaning = alphabet[text[position]]
        if meaning.symbol == Symbol.DIGIT:
            count = max(count, 0) * 10 + meaning.value if count < _SATURATED // 16 else _SATURATED
        elif meaning.symbol != Symbol.SPACE:
            break
        position += 1
    return count, position


@inline
def _skip_spaces(cursor: Cursor, position: int, direction: int) -> int:
    while position < cursor.end and cursor.alphabet[cursor.text[position]].symbol == Symbol.SPACE:
        position += direction
    return position


@inline
def _read_prefixed_state(cursor: Cursor, position: int) -> tuple[int, int]:
    """Returns the state that starts with the prefix at `position`, and the place of its last character."""
    prefix, capital_at = cursor.alphabet[cursor.text[position]], _skip_spaces(cursor, position + 1, 1)
    if capital_at < cursor.end:
        capital = cursor.alphabet[cursor.text[capital_at]]
        state = prefix.value + capital.value
        # Across a line break, the two belong together only if they make a state of the rule.
        if capital.symbol == Symbol.CAPITAL and (capital_at == position + 1 or state < cursor.states):
            return state, capital_at
    return (1 if prefix.symbol == Symbol.PREFIX_OR_ALIVE else _NO_STATE), position


@inline
def _ends_row(cursor: Cursor, symbol: int, position: int, x: int) -> bool:
    if symbol == Symbol.LINE_END:
        return position == cursor.start or cursor.text[position - 1] != _ERASED
    if symbol == Symbol.FILLED_LINE_END:
        return x != cursor.left
    return symbol == Symbol.ROW_END


@kernel
def paint_rows(cursor_address: int, canvas_address: int, characters: int) -> int:
    """Reads the runs that start within so many characters, and returns a PaintOutcome."""
    cursor, canvas = view(Cursor, cursor_address), view(PaintedLeaves, canvas_address)
    text, alphabet, end = cursor.text, cursor.alphabet, cursor.end
    position, x, y = cursor.position, cursor.x, cursor.y
    pause_at, outcome = min(end, position + characters), PaintOutcome.READ.value
    while position < pause_at:
        run_start = position
        count, position = _read_count(text, alphabet, position, end)
        if position == end:
            if count != _NO_COUNT:
                outcome, position = PaintOutcome.DANGLING_COUNT.value, _skip_spaces(cursor, end - 1, -1)
            break
        if count == 0:
            cursor.zero_count_at = position
        length, symbol, state = max(count, 1), alphabet[text[position]].symbol, alphabet[text[position]].value
        if symbol in (Symbol.PREFIX.value, Symbol.PREFIX_OR_ALIVE.value):
            state, position = _read_prefixed_state(cursor, position)
        if symbol >= Symbol.ROW_END:
            if _ends_row(cursor, symbol, position, x):
                x, y = cursor.left, min(y + length, _SATURATED)
        elif symbol == Symbol.UNKNOWN or state == _NO_STATE:
            outcome = PaintOutcome.UNKNOWN_SYMBOL.value
            break
        else:
            if state:
                outcome = _take_live_run(cursor, canvas, x, y, length, state)
                if outcome != PaintOutcome.READ:
                    position = run_start if outcome == PaintOutcome.CANVAS_FULL else position
                    break
            x = min(x + length, _SATURATED)
        position += 1
    cursor.position, cursor.x, cursor.y = position, x, y
    return outcome
