"""The HashLife recursion.

The *result* of a node of side 2**level is its centre, half as wide, after 2**min(step, level - 2) generations. A node
of four leaves gets it from the vector kernel. A larger one gets the results of nine overlapping windows, joins them
into four, and then gets their results too or, if its time is up, just takes their centres.

HashLife mostly waits for memory. So each level takes a batch of nodes at a time, and each pass over the batch
prefetches what the next pass reads. The recursion keeps its own frames, one for each level, so it can stop between
any two passes and resume there.
"""

from engine.native import inline, kernel
from engine.native.machine import atomic_load, call, prefetch, shift_right
from engine.native.pointers import Ids, Words, address, view
from engine.native.table import intern_all, intern_batch
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS, ROW_BITS
from engine.steppers.hashlife.layout import (
    AFTER_FOUR,
    AFTER_NINE,
    FULL,
    FULL_KNOWN,
    MOST_LANES,
    MOST_LEVELS,
    NEXT_BATCH,
    PART,
    PART_STAMP,
    Frame,
    Life,
)

BASE_LEVEL = LEAF_LEVEL + 1
DONE, PAUSED, OUT_OF_ROWS, TOO_WIDE = range(4)
PASS_OVERHEAD = 4  # in nodes
ROOM_A_NODE = 5  # the most rows that one pass adds for each node of its batch
LOW_BYTES = 0x00FF00FF00FF00FF


@kernel
def make_nodes(life_address: int, keys_address: int, count: int, ids_address: int) -> None:
    table, keys, ids = view(Life, life_address).node_table, view(Words, keys_address), view(Ids, ids_address)
    intern_batch(table, keys, count, ids, NODE_KEY_WORDS, NODE_WORDS)


@kernel
def make_leaves(life_address: int, count: int, ids_address: int) -> None:
    """From the base case's bitmaps."""
    life, ids = view(Life, life_address), view(Ids, ids_address)
    table, bitmaps = life.leaf_table, life.base_case.bitmaps
    if table.key_words == PLANE_WORDS:
        intern_batch(table, bitmaps, count, ids, PLANE_WORDS, PLANE_WORDS)
    else:
        intern_all(address(table), address(bitmaps), count, ids_address)
    for i in range(count):
        ids[i] |= LEAF_BIT if ids[i] else 0


@inline
def join(life: Life, keys: Ids, count: int, ids: Ids) -> None:
    make_nodes(address(life), address(keys), count, address(ids))


@inline
def memo_of(life: Life, level: int) -> int:
    return FULL if life.step >= level - 2 else PART


@inline
def stamp_of(life: Life, level: int) -> tuple[int, int]:
    """Which bits of Node.known tell whether the memo serves, and what they must be."""
    return (FULL_KNOWN, FULL_KNOWN) if life.step >= level - 2 else (PART_STAMP, life.step + 1)


@inline
def open_frame(life: Life, level: int, ids: Ids, count: int) -> None:
    """Queues the nodes that lack a result, once each: a queued node already counts as known."""
    frame, nodes, todo, clock = life.frames[level], life.nodes, ids + count, life.clock
    (mask, stamp), memo = stamp_of(life, level), memo_of(life, level)
    misses = pending = 0
    for i in range(count):
        node = nodes[ids[i]]
        todo[misses] = ids[i]
        misses += (node.known & mask != stamp) & (ids[i] != 0)
        node.use = clock
    for i in range(misses):
        node = nodes[todo[i]]
        todo[pending] = todo[i]
        pending += node.known & mask != stamp
        node.known = node.known & ~mask | stamp
        node.memos[memo] = 0
        node.use = life.first_use
    frame.todo, frame.pending, frame.top = todo, pending, todo + pending
    frame.start = frame.size = 0
    frame.phase = NEXT_BATCH
    life.level = level


@inline
def copy_children(life: Life, frame: Frame, children: Ids) -> None:
    nodes, batch, pairs = life.nodes, frame.todo + frame.start, view(Words, children)
    for i in range(frame.size):
        key = view(Words, nodes[batch[i]].children)
        pairs[2 * i], pairs[2 * i + 1] = key[0], key[1]


@inline
def leaf_of(life: Life, leaf: int) -> Words:
    return life.base_case.leaves + (leaf & ROW_BITS) * life.leaf_table.key_words


