"""Holds the HashLife recursion.

The *result* of a node of side 2**level is its centre, half as wide, once light has moved 2**min(step, level - 2) cells.
A node of four leaves gets it from the base case. A larger one gets the results of its nine windows, joins them into
four, and then gets their results too or, if its time is up, just takes their centres.

HashLife mostly waits for memory. So each call takes a batch of nodes at a time, and each pass over the batch
prefetches what the next one reads. The calls are frames on a stack of our own, so the recursion can stop between any
two passes and resume there. On the stack, a batch is followed by its nine windows and then by its four squares.
"""

from engine.native import inline, kernel
from engine.native.pointers import Ids, view
from engine.steppers.hashlife.frames import finish_batch, push_frame, reason_to_stop, take_batch, top_frame
from engine.steppers.hashlife.layout import (
    BASE_LEVEL,
    FULL,
    FULL_KNOWN,
    GOING_ON,
    ODD_STAMP,
    PART,
    PART_STAMP,
    Jump,
    StackFrame,
    Walker,
)
from engine.steppers.hashlife.roots import fit_roots, land
from engine.steppers.hashlife.squares import (
    centre_leaves,
    centre_nodes,
    copy_keys,
    cut_nine,
    evolve_leaves,
    join,
    key_four,
    make_leaves,
)

PHASES = 3
NEXT_BATCH, AFTER_NINE, AFTER_FOUR = range(PHASES)  # of a frame


@inline
def is_full_speed(jump: Jump, level: int) -> bool:
    """Returns whether a result of this level lies as many generations ahead as its size allows."""
    return jump.step >= level - 2


@inline
def memo_of(jump: Jump, level: int) -> int:
    return FULL if is_full_speed(jump, level) else PART


@inline
def base_generations(jump: Jump) -> int:
    return 1 << (min(jump.step, BASE_LEVEL - 2) - jump.reach_bits)


@inline
def ask_for_results(walker: Walker, level: int, ids: Ids, count: int) -> None:
    jump = walker.jump
    stamp = ODD_STAMP if jump.parity else jump.step + 1
    known = (FULL_KNOWN, FULL_KNOWN) if is_full_speed(jump, level) else (PART_STAMP, stamp)
    push_frame(walker, level, NEXT_BATCH, known, ids, count)


@inline
def remember(walker: Walker, frame: StackFrame, results: Ids) -> None:
    nodes, batch, memo = walker.jump.nodes, frame.batch, memo_of(walker.jump, frame.level)
    for i in range(frame.size):
        nodes[batch[i]].memos[memo] = results[i]
    finish_batch(walker, frame, NEXT_BATCH)


@inline
def windows_of(frame: StackFrame) -> Ids:
    return frame.batch + frame.size


@inline
def four_of(frame: StackFrame) -> Ids:
    return windows_of(frame) + 9 * frame.size


@inline
def take_base_case(walker: Walker, frame: StackFrame) -> None:
    """Finishes a batch of nodes of four leaves, whose results are 16x16 cells up to eight generations on."""
    copy_keys(walker, frame.batch, frame.size, walker.keys)
    evolve_leaves(walker, frame.size, base_generations(walker.jump))
    make_leaves(walker, walker.base_case.bitmaps, frame.size, frame.top)
    remember(walker, frame, frame.top)


@inline
def start_first_half(walker: Walker, frame: StackFrame) -> None:
    """Asks for the results of each node's nine windows. They take half of its time, or all of it below full speed."""
    cut_nine(walker, frame.batch, frame.size, windows_of(frame))
    frame.phase, frame.top = AFTER_NINE, four_of(frame)
    ask_for_results(walker, frame.level - 1, windows_of(frame), 9 * frame.size)


@inline
def start_second_half(walker: Walker, frame: StackFrame) -> None:
    """Joins the nine results into four squares, and asks for their results, which take the other half of the time."""
    key_four(walker, windows_of(frame), frame.size, FULL)
    join(walker, walker.keys, 4 * frame.size, four_of(frame))
    frame.phase, frame.top = AFTER_FOUR, four_of(frame) + 4 * frame.size
    ask_for_results(walker, frame.level - 1, four_of(frame), 4 * frame.size)


@inline
def gather_second_half(walker: Walker, frame: StackFrame) -> None:
    """Replaces the four with their results, which are the quadrants of the node's own."""
    nodes, four = walker.jump.nodes, four_of(frame)
    for i in range(4 * frame.size):
        four[i] = nodes[four[i]].memos[FULL]


@inline
def skip_second_half(walker: Walker, frame: StackFrame, memo: int, quadrants: Ids) -> None:
    """Finds the result's quadrants with no time added. They are the centres of the four that the nine results make."""
    key_four(walker, windows_of(frame), frame.size, memo)
    if frame.level == BASE_LEVEL + 1:
        centre_leaves(walker, 4 * frame.size, quadrants)
    else:
        centre_nodes(walker, 4 * frame.size, quadrants)


@inline
def join_quadrants(walker: Walker, frame: StackFrame) -> None:
    results = windows_of(frame)  # the windows are no longer needed, so their room is reused
    join(walker, four_of(frame), frame.size, results)
    remember(walker, frame, results)


@inline
def take_pass(walker: Walker, frame: StackFrame) -> None:
    if frame.phase == NEXT_BATCH:
        if not take_batch(walker, frame, walker.jump.batch):
            return
        if frame.level == BASE_LEVEL:
            take_base_case(walker, frame)
        else:
            start_first_half(walker, frame)
    elif frame.phase == AFTER_FOUR:
        gather_second_half(walker, frame)
        join_quadrants(walker, frame)
    elif is_full_speed(walker.jump, frame.level):
        start_second_half(walker, frame)
    else:
        skip_second_half(walker, frame, memo_of(walker.jump, frame.level - 1), four_of(frame))
        join_quadrants(walker, frame)


@kernel
def walk(walker_address: int) -> int:
    """Begins a jump, or goes on from where the walker left off, and returns why it stopped."""
    walker = view(Walker, walker_address)
    jump = walker.jump
    outcome = GOING_ON if jump.is_under_way else fit_roots(walker)
    if outcome != GOING_ON:
        return outcome
    if not walker.depth:
        walker.stack[0] = jump.roots[0]
        ask_for_results(walker, jump.root_level, walker.stack, 1)
    while walker.depth:
        outcome = reason_to_stop(walker)
        if outcome != GOING_ON:
            return outcome
        take_pass(walker, top_frame(walker))
    return land(jump, jump.nodes[jump.roots[0]].memos[PART], 0)
