"""Holds the look-ups' cache of blocks and patches. Each thread has its own, and empties it when it is full."""

from engine.native import inline, kernel
from engine.native.memory import Reservation
from engine.native.pointers import Ids, address, address_of, view
from engine.native.table import BUCKET, OrderedTable, buckets_for, id_mask_for, index_all
from engine.steppers.hashlife.base_case.layout import PATCH_KEY_WORDS, PATCH_WORDS, PatchCache, SplitLeaf

FIRST_ROWS, MOST_CACHE_ROWS = 1 << 10, 1 << 20  # in each table
CACHE_GROWTH = 4
ROWS_A_SPLIT = 2  # for each leaf whose blocks are remembered
SPLIT_IDS = SplitLeaf.SIZE // Ids.SIZE


class PatchCacheOwner:
    """Owns a PatchCache's memory. Unused pages cost nothing, so a rule that has machine code hardly pays for it."""

    def __init__(self, planes: int, most_bytes: int) -> None:
        block_words = planes + planes % 2
        row_bytes = 8 * (block_words + PATCH_WORDS + 2) + SplitLeaf.SIZE // ROWS_A_SPLIT  # with two slots in each index
        rows = min(max(most_bytes // row_bytes, FIRST_ROWS), MOST_CACHE_ROWS)
        self._reservations: list[Reservation] = []
        self.memory = memory = PatchCache.new(most_rows=rows, split_mask=id_mask_for(rows // ROWS_A_SPLIT) >> 1)
        self.address = address_of(memory)
        memory.splits = self._reserve((memory.split_mask + 1) * SplitLeaf.SIZE)
        for ordered, key_words, row_words in (
            (memory.blocks, block_words, block_words),
            (memory.patches, PATCH_KEY_WORDS, PATCH_WORDS),
        ):
            table, ordered.end = ordered.table, 1
            table.rows, table.slots = self._reserve(8 * rows * row_words), self._reserve(4 * BUCKET * buckets_for(rows))
            table.key_words, table.row_words = key_words, row_words
            table.bucket_count, table.id_mask = buckets_for(FIRST_ROWS), id_mask_for(rows)

    def use_small_pages(self) -> None:
        for reservation in self._reservations:
            reservation.use_small_pages()

    def _reserve(self, size: int) -> int:
        self._reservations.append(reservation := Reservation(size))
        reservation.commit(size)
        return reservation.address


@inline
def capacity_of(ordered: OrderedTable) -> int:
    """Returns how many rows the table's index has room for. This is the inverse of `buckets_for`."""
    return (ordered.table.bucket_count - 1) * BUCKET // 2


@inline
def clear_index(ordered: OrderedTable) -> None:
    slots = ordered.table.slots
    for slot in range(ordered.table.bucket_count * BUCKET):
        slots[slot] = 0


@inline
def has_room(ordered: OrderedTable, rows: int, most_rows: int) -> bool:
    """Returns whether the table has room for this many more rows, after growing it if it must and can."""
    if ordered.end + rows > capacity_of(ordered) and ordered.end + rows <= most_rows - BUCKET:
        clear_index(ordered)
        ordered.table.bucket_count = 2 * min(CACHE_GROWTH * capacity_of(ordered), most_rows) // BUCKET + 1
        index_all(address(ordered))
    return ordered.end + rows <= capacity_of(ordered)


@kernel
def make_room(memory_address: int, rows: int) -> None:
    """Makes room for this many more rows, under FIRST_ROWS, in each table. If they are full, it empties both."""
    memory = view(PatchCache, memory_address)
    if not (has_room(memory.blocks, rows, memory.most_rows) and has_room(memory.patches, rows, memory.most_rows)):
        for ordered in (memory.blocks, memory.patches):
            clear_index(ordered)
            ordered.end = 1
        memory.are_splits_stale = True
    if memory.are_splits_stale:
        splits = view(Ids, memory.splits)
        for i in range((memory.split_mask + 1) * SPLIT_IDS):
            splits[i] = 0
        memory.are_splits_stale = False