@inline
def evolve_leaves(life: Life, frame: Frame, results: Ids) -> None:
    keys = life.keys
    copy_children(life, frame, keys)
    for i in range(4 * frame.size):
        prefetch(leaf_of(life, keys[i]))
    for i in range(4 * frame.size, 4 * (frame.size + MOST_LANES)):  # for the idle lanes
        keys[i] = 0
    life.base_case.count = frame.size
    call(life.kernel, life.base_case, 1 << min(life.step, BASE_LEVEL - 2))
    make_leaves(address(life), frame.size, address(results))


@inline
def straddle(west: Ids, east: Ids, row: int) -> int:
    """Half a key: the two children that meet in one row, where two nodes stand side by side."""
    return west[2 * row + 1] | east[2 * row] << 32


@inline
def make_nine(life: Life, frame: Frame, windows: Ids) -> None:
    """Each node's four children, and after all of those, each node's north, west, middle, east and south."""
    nodes, size = life.nodes, frame.size
    copy_children(life, frame, windows)
    for i in range(4 * size):
        prefetch(nodes[windows[i]])
    for i in range(size):
        nw, ne = nodes[windows[4 * i]].children, nodes[windows[4 * i + 1]].children
        sw, se = nodes[windows[4 * i + 2]].children, nodes[windows[4 * i + 3]].children
        keys = view(Words, life.keys) + 10 * i
        keys[0], keys[1] = straddle(nw, ne, 0), straddle(nw, ne, 1)
        keys[2], keys[3] = view(Words, nw)[1], view(Words, sw)[0]
        keys[4], keys[5] = straddle(nw, ne, 1), straddle(sw, se, 0)
        keys[6], keys[7] = view(Words, ne)[1], view(Words, se)[0]
        keys[8], keys[9] = straddle(sw, se, 0), straddle(sw, se, 1)
    join(life, life.keys, 5 * size, windows + 4 * size)


@inline
def key_four(life: Life, size: int, windows: Ids, memo: int) -> None:
    """The keys of the four squares that the results of nine windows make."""
    nodes, all_keys = life.nodes, view(Words, life.keys)
    for i in range(size):
        corners, others, keys = windows + 4 * i, windows + (4 * size + 5 * i), all_keys + 8 * i
        north, west, middle = nodes[others[0]].memos[memo], nodes[others[1]].memos[memo], nodes[others[2]].memos[memo]
        east, south = nodes[others[3]].memos[memo], nodes[others[4]].memos[memo]
        keys[0], keys[1] = nodes[corners[0]].memos[memo] | north << 32, west | middle << 32
        keys[2], keys[3] = north | nodes[corners[1]].memos[memo] << 32, middle | east << 32
        keys[4], keys[5] = west | middle << 32, nodes[corners[2]].memos[memo] | south << 32
        keys[6], keys[7] = middle | east << 32, south | nodes[corners[3]].memos[memo] << 32


@inline
def take_leaf_centres(life: Life, count: int, centres: Ids) -> None:
    keys, words = life.keys, life.leaf_table.key_words
    for i in range(4 * count):
        prefetch(leaf_of(life, keys[i]))
    for i in range(2 * count):  # the upper half of a centre comes from nw and ne, and the lower from sw and se
        west, east = leaf_of(life, keys[2 * i]), leaf_of(life, keys[2 * i + 1])
        bitmap, half = life.base_case.bitmaps + (i >> 1) * words, 2 * (i & 1)
        for first in range(half, words, PLANE_WORDS):
            for word in (first, first + 1):
                bitmap[word] = shift_right(west[word ^ 2], 8) & LOW_BYTES | (east[word ^ 2] & LOW_BYTES) << 8
    make_leaves(address(life), count, address(centres))


@inline
def take_centres(life: Life, count: int, centres: Ids) -> None:
    nodes, keys = life.nodes, life.keys
    for i in range(4 * count):
        prefetch(nodes[keys[i]])
    for i in range(4 * count):
        keys[i] = nodes[keys[i]].children[~i & 3]
    join(life, keys, count, centres)


@inline
def remember(life: Life, frame: Frame, results: Ids) -> None:
    nodes, batch, memo = life.nodes, frame.todo + frame.start, memo_of(life, life.level)
    for i in range(frame.size):
        nodes[batch[i]].memos[memo] = results[i]
    frame.start += frame.size
    frame.phase, frame.top = NEXT_BATCH, frame.todo + frame.pending


