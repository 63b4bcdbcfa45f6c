"""Holds the StreamLife recursion, after Adam P. Goucher's published method.

Two streams that pass each other make a new square at every step, since each offset between them is new. So the cells
are kept in two *subsets*: spaceships that go backward, and the rest. A square is a *pair* of nodes, one of each subset.
If both drift along one axis, on lanes that are clear of each other, the pair is *apart*, and HashLife gives each
subset's result by itself. Otherwise the recursion is HashLife's, on pairs. At the bottom the subsets are merged and
evolved together, and the result is put in the subset that suits it. That choice affects only the speed.

On the stack, a batch is followed by what it has asked for: two ids for each pair, or its nine and then its four.
"""

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, view
from engine.pattern.nodes import PLANE_WORDS
from engine.steppers.hashlife.frames import find_room, finish_batch, publish, reason_to_stop, take_batch, top_frame
from engine.steppers.hashlife.layout import BASE_LEVEL, GOING_ON, OUT_OF_ROWS, StackFrame, Walker
from engine.steppers.hashlife.recursion import (
    ask_for_results,
    base_generations,
    four_of,
    is_full_speed,
    memo_of,
    skip_second_half,
    windows_of,
)
from engine.steppers.hashlife.recursion import take_pass as take_hashlife_pass
from engine.steppers.hashlife.roots import fit_roots, land
from engine.steppers.hashlife.squares import cut_nine, evolve_leaves, join, key_four, leaf_words, make_leaves
from engine.steppers.streams.headings import ask_for_headings, headings_in, headings_of_four, take_headings_pass
from engine.steppers.streams.lanes import HIGHEST_LEVEL, are_clear, ask_for_lanes, take_lanes_pass
from engine.steppers.streams.motion import BACKWARD_HEADINGS, DRIFT_PERIOD, FORWARD_HEADINGS
from engine.steppers.streams.questions import (
    AFTER_APART,
    AFTER_FOUR_PAIRS,
    AFTER_HEADINGS,
    AFTER_LANES,
    AFTER_NINE_PAIRS,
    NEXT_HEADINGS,
    NEXT_LANES,
    NEXT_PAIRS,
    ask,
    key_lanes,
    key_pair,
    most_questions,
)

REST, BACKWARD = range(2)  # the subsets: the places of a pair's nodes in its key, and of its result in its memos
SUBSETS = 2


@inline
def subsets_of(walker: Walker, pair: int) -> Ids:
    return walker.jump.nodes[pair].children


@inline
def ask_for_pairs(walker: Walker, level: int, rest: Ids, backward: Ids, count: int, pairs: Ids) -> None:
    """Pairs the nodes of two lists, and asks for the pairs' results. `pairs` must be the last ids on the stack."""
    for i in range(count):
        key_pair(walker.keys + 4 * i, rest[i], backward[i])
    join(walker, walker.keys, count, pairs)
    ask(walker, level, NEXT_PAIRS, min(walker.jump.step, level - 2) + 1, pairs, count)


@inline
def remember(walker: Walker, pair: int, rest: int, backward: int) -> None:
    memos = walker.jump.nodes[pair].memos
    memos[REST], memos[BACKWARD] = rest, backward


# ---- Finding the pairs that are apart. Each test keeps its candidates at the end of the batch, and asks about
# both subsets of each, from the last backwards.


@inline
def promote(frame: StackFrame, place: int, kept: int) -> None:
    """Moves a pair to just before the `kept` that are at the end of the batch."""
    batch, target = frame.batch, frame.size - 1 - kept
    batch[place], batch[target] = batch[target], batch[place]


@inline
def ask_headings_of_mixed(walker: Walker, frame: StackFrame) -> None:
    """Asks for the headings of the pairs that have cells in both subsets. The other pairs have nothing to gain."""
    asked, kept = windows_of(frame), 0
    for place in range(frame.size - 1, -1, -1):
        subsets = subsets_of(walker, frame.batch[place])
        if subsets[REST] and subsets[BACKWARD] and frame.level <= HIGHEST_LEVEL:
            asked[2 * kept], asked[2 * kept + 1] = subsets[REST], subsets[BACKWARD]
            promote(frame, place, kept)
            kept += 1
    frame.phase, frame.candidates = AFTER_HEADINGS, kept
    if kept:
        ask_for_headings(walker, frame, frame.level, asked, SUBSETS * kept)


