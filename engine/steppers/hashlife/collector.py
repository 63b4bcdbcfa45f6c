"""Frees the rows that are least likely to be needed again. Nothing moves, so the tree stays readable throughout.

A *seed* is a node that the jump under way holds, or one that was used lately. Seeds keep their results, and all that
is kept keeps its children. Every step takes a bounded slice of the work, so a collection can be interrupted.
"""

from engine.native import inline, kernel
from engine.native.pointers import Ids, Struct, Words, address, view
from engine.native.table import BATCH, Table, index_batch
from engine.pattern.nodes import LEAF_BIT, ROW_BITS, Node
from engine.steppers.hashlife.layout import FULL, FULL_KNOWN, PART, PART_STAMP

CLOCK_MASK = 0xFFFF


class Collection(Struct):
    nodes: Node
    node_marks: Words  # a bit for each row
    leaf_marks: Words
    clock: int
    oldest: int  # the greatest age of a seed
    held: Ids
    waiting: Ids  # marked, but their children may not be; also the rows that wait for the index
    depth: int
    last_free: int


@inline
def is_marked(marks: Words, row: int) -> int:
    return marks[row >> 6] >> (row & 63) & 1


@inline
def is_kept(work: Collection, square: int) -> int:
    return is_marked(work.leaf_marks if square & LEAF_BIT else work.node_marks, square & ROW_BITS)


@inline
def keep(work: Collection, square: int) -> None:
    row = square & ROW_BITS
    if square & LEAF_BIT:
        work.leaf_marks[row >> 6] |= 1 << (row & 63)
    elif not is_marked(work.node_marks, row):
        work.node_marks[row >> 6] |= 1 << (row & 63)
        work.waiting[work.depth] = row
        work.depth += 1


@inline
def is_recent(work: Collection, node: Node) -> bool:
    return (node.use != 0) & ((work.clock - node.use) & CLOCK_MASK <= work.oldest)


@kernel
def mark_recent(work_address: int, first: int, end: int) -> None:
    """Marks seeds in the order of memory, so that following their children seldom has to fetch a row."""
    work = view(Collection, work_address)
    for row in range(first, end):
        work.node_marks[row >> 6] |= is_recent(work, work.nodes[row]) << (row & 63)


@kernel
def mark_from_seeds(work_address: int, first: int, end: int, budget: int) -> int:
    """Goes through `held`, or the recent rows if that is null. Returns how far it came; `depth` may be left over."""
    work = view(Collection, work_address)
    while budget and (work.depth or first < end):
        budget -= 1
        if work.depth:
            work.depth -= 1
            node = work.nodes[work.waiting[work.depth]]
        else:
            row = work.held[first] if address(work.held) else first
            node, first = work.nodes[row], first + 1
            if not (address(work.held) or is_recent(work, node)):
                continue
            work.node_marks[row >> 6] |= 1 << (row & 63)
            keep(work, node.memos[FULL])
            keep(work, node.memos[PART])
        for quadrant in range(4):
            keep(work, node.children[quadrant])
    return first


@inline
def forget_lost_results(work: Collection, node: Node) -> None:
    for memo, bits in ((FULL, FULL_KNOWN), (PART, PART_STAMP)):
        if not is_kept(work, node.memos[memo]):
            node.memos[memo] = 0
            node.known &= ~bits


@kernel
def sweep(work_address: int, table_address: int, first: int, end: int) -> None:
    """Enters marked rows into a cleared index, and chains the others, lowest first, as free."""
    work, table = view(Collection, work_address), view(Table, table_address)
    has_nodes = address(table.rows) == address(work.nodes)
    marks = work.node_marks if has_nodes else work.leaf_marks
    for start in range(first, end, BATCH):
        kept = 0
        for row in range(start, min(start + BATCH, end)):
            if is_marked(marks, row):
                work.waiting[kept] = row
                kept += 1
                if has_nodes:
                    forget_lost_results(work, work.nodes[row])
                continue
            if has_nodes:
                work.nodes[row].use = 0
            table.rows[row * table.row_words] = 0
            if work.last_free:
                table.rows[work.last_free * table.row_words] = row
            else:
                table.free = row
            work.last_free = row
        index_batch(table, work.waiting, kept)
        table.used += kept