@inline
def take_pass(life: Life, level: int, frame: Frame) -> None:
    if frame.phase == NEXT_BATCH:
        frame.size = min(life.batch, frame.pending - frame.start)
        life.budget -= frame.size + PASS_OVERHEAD
    size, windows, below = frame.size, frame.todo + frame.pending, memo_of(life, level - 1)
    four, opened = windows + 9 * size, 0
    if level == BASE_LEVEL:
        evolve_leaves(life, frame, windows)
    elif frame.phase == NEXT_BATCH:
        make_nine(life, frame, windows)
        frame.phase, frame.top, opened = AFTER_NINE, four, 9 * size
    elif frame.phase == AFTER_FOUR:
        for i in range(4 * size):
            four[i] = life.nodes[four[i]].memos[below]
    else:
        key_four(life, size, windows, below)
        if memo_of(life, level) == FULL:
            join(life, life.keys, 4 * size, four)
            frame.phase, frame.top, opened = AFTER_FOUR, four + 4 * size, 4 * size
        elif level == BASE_LEVEL + 1:
            take_leaf_centres(life, 4 * size, four)
        else:
            take_centres(life, 4 * size, four)
    if opened:
        open_frame(life, level - 1, frame.top + -opened, opened)
        return
    if level > BASE_LEVEL:
        join(life, four, size, windows)
    remember(life, frame, windows)


@inline
def has_room(life: Life, rows: int) -> bool:
    return life.node_table.used + rows < life.node_limit and life.leaf_table.used + rows < life.leaf_limit


@inline
def has_empty_rim(life: Life) -> bool:
    """Whether all the cells lie in the middle half of the root."""
    children, rim = life.nodes[life.root].children, 0
    for i in range(16):
        rim |= life.nodes[children[i >> 2]].children[i & 3] if i >> 2 != ~i & 3 else 0
    return rim == 0


@inline
def resize_root(life: Life, grows: bool) -> None:
    """Doubles or halves the root's side, about the same centre."""
    children, keys = life.nodes[life.root].children, life.keys
    four = keys + 16
    if grows:
        for i in range(16):
            keys[i] = children[i >> 2] if i >> 2 == ~i & 3 else 0
        join(life, keys, 4, four)
    else:
        for quadrant in range(4):
            four[quadrant] = life.nodes[children[quadrant]].children[3 - quadrant]
    join(life, four, 1, keys)
    life.root = keys[0]
    life.root_level += 1 if grows else -1


@inline
def begin_jump(life: Life) -> int:
    """Light moves an eighth of the root's side at the most, so the cells must lie in its middle quarter."""
    lowest = max(life.step, LEAF_LEVEL) + 2
    while life.root_level > lowest and has_empty_rim(life) and has_room(life, ROOM_A_NODE):
        resize_root(life, False)
    is_safe = False
    while not is_safe:
        if not has_room(life, ROOM_A_NODE):
            return OUT_OF_ROWS
        if life.root_level >= MOST_LEVELS - 1:
            return TOO_WIDE
        is_safe = life.root_level >= lowest and has_empty_rim(life)
        resize_root(life, True)
    life.stack[0] = life.root
    open_frame(life, life.root_level, life.stack, 1)
    return DONE


@kernel
def jump(life_address: int) -> int:
    """Advances the root by 2**step generations, or goes on with the jump that is under way."""
    life = view(Life, life_address)
    if not life.level:
        outcome = begin_jump(life)
        if outcome != DONE:
            return outcome
    while life.level <= life.root_level:
        frame = life.frames[life.level]
        if frame.start == frame.pending:
            life.level += 1
        elif not has_room(life, ROOM_A_NODE * life.batch):
            return OUT_OF_ROWS
        elif life.budget <= 0 or atomic_load(life.interrupt) != life.acknowledged:
            return PAUSED
        else:
            take_pass(life, life.level, frame)
    life.root, life.root_level, life.level = life.nodes[life.root].memos[PART], life.root_level - 1, 0
    return DONE


@kernel
def abandon_jump(life_address: int) -> None:
    """The results that were finished stay."""
    life = view(Life, life_address)
    for level in range(life.level or MOST_LEVELS, life.root_level + 1):
        frame = life.frames[level]
        for i in range(frame.start, frame.pending):
            life.nodes[frame.todo[i]].known &= ~stamp_of(life, level)[0]
    life.level = 0