@inline
def axes_among(headings: int) -> int:
    """Returns the axes of these headings, each as the bit of its forward heading."""
    return (headings | (headings >> 1)) & FORWARD_HEADINGS


@inline
def ask_lanes_of_parallel(walker: Walker, frame: StackFrame) -> None:
    asked, kept = windows_of(frame), 0
    for i in range(frame.candidates):
        place = frame.size - 1 - i
        axes = axes_among(headings_in(walker, asked[2 * i])) & axes_among(headings_in(walker, asked[2 * i + 1]))
        if axes:
            subsets, axis = subsets_of(walker, frame.batch[place]), lowest_bit(axes) // 2
            for subset in range(SUBSETS):
                key_lanes(walker.keys + 4 * (2 * kept + subset), subsets[subset], axis)
            promote(frame, place, kept)
            kept += 1
    frame.phase, frame.candidates, frame.top = AFTER_LANES, kept, asked
    if kept:
        ask_for_lanes(walker, frame, frame.level, asked, SUBSETS * kept)


@inline
def ask_results_of_apart(walker: Walker, frame: StackFrame) -> None:
    asked, kept = windows_of(frame), 0
    for i in range(frame.candidates):
        place = frame.size - 1 - i
        if are_clear(walker, asked[2 * i], asked[2 * i + 1]):
            subsets = subsets_of(walker, frame.batch[place])
            asked[2 * kept], asked[2 * kept + 1] = subsets[REST], subsets[BACKWARD]
            promote(frame, place, kept)
            kept += 1
    frame.phase, frame.candidates, frame.top = AFTER_APART, kept, asked + SUBSETS * kept
    if kept:
        ask_for_results(walker, frame.level, asked, SUBSETS * kept)


@inline
def finish_apart(walker: Walker, frame: StackFrame) -> None:
    """Stores the results of the pairs that are apart, and drops them from the batch, which keeps the other pairs."""
    nodes, memo, first = walker.jump.nodes, memo_of(walker.jump, frame.level), frame.size - frame.candidates
    for place in range(first, frame.size):
        subsets = subsets_of(walker, frame.batch[place])
        remember(walker, frame.batch[place], nodes[subsets[REST]].memos[memo], nodes[subsets[BACKWARD]].memos[memo])
    publish(walker, frame, first)


# ---- The base case


@inline
def merge_leaves(walker: Walker, frame: StackFrame) -> None:
    """Merges each pair's two subsets, and writes the ids of the four merged leaves to `walker.keys`."""
    nodes, bitmaps = walker.jump.nodes, walker.base_case.bitmaps
    for i in range(frame.size):
        subsets = subsets_of(walker, frame.batch[i])
        for quadrant in range(4):
            rest = leaf_words(walker, nodes[subsets[REST]].children[quadrant])
            backward = leaf_words(walker, nodes[subsets[BACKWARD]].children[quadrant])
            merged = bitmaps + (4 * i + quadrant) * PLANE_WORDS
            for word in range(PLANE_WORDS):
                merged[word] = rest[word] | backward[word]
    make_leaves(walker, bitmaps, 4 * frame.size, walker.keys)


@inline
def goes_backward(headings: int, was_all_backward: bool) -> bool:
    """Returns whether cells go in the backward subset. A ship's corner that seems to go both ways keeps its subset."""
    if headings & FORWARD_HEADINGS and not was_all_backward:
        return False
    return (headings & BACKWARD_HEADINGS) != 0


@inline
def take_base_case(walker: Walker, frame: StackFrame) -> None:
    size, bitmaps = frame.size, walker.base_case.bitmaps
    results, is_backward = frame.top, frame.top + size
    merge_leaves(walker, frame)
    evolve_leaves(walker, size, DRIFT_PERIOD)
    for i in range(size):
        headings = headings_of_four(walker, walker.keys + 4 * i, bitmaps + i * PLANE_WORDS)
        is_backward[i] = goes_backward(headings, subsets_of(walker, frame.batch[i])[REST] == 0)
    if base_generations(walker.jump) != DRIFT_PERIOD:
        evolve_leaves(walker, size, base_generations(walker.jump))
    make_leaves(walker, bitmaps, size, results)
    for i in range(size):
        remember(walker, frame.batch[i], 0 if is_backward[i] else results[i], results[i] if is_backward[i] else 0)
    finish_batch(walker, frame, NEXT_PAIRS)


