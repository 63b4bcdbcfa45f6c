"""Finds which lanes the cells of a drifting node ever use.

Lanes are counted from a corner of the node. They are kept as up to eight *bands*, each its first lane and one more than
its last, in the 32-bit items of two leaves. Unused bands are zeros, and come last. With more streams than that, a band
covers several and the space between them, so the bands may hold too many lanes, but never too few.

A drifting node repeats itself each period, along its lanes. So the lanes of its first period are all that it has.
"""

from engine.native import inline
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, Shorts, Words, view
from engine.pattern.nodes import LEAF_SIDE, PLANE_WORDS
from engine.steppers.hashlife.base_case.layout import RESULT_INSET
from engine.steppers.hashlife.frames import finish_batch, take_batch
from engine.steppers.hashlife.layout import BASE_LEVEL, StackFrame, Walker
from engine.steppers.hashlife.recursion import windows_of
from engine.steppers.hashlife.squares import evolve_leaves, join, leaf_words, make_leaves
from engine.steppers.streams.headings import row_of_four
from engine.steppers.streams.motion import ACROSS, CLEARANCES, DRIFT_PERIOD, FALLING, RISING
from engine.steppers.streams.questions import (
    AFTER_NINE_LANES,
    ANY_STEP,
    NEXT_LANES,
    ask,
    axis_of,
    cut_subjects,
    key_lanes,
    most_questions,
    subject_of,
)

HIGHEST_LEVEL = 30  # the largest node whose lanes can be numbered in 32 bits
MOST_BANDS, BANDS_A_LEAF = 8, 4
NARROWEST_GAP = 8  # between bands; no stream would fit in less
BASE_SIDE = 2 * LEAF_SIDE


@inline
def lane_of(axis: int, x: int, y: int, side: int) -> int:
    """Returns the lane of the cell (x, y) in a square of this side."""
    if axis == FALLING:
        return x + (side - y)
    if axis == RISING:
        return x + y
    return y if axis == ACROSS else x


# ---- Bands


@inline
def gap_between(band: Ids, first: int, end: int) -> int:
    """Returns the number of lanes that lie between two bands. It is negative if they overlap."""
    return max(first - band[1], band[0] - end)


@inline
def add_band(bands: Ids, first: int, end: int) -> None:
    """Adds a band, or merges it into the nearest one if that is very near or there is no room for another."""
    used, nearest = 0, bands
    while used < MOST_BANDS and bands[2 * used + 1]:
        if gap_between(bands + 2 * used, first, end) < gap_between(nearest, first, end):
            nearest = bands + 2 * used
        used += 1
    if used == MOST_BANDS or (used and gap_between(nearest, first, end) < NARROWEST_GAP):
        nearest[0], nearest[1] = min(nearest[0], first), max(nearest[1], end)
    else:
        bands[2 * used], bands[2 * used + 1] = first, end


