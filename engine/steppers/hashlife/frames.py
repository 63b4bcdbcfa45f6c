"""Holds the stack of the recursion, and shares its work among threads.

Every thread is a *walker*, which goes through the whole recursion from the root, on a stack of its own. It *claims*
the nodes of each batch that it takes. It puts off those that another has claimed, and does the rest first. If they are
still unfinished then, it takes them too, and so finds what is unclaimed below them. No walker ever waits for another.

A claim is only a hint. Two walkers that work on one node store the same result, so a race costs time and nothing else.
"""

from engine.native import inline, kernel
from engine.native.machine import atomic_load, atomic_store
from engine.native.pointers import Ids, address, view
from engine.native.shared_table import has_stock, restock
from engine.pattern.nodes import Node
from engine.steppers.hashlife.layout import (
    CLAIMED,
    CLOCK_MASK,
    FIRST_USE_AGE,
    GOING_ON,
    OUT_OF_ROWS,
    PAUSED,
    ROWS_A_NODE,
    StackFrame,
    Walker,
)

PASS_OVERHEAD = 4  # in nodes


@inline
def top_frame(walker: Walker) -> StackFrame:
    return walker.frames[walker.depth - 1]


@inline
def is_finished(node: Node, known_mask: int, known_stamp: int) -> bool:
    return (atomic_load(node.known) & known_mask) == known_stamp


@inline
def list_unfinished(walker: Walker, frame: StackFrame, ids: Ids, count: int) -> None:
    """Adds the unfinished nodes to `todo`. It writes every id but counts only those, as a branch would mispredict."""
    nodes, todo, listed = walker.jump.nodes, frame.todo, frame.count
    known_mask, known_stamp = frame.known_mask, frame.known_stamp
    for i in range(count):
        square = todo[listed] = ids[i]
        listed += (not is_finished(nodes[square], known_mask, known_stamp)) & (square != 0)
    frame.count = listed


@inline
def stamp_as_used(walker: Walker, ids: Ids, count: int) -> None:
    nodes, clock, stale = walker.jump.nodes, walker.clock, ids
    if walker.jump.walkers > 1:  # leave claims alone, and skip needless stamps, which evict other cores' copies
        stale, asked, count = walker.keys, count, 0
        for i in range(asked):
            square = stale[count] = ids[i]
            use = atomic_load(nodes[square].use)
            count += (use != clock) & (0 < use < CLAIMED)
    for i in range(count):
        atomic_store(nodes[stale[i]].use, clock)


@inline
def has_company(walker: Walker) -> bool:
    """Returns whether another walker is in the present batch, and so will want the same nodes below it."""
    if walker.jump.walkers == 1:
        return False
    if not walker.depth:
        return True
    frame = top_frame(walker)
    last_claim = atomic_load(walker.jump.nodes[frame.batch[0]].use)
    return frame.is_helping != 0 or last_claim != CLAIMED + walker.number


@inline
def push_frame(walker: Walker, level: int, phase: int, known: tuple[int, int], ids: Ids, count: int) -> None:
    """Calls the recursion for nodes that are the last ids on the stack, unless all are finished."""
    frame = walker.frames[walker.depth]
    frame.known_mask, frame.known_stamp = known
    frame.todo, frame.count, frame.share = ids + count, 0, count
    if has_company(walker):  # each starts at a different place, and leaves some for the others
        walkers = walker.jump.walkers
        start = (count * walker.number) // walkers
        list_unfinished(walker, frame, ids + start, count - start)
        list_unfinished(walker, frame, ids, start)
        frame.share = frame.count // walkers + 1
    else:
        list_unfinished(walker, frame, ids, count)
    if walker.jump.is_memory_short:
        stamp_as_used(walker, ids, count)
    if frame.count:
        frame.level, frame.phase, frame.first_count = level, phase, frame.count
        frame.seen = frame.put_off = frame.is_helping = frame.size = 0
        frame.batch = frame.top = frame.todo + frame.count
        walker.depth += 1