# ---- HashLife's recursion, on pairs. Each subset's squares are made above the frame's top, the rest's first.


@inline
def start_first_half(walker: Walker, frame: StackFrame) -> None:
    size, windows = frame.size, four_of(frame)
    subsets = windows + 9 * SUBSETS * size
    for i in range(size):
        for subset in range(SUBSETS):
            subsets[subset * size + i] = subsets_of(walker, frame.batch[i])[subset]
    cut_nine(walker, subsets, SUBSETS * size, windows)
    frame.phase, frame.top = AFTER_NINE_PAIRS, four_of(frame)
    ask_for_pairs(walker, frame.level - 1, windows, windows + 9 * size, 9 * size, windows_of(frame))


@inline
def start_second_half(walker: Walker, frame: StackFrame) -> None:
    count = 4 * frame.size
    frame.phase, frame.top = AFTER_FOUR_PAIRS, four_of(frame) + count
    squares = frame.top
    for subset in range(SUBSETS):
        key_four(walker, windows_of(frame), frame.size, subset)
        join(walker, walker.keys, count, squares + subset * count)
    ask_for_pairs(walker, frame.level - 1, squares, squares + count, count, four_of(frame))


@inline
def join_quadrants(walker: Walker, frame: StackFrame) -> None:
    size, quadrants = frame.size, frame.top
    for subset in range(SUBSETS):
        own = quadrants + 4 * size * subset
        if frame.phase == AFTER_FOUR_PAIRS:
            for i in range(4 * size):
                own[i] = walker.jump.nodes[four_of(frame)[i]].memos[subset]
        else:
            skip_second_half(walker, frame, subset, own)
    results = windows_of(frame)  # the windows are no longer needed, so their room is reused
    join(walker, quadrants, SUBSETS * size, results)
    for i in range(size):
        remember(walker, frame.batch[i], results[i], results[size + i])
    finish_batch(walker, frame, NEXT_PAIRS)


@inline
def evolve_together(walker: Walker, frame: StackFrame) -> None:
    if not frame.size:
        finish_batch(walker, frame, NEXT_PAIRS)
    elif frame.level == BASE_LEVEL:
        take_base_case(walker, frame)
    else:
        start_first_half(walker, frame)


@inline
def take_pairs_pass(walker: Walker, frame: StackFrame) -> None:
    if frame.phase == NEXT_PAIRS:
        if take_batch(walker, frame, most_questions(walker)):
            ask_headings_of_mixed(walker, frame)
    elif frame.phase == AFTER_HEADINGS:
        ask_lanes_of_parallel(walker, frame)
    elif frame.phase == AFTER_LANES:
        ask_results_of_apart(walker, frame)
    elif frame.phase == AFTER_APART:
        finish_apart(walker, frame)
        evolve_together(walker, frame)
    elif frame.phase == AFTER_NINE_PAIRS and is_full_speed(walker.jump, frame.level):
        start_second_half(walker, frame)
    else:
        join_quadrants(walker, frame)


@inline
def take_pass(walker: Walker, frame: StackFrame) -> None:
    if frame.phase >= NEXT_PAIRS:
        take_pairs_pass(walker, frame)
    elif frame.phase >= NEXT_LANES:
        take_lanes_pass(walker, frame)
    elif frame.phase >= NEXT_HEADINGS:
        take_headings_pass(walker, frame)
    else:
        take_hashlife_pass(walker, frame)


@kernel
def walk(walker_address: int) -> int:
    """Begins a jump, or goes on from where the walker left off, and returns why it stopped."""
    walker = view(Walker, walker_address)
    jump = walker.jump
    outcome = GOING_ON if jump.is_under_way else fit_roots(walker)
    if outcome != GOING_ON:
        return outcome
    if not walker.depth:
        if not find_room(walker, 1):
            return OUT_OF_ROWS
        ask_for_pairs(walker, jump.root_level, jump.roots + REST, jump.roots + BACKWARD, 1, walker.stack)
    while walker.depth:
        outcome = reason_to_stop(walker)
        if outcome != GOING_ON:
            return outcome
        take_pass(walker, top_frame(walker))
    results = jump.nodes[walker.stack[0]].memos
    return land(jump, results[REST], results[BACKWARD])
