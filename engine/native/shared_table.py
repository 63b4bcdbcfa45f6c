"""Holds a hash-consing table that many threads add to at once, with no lock. `table` explains its rows and index.

Each thread has a Writer, with a *stock* of free rows, which it takes from the table a block at a time. It writes a
new key into a row of its own, and then publishes that row by swapping it into a vacant slot. If another thread fills
the slot first, the search starts again, so a key never gets two rows.

A row is free if it is not marked. Only a collector marks rows, and it then sends the cursor back to the start.
"""

from typing import Annotated

from engine.native.compiling import inline, kernel
from engine.native.machine import atomic_add, compare_and_swap, prefetch_to_write
from engine.native.memory import HUGE_PAGE
from engine.native.pointers import Ids, Struct, Words, address, view
from engine.native.table import (
    BATCH,
    Table,
    differs,
    first_vacancy,
    guess_rows,
    hash_rows,
    home_of,
    prefetch_ahead,
    search,
    tag_of,
    write_row,
)

MOST_KEYS = 5 * BATCH  # in one call of `intern`
LARGEST_BLOCK = 4 * BATCH
STOCK = 4096  # the size of a Writer's ring of free rows, which holds MOST_KEYS and a block
SHORTEST_KEY = 2  # in words
PAGE_WORDS = 512  # the words in the smallest page
CACHE_LINE_WORDS = 16  # the words in the longest cache line of any processor


class SharedTable(Struct):
    table: Annotated[Table, 1]
    capacity: int
    block: int
    marks: Words  # a bit for each row
    is_concurrent: int  # whether more than one thread may be using it
    apart: Annotated[Words, CACHE_LINE_WORDS]  # padding between what is often read and what often changes
    cursor: Annotated[Words, 1]  # the first row of the next block; it may pass the capacity
    issued: Annotated[Words, 1]  # how many rows have ever gone into a stock


class Writer(Struct):
    shared: SharedTable
    taken: int  # the stock is the ring's items from `taken` up to `stocked`
    stocked: int
    stock: Annotated[Ids, STOCK]
    hashes: Annotated[Words, MOST_KEYS]  # scratch
    misses: Annotated[Ids, MOST_KEYS]


@inline
def is_marked(marks: Words, row: int) -> int:
    return (marks[row >> 6] >> (row & 63)) & 1


@kernel
def touch_rows(shared_address: int, first: int, end: int) -> None:
    """Makes the system map these rows' pages now. It changes no value, even if other threads are writing them."""
    shared = view(SharedTable, shared_address)
    words, row_words = shared.table.rows, shared.table.row_words
    for word in range(first * row_words, min(end, shared.capacity) * row_words, PAGE_WORDS):
        compare_and_swap(words + word, 0, 0)  # LLVM would turn adding 0 into a read, which maps nothing


@inline
def touch_page_ahead(shared: SharedTable, first: int, end: int) -> None:
    """Maps the next huge page when a thread starts on a new one. Otherwise all would reach it together, and wait."""
    rows_a_page = HUGE_PAGE // (8 * shared.table.row_words)
    if shared.is_concurrent and first // rows_a_page != end // rows_a_page:
        touch_rows(address(shared), end + rows_a_page, end + rows_a_page + 1)


@kernel
def restock(writer_address: int, rows: int) -> bool:
    """Brings the writer's stock up to this many free rows. Returns False if the table has too few."""
    writer = view(Writer, writer_address)
    shared, stock, stocked = writer.shared, writer.stock, writer.stocked
    while stocked - writer.taken < rows:
        first = atomic_add(shared.cursor, shared.block)
        if first >= shared.capacity:
            return False
        end, marks = min(first + shared.block, shared.capacity), shared.marks
        for row in range(first, end):
            stock[stocked & (STOCK - 1)] = row
            stocked += 1 - is_marked(marks, row)
        atomic_add(shared.issued, stocked - writer.stocked)
        writer.stocked = stocked
        touch_page_ahead(shared, first, end)
    return True


@inline
def has_stock(writer: Writer, rows: int) -> bool:
    return writer.stocked - writer.taken >= rows


@inline
def fill_slot(shared: SharedTable, slot: int, value: int) -> bool:
    """Fills a slot, or returns False if another thread has. One thread skips the swap, a tenth of HashLife's time."""
    if shared.is_concurrent:
        return compare_and_swap(shared.table.slots + slot, 0, value) != 0
    shared.table.slots[slot] = value
    return True


@inline
def find_or_add(writer: Writer, key: Words, hashed: int, key_words: int, row_words: int) -> int:
    table = writer.shared.table
    while True:
        number, vacancy = search(table, key, hashed, key_words, row_words)
        if vacancy < 0:
            return number
        number = writer.stock[writer.taken & (STOCK - 1)]
        row = table.rows + number * row_words
        write_row(row, key, key_words, row_words)
        if fill_slot(writer.shared, vacancy, tag_of(hashed, table.id_mask) | number):
            writer.taken += 1
            return number
        write_row(row, key, 0, row_words)  # blank again, so that `index_rows` passes over it


@inline
def intern(writer: Writer, keys: Words, count: int, numbers: Ids, key_words: int, row_words: int) -> None:
    """Writes each key's row number, adding the rows that are new. The stock must hold `count` rows."""
    table, hashes, misses = writer.shared.table, writer.hashes, writer.misses
    missed = guess_rows(table, keys, count, numbers, hashes, misses, key_words, row_words)
    if writer.shared.is_concurrent:  # a swap stalls until its bucket has left the other cores, so ask for all at once
        for miss in range(missed):
            prefetch_to_write(table.slots + home_of(hashes[misses[miss]], table.bucket_count))
    for miss in range(missed):
        i = misses[miss]
        numbers[i] = find_or_add(writer, keys + key_words * i, hashes[i], key_words, row_words)


@kernel
def intern_any(writer_address: int, keys_address: int, count: int, numbers_address: int) -> None:
    """Runs `intern` with the table's own sizes, so it serves rows of any size."""
    writer, keys, numbers = view(Writer, writer_address), view(Words, keys_address), view(Ids, numbers_address)
    intern(writer, keys, count, numbers, writer.shared.table.key_words, writer.shared.table.row_words)


@inline
def index_listed(writer: Writer, count: int, key_words: int) -> None:
    """Enters rows that are missing from the index. Their numbers are in the writer's `misses`."""
    table, numbers, hashes = writer.shared.table, writer.misses, writer.hashes
    hash_rows(table, numbers, count, hashes, key_words)
    for i in range(count):
        prefetch_ahead(table, hashes, i, count)
        value = tag_of(hashes[i], table.id_mask) | numbers[i]
        while not fill_slot(writer.shared, first_vacancy(table, hashes[i]), value):
            pass


@inline
def index_range(writer: Writer, first: int, end: int, key_words: int) -> None:
    rows, row_words = writer.shared.table.rows, writer.shared.table.row_words
    for start in range(first, end, MOST_KEYS):
        count = 0
        for row in range(start, min(start + MOST_KEYS, end)):
            writer.misses[count] = row
            count += differs(rows + row * row_words, rows, key_words)
        index_listed(writer, count, key_words)


@kernel
def index_rows(writer_address: int, first: int, end: int) -> None:
    """Enters these rows into a cleared index. It skips the blank ones, which are in a writer's stock."""
    writer = view(Writer, writer_address)
    if writer.shared.table.key_words == SHORTEST_KEY:  # a constant lets the compiler unroll the loops over a key
        index_range(writer, first, end, SHORTEST_KEY)
    else:
        index_range(writer, first, end, writer.shared.table.key_words)