@inline
def claim_nodes(walker: Walker, frame: StackFrame, most: int) -> None:
    """Fills the batch from `todo`, with each node once, and puts off the nodes that another walker has claimed."""
    nodes, todo, batch, own_claim = walker.jump.nodes, frame.todo, frame.batch, CLAIMED + walker.number
    known_mask, known_stamp, first_use = frame.known_mask, frame.known_stamp, walker.first_use
    is_polite, seen, put_off, size = not frame.is_helping, frame.seen, frame.put_off, 0
    end = min(seen + frame.share, frame.count)
    while seen < end and size < most:
        square = batch[size] = todo[seen]
        node, seen = nodes[square], seen + 1
        use, has_result = atomic_load(node.use), is_finished(node, known_mask, known_stamp)
        if (use >= CLAIMED) & (use != own_claim) & is_polite:
            todo[put_off] = square
            put_off += 1
        else:
            atomic_store(node.use, first_use if has_result else own_claim)
            size += (not has_result) & (use != own_claim)
    frame.seen, frame.put_off, frame.size = seen, put_off, size


@inline
def take_batch(walker: Walker, frame: StackFrame, most: int) -> bool:
    """Claims the frame's next batch. If all its nodes are finished, it pops the frame and returns False instead."""
    while frame.seen < frame.count or frame.put_off:
        if frame.seen == frame.count:
            frame.count, frame.seen, frame.put_off, frame.is_helping = frame.put_off, 0, 0, True
        claim_nodes(walker, frame, most)
        if frame.size:
            frame.top = frame.batch + frame.size
            walker.batches += 1
            walker.budget -= frame.size + PASS_OVERHEAD
            return True
    walker.depth -= 1
    return False


@inline
def publish(walker: Walker, frame: StackFrame, first: int) -> None:
    """Tells all threads that the results of the batch are stored, from `first` on, and drops those from the batch."""
    nodes, batch, first_use = walker.jump.nodes, frame.batch, walker.first_use
    other_bits, known_stamp = ~frame.known_mask, frame.known_stamp
    for i in range(first, frame.size):
        node = nodes[batch[i]]
        atomic_store(node.known, (atomic_load(node.known) & other_bits) | known_stamp)
        atomic_store(node.use, first_use)
    frame.size, frame.top = first, batch + first


@inline
def finish_batch(walker: Walker, frame: StackFrame, next_phase: int) -> None:
    publish(walker, frame, 0)
    frame.phase = next_phase
    if frame.seen == frame.count and not frame.put_off:
        walker.depth -= 1


@inline
def read_clock(walker: Walker) -> None:
    """Sets the walker's clock, which ticks as nodes are made. It skips 0, which marks a node that was never used."""
    ticks = atomic_load(walker.node_writer.shared.issued) // walker.jump.rows_a_tick + FIRST_USE_AGE
    walker.clock = max(ticks & CLOCK_MASK, 1)
    walker.first_use = max((ticks - FIRST_USE_AGE) & CLOCK_MASK, 1)


@inline
def find_room(walker: Walker, rows: int) -> bool:
    """Gets the walker this many free rows in each table, and returns whether it could."""
    if has_stock(walker.node_writer, rows) and has_stock(walker.leaf_writer, rows):
        return True
    read_clock(walker)
    return restock(address(walker.node_writer), rows) and restock(address(walker.leaf_writer), rows)


@inline
def reason_to_stop(walker: Walker) -> int:
    jump = walker.jump
    if walker.budget <= 0 or atomic_load(jump.is_halted) or atomic_load(jump.interrupt) != jump.acknowledged:
        return PAUSED
    return GOING_ON if find_room(walker, ROWS_A_NODE * jump.largest_batch) else OUT_OF_ROWS


@kernel
def count_progress(walker_address: int) -> None:
    """Counts, in each frame, the nodes that are unfinished, and those of them that some walker is working on."""
    walker = view(Walker, walker_address)
    for depth in range(walker.depth):
        frame, unfinished, claimed = walker.frames[depth], 0, 0
        for i in range(frame.count):
            node = walker.jump.nodes[frame.todo[i]]
            has_result = is_finished(node, frame.known_mask, frame.known_stamp)
            unfinished += not has_result
            claimed += (not has_result) & (atomic_load(node.use) >= CLAIMED)
        frame.unfinished, frame.claimed = unfinished, claimed


@kernel
def abandon_frames(walker_address: int) -> None:
    """Gives up the walker's part in a jump, and releases its claims."""
    walker = view(Walker, walker_address)
    while walker.depth:
        frame = top_frame(walker)
        for i in range(frame.size):
            atomic_store(walker.jump.nodes[frame.batch[i]].use, walker.first_use)
        walker.depth -= 1