@inline
def band_in(walker: Walker, answered: int, number: int) -> Ids:
    leaf = walker.jump.nodes[answered].memos[number // BANDS_A_LEAF]
    return view(Ids, leaf_words(walker, leaf)) + 2 * (number % BANDS_A_LEAF)


@inline
def count_bands(walker: Walker, answered: int) -> int:
    used = 0
    while used < MOST_BANDS and band_in(walker, answered, used)[1]:
        used += 1
    return used


@inline
def are_clear(walker: Walker, one: int, other: int) -> bool:
    """Returns whether the subjects of two answered questions about one axis keep out of each other's reach."""
    clearance = CLEARANCES[axis_of(walker.jump.nodes[one])]
    for i in range(count_bands(walker, one)):
        band = band_in(walker, one, i)
        for j in range(count_bands(walker, other)):
            if gap_between(band_in(walker, other, j), band[0], band[1]) + 1 < clearance:
                return False
    return True


# ---- Four leaves


@inline
def add_row(bands: Ids, axis: int, cells: int, y: int, generation: int) -> None:
    """Adds the lanes of one row of four leaves. It counts only the cells that nothing from outside can have reached."""
    if generation <= y < BASE_SIDE - generation:
        cells &= (1 << (BASE_SIDE - generation)) - (1 << generation)
        while cells:
            lane = lane_of(axis, lowest_bit(cells), y, BASE_SIDE)
            add_band(bands, lane, lane + 1)
            cells &= cells - 1  # drops the lowest bit


@inline
def key_nine_around(keys: Ids, four: Ids) -> None:
    """Writes the keys of nine squares whose centres cover these four leaves and half a leaf of empty space around."""
    for window in range(9):
        for quadrant in range(4):
            column, row = window % 3 + quadrant % 2 - 1, window // 3 + quadrant // 2 - 1
            keys[4 * window + quadrant] = four[2 * row + column] if 0 <= column < 2 and 0 <= row < 2 else 0


@inline
def trace_leaves(walker: Walker, four: Ids, axis: int, bands: Ids) -> None:
    for y in range(BASE_SIDE):
        add_row(bands, axis, row_of_four(walker, four, y), y, 0)
    key_nine_around(walker.keys, four)
    for generation in range(1, DRIFT_PERIOD):
        evolve_leaves(walker, 9, generation)
        for window in range(9):
            centre = view(Shorts, walker.base_case.bitmaps + window * PLANE_WORDS)
            for y in range(LEAF_SIDE):
                cells = (centre[y] << (LEAF_SIDE * (window % 3))) >> RESULT_INSET
                add_row(bands, axis, cells, y + LEAF_SIDE * (window // 3) - RESULT_INSET, generation)


# ---- The recursion


@inline
def gather_windows(walker: Walker, nine: Ids, level: int, axis: int, bands: Ids) -> None:
    quarter = 1 << (level - 2)
    for window in range(9):
        offset = quarter * lane_of(axis, window % 3, window // 3, 2)
        for number in range(count_bands(walker, nine[window])):
            band = band_in(walker, nine[window], number)
            add_band(bands, band[0] + offset, band[1] + offset)


@inline
def answer_batch(walker: Walker, frame: StackFrame) -> None:
    nodes, all_bands = walker.jump.nodes, frame.top
    leaves = all_bands + 2 * MOST_BANDS * frame.size
    for i in range(frame.size):
        question, bands = nodes[frame.batch[i]], all_bands + 2 * MOST_BANDS * i
        for item in range(2 * MOST_BANDS):
            bands[item] = 0
        if frame.level == BASE_LEVEL:
            trace_leaves(walker, nodes[subject_of(question)].children, axis_of(question), bands)
        else:
            gather_windows(walker, windows_of(frame) + 9 * i, frame.level, axis_of(question), bands)
    make_leaves(walker, view(Words, all_bands), 2 * frame.size, leaves)
    for i in range(frame.size):
        memos = nodes[frame.batch[i]].memos
        memos[0], memos[1] = leaves[2 * i], leaves[2 * i + 1]
    finish_batch(walker, frame, NEXT_LANES)


@inline
def ask_for_lanes(walker: Walker, frame: StackFrame, level: int, questions: Ids, count: int) -> None:
    """Makes the questions whose keys are in `walker.keys`, which become the frame's last ids."""
    join(walker, walker.keys, count, questions)
    frame.top = questions + count
    ask(walker, level, NEXT_LANES, ANY_STEP, questions, count)


@inline
def ask_about_windows(walker: Walker, frame: StackFrame) -> None:
    windows = windows_of(frame)
    cut_subjects(walker, frame, windows)
    for i in range(9 * frame.size):
        key_lanes(walker.keys + 4 * i, windows[i], axis_of(walker.jump.nodes[frame.batch[i // 9]]))
    frame.phase = AFTER_NINE_LANES
    ask_for_lanes(walker, frame, frame.level - 1, windows, 9 * frame.size)


@inline
def take_lanes_pass(walker: Walker, frame: StackFrame) -> None:
    if frame.phase == NEXT_LANES and not take_batch(walker, frame, most_questions(walker)):
        return
    if frame.phase == NEXT_LANES and frame.level > BASE_LEVEL:
        ask_about_windows(walker, frame)
    else:
        answer_batch(walker, frame)
