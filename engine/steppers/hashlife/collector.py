"""Frees the rows that are least likely to be needed again. Nothing moves, so the tree stays readable throughout.

A *seed* is a node that a walker's stack holds, or one that was used lately. Seeds keep their results, and all that
is kept keeps its children. Each kernel takes a bounded slice of the work, so a collection can be interrupted, and
several threads can run the same kernel at once.
"""

from typing import Annotated

from engine.native import inline, kernel
from engine.native.machine import atomic_add, atomic_or
from engine.native.pointers import Ids, Struct, Words, address, view
from engine.native.shared_table import CACHE_LINE_WORDS, Writer, index_listed, is_marked
from engine.native.table import BATCH
from engine.pattern.nodes import LEAF_BIT, ROW_BITS, Node
from engine.steppers.hashlife.layout import CLOCK_MASK, FULL, FULL_KNOWN, MOST_LEVELS, PART, PART_STAMP

SEEDS_AT_ONCE = 512


class Collection(Struct):
    nodes: Node
    node_marks: Words  # a bit for each row
    leaf_marks: Words
    clock: int
    oldest: int  # the greatest age of a seed
    held: Ids  # the seeds, or null if they are the recent rows
    seed_count: int
    apart: Annotated[Words, CACHE_LINE_WORDS]
    next_seed: Annotated[Words, 1]  # the first that no marker has taken


class Marker(Struct):
    """Holds one thread's progress in marking."""

    collection: Collection
    seed: int  # it has taken those from here up to `last_seed`
    last_seed: int
    depth: int
    waiting: Annotated[Ids, 6 * MOST_LEVELS]  # marked, though their children may not be


@inline
def is_kept(collection: Collection, square: int) -> int:
    return is_marked(collection.leaf_marks if square & LEAF_BIT else collection.node_marks, square & ROW_BITS)


@inline
def is_recent(collection: Collection, node: Node) -> bool:
    age = (collection.clock - node.use[0]) & CLOCK_MASK
    return (node.use[0] != 0) & (age <= collection.oldest)


@inline
def mark(marks: Words, row: int) -> bool:
    """Marks a row, and returns False if it was marked already."""
    if is_marked(marks, row):
        return False
    atomic_or(marks + (row >> 6), 1 << (row & 63))
    return True


@inline
def keep(marker: Marker, square: int) -> None:
    if square & LEAF_BIT:
        mark(marker.collection.leaf_marks, square & ROW_BITS)
    elif mark(marker.collection.node_marks, square):
        marker.waiting[marker.depth] = square
        marker.depth += 1


@inline
def keep_children(marker: Marker, node: Node) -> None:
    for quadrant in range(4):
        keep(marker, node.children[quadrant])


@inline
def keep_seed(marker: Marker, seed: int) -> None:
    collection = marker.collection
    row = collection.held[seed] if address(collection.held) else seed
    node = collection.nodes[row]
    if address(collection.held) or is_recent(collection, node):
        mark(collection.node_marks, row)
        keep(marker, node.memos[FULL])
        keep(marker, node.memos[PART])
        keep_children(marker, node)


@kernel
def mark_recent(collection_address: int, first: int, end: int) -> None:
    """Marks seeds in the order of memory, so that following their children seldom has to fetch a row.

    No two threads may share a word of marks.
    """
    collection = view(Collection, collection_address)
    for row in range(first, end):
        collection.node_marks[row >> 6] |= is_recent(collection, collection.nodes[row]) << (row & 63)


@kernel
def mark_from_seeds(marker_address: int, budget: int) -> bool:
    """Marks from the seeds for up to `budget` steps, and returns True if this marker has no more to do."""
    marker = view(Marker, marker_address)
    collection = marker.collection
    for _ in range(budget):
        if marker.depth:
            marker.depth -= 1
            keep_children(marker, collection.nodes[marker.waiting[marker.depth]])
        elif marker.seed < marker.last_seed:
            keep_seed(marker, marker.seed)
            marker.seed += 1
        else:
            marker.seed = atomic_add(collection.next_seed, SEEDS_AT_ONCE)
            marker.last_seed = min(marker.seed + SEEDS_AT_ONCE, collection.seed_count)
            if marker.seed >= marker.last_seed:
                return True
    return False


@inline
def forget_lost_results(collection: Collection, node: Node) -> None:
    for memo, known_bits in ((FULL, FULL_KNOWN), (PART, PART_STAMP)):
        if not is_kept(collection, node.memos[memo]):
            node.memos[memo] = 0
            node.known[0] &= ~known_bits


@kernel
def sweep(collection_address: int, writer_address: int, first: int, end: int) -> int:
    """Enters the marked rows into a cleared index, and returns how many there are. The other rows are free."""
    collection, writer = view(Collection, collection_address), view(Writer, writer_address)
    has_nodes, marks, total = address(writer.shared.table.rows) == address(collection.nodes), writer.shared.marks, 0
    for start in range(max(first, 1), end, BATCH):
        kept = 0
        for row in range(start, min(start + BATCH, end)):
            writer.misses[kept] = row
            kept += is_marked(marks, row)
            if has_nodes and is_marked(marks, row):
                forget_lost_results(collection, collection.nodes[row])
            elif has_nodes:
                collection.nodes[row].use[0] = 0
        index_listed(writer, kept, writer.shared.table.key_words)
        total += kept
    return total
