"""Finds whether everything in a node moves one way, and which way that is.

A square of four leaves *drifts* on a heading if, after a period, its centre is what that heading's shift would bring
there. A larger node drifts on it if its nine windows do. By induction it is then only shifted, period after period,
as far as its result can tell.
"""

from engine.native import inline
from engine.native.pointers import Ids, Shorts, Words, view
from engine.pattern.nodes import LEAF_SIDE, PLANE_WORDS
from engine.steppers.hashlife.base_case.layout import RESULT_INSET
from engine.steppers.hashlife.frames import finish_batch, take_batch
from engine.steppers.hashlife.layout import BASE_LEVEL, StackFrame, Walker
from engine.steppers.hashlife.recursion import windows_of
from engine.steppers.hashlife.squares import copy_keys, evolve_leaves, join, leaf_words
from engine.steppers.streams.motion import DISPLACEMENTS, DRIFT_PERIOD, HEADING_COUNT
from engine.steppers.streams.questions import (
    AFTER_NINE_HEADINGS,
    ANY_STEP,
    NEXT_HEADINGS,
    ask,
    cut_subjects,
    key_headings,
    most_questions,
    subject_of,
)

LEAF_ROW = 0xFFFF


@inline
def row_of_four(walker: Walker, key: Ids, y: int) -> int:
    """Returns a row of 32 cells from the square that four leaves make."""
    leaves, within = key + 2 * (y // LEAF_SIDE), y % LEAF_SIDE
    west, east = view(Shorts, leaf_words(walker, leaves[0])), view(Shorts, leaf_words(walker, leaves[1]))
    return west[within] | (east[within] << LEAF_SIDE)


@inline
def drifts(walker: Walker, key: Ids, centre: Shorts, heading: int) -> bool:
    dx, dy = DISPLACEMENTS[heading]
    left, top, y = RESULT_INSET - dx, RESULT_INSET - dy, 0
    while y < LEAF_SIDE and centre[y] == (row_of_four(walker, key, top + y) >> left) & LEAF_ROW:
        y += 1
    return y == LEAF_SIDE


@inline
def headings_of_four(walker: Walker, key: Ids, centre: Words) -> int:
    """Returns a bit for each heading on which four leaves drift, given their centre a period later."""
    headings = 0
    for heading in range(HEADING_COUNT):
        headings |= drifts(walker, key, view(Shorts, centre), heading) << heading
    return headings


@inline
def headings_in(walker: Walker, answered: int) -> int:
    """Returns a bit for each heading on which the subject of this answered question drifts."""
    return ~walker.jump.nodes[answered].tally & ((1 << HEADING_COUNT) - 1)


@inline
def ask_for_headings(walker: Walker, frame: StackFrame, level: int, ids: Ids, count: int) -> None:
    """Replaces nodes with the questions about them, which become the frame's last ids."""
    for i in range(count):
        key_headings(walker.keys + 4 * i, ids[i])
    join(walker, walker.keys, count, ids)
    frame.top = ids + count
    ask(walker, level, NEXT_HEADINGS, ANY_STEP, ids, count)


@inline
def test_leaves(walker: Walker, frame: StackFrame) -> None:
    nodes, subjects = walker.jump.nodes, frame.top
    for i in range(frame.size):
        subjects[i] = subject_of(nodes[frame.batch[i]])
    copy_keys(walker, subjects, frame.size, walker.keys)
    evolve_leaves(walker, frame.size, DRIFT_PERIOD)
    for i in range(frame.size):
        centre = walker.base_case.bitmaps + i * PLANE_WORDS
        nodes[frame.batch[i]].tally = ~headings_of_four(walker, walker.keys + 4 * i, centre)


@inline
def combine_windows(walker: Walker, frame: StackFrame) -> None:
    nodes, windows = walker.jump.nodes, windows_of(frame)
    for i in range(frame.size):
        ruled_out = 0
        for window in range(9):
            ruled_out |= nodes[windows[9 * i + window]].tally
        nodes[frame.batch[i]].tally = ruled_out


@inline
def take_headings_pass(walker: Walker, frame: StackFrame) -> None:
    if frame.phase == AFTER_NINE_HEADINGS:
        combine_windows(walker, frame)
        finish_batch(walker, frame, NEXT_HEADINGS)
    elif not take_batch(walker, frame, most_questions(walker)):
        return
    elif frame.level == BASE_LEVEL:
        test_leaves(walker, frame)
        finish_batch(walker, frame, NEXT_HEADINGS)
    else:
        cut_subjects(walker, frame, windows_of(frame))
        frame.phase = AFTER_NINE_HEADINGS
        ask_for_headings(walker, frame, frame.level - 1, windows_of(frame), 9 * frame.size)
