"""Hash consing: a table that gives each distinct key one row number.

A row is `row_words` 64-bit words, of which the first `key_words` (an even number) are its key. Row 0 holds the key
that is all zeros. The index is at most half full. It has buckets of eight 32-bit slots, which one instruction searches,
and a full bucket overflows into the next. A slot holds a row number under `id_mask` and spare bits of the hash above
it, so that a wrong row is seldom fetched. A free row holds the number of the next free row.

A large table mostly waits for memory, so keys come in batches, and each pass prefetches what the next one reads.
"""

import ctypes
from typing import Any

from engine.native.compiling import inline, kernel
from engine.native.machine import folded_product, lowest_bit, match_eight, prefetch, shift_right
from engine.native.pointers import Ids, Struct, Words, address_of, view

LOW = 0xFFFFFFFF
BATCH = 256
BUCKET = 8


class Table(Struct):
    rows: Words
    key_words: int
    row_words: int
    slots: Ids
    bucket_count: int
    id_mask: int
    end: int  # rows from here on have never been used
    free: int  # the first free row below `end`, or 0
    used: int
    hashes: Words  # scratch, one for each key of a batch
    misses: Ids  # likewise


@inline
def mix(x: int, y: int) -> int:
    return folded_product(x ^ 0x5851F42D4C957F2D, y ^ 0x2545F4914F6CDD1D)


@inline
def hash_key(key: Words, words: int) -> int:
    mixed = mix(key[0], key[1])
    for i in range(1, words >> 1):
        mixed = mix(mixed, mix(key[2 * i], key[2 * i + 1]))
    return mixed


@inline
def home_of(hashed: int, bucket_count: int) -> int:
    return shift_right(shift_right(hashed, 32) * bucket_count, 32) * BUCKET


@inline
def next_bucket(table: Table, place: int) -> int:
    return place + BUCKET if place + BUCKET < table.bucket_count * BUCKET else 0


@inline
def differs(row: Words, key: Words, words: int) -> bool:
    bits = 0
    for i in range(words):
        bits |= row[i] ^ key[i]
    return bits != 0


@inline
def find_or_add(table: Table, key: Words, hashed: int, key_words: int, row_words: int) -> int:
    slots, id_mask = table.slots, table.id_mask
    place, tag = home_of(hashed, table.bucket_count), hashed & LOW & ~id_mask
    while True:
        vacant = match_eight(slots + place, 0, LOW)
        matches = match_eight(slots + place, tag, ~id_mask) & ~vacant
        while matches:
            number = slots[place + lowest_bit(matches)] & id_mask
            if not differs(table.rows + number * row_words, key, key_words):
                return number
            matches &= matches - 1
        if vacant:
            break
        place = next_bucket(table, place)
    number = table.free or table.end
    row = table.rows + number * row_words
    if table.free:
        table.free = row[0]
    else:
        table.end += 1
    table.used += 1
    slots[place + lowest_bit(vacant)] = tag | number
    for i in range(row_words):
        row[i] = key[i] if i < key_words else 0
    return number


@inline
def intern_batch(table: Table, keys: Words, count: int, numbers: Ids, key_words: int, row_words: int) -> None:
    """Writes each key's row number, adding the rows that are new. Constant sizes make it much faster."""
    rows, slots, buckets, id_mask = table.rows, table.slots, table.bucket_count, table.id_mask
    hashes, misses, missed = table.hashes, table.misses, 0
    for i in range(count):
        hashed = hashes[i] = hash_key(keys + key_words * i, key_words)
        prefetch(slots + home_of(hashed, buckets))
    for i in range(count):  # guess the row, without a branch
        bucket = slots + home_of(hashes[i], buckets)
        matches = match_eight(bucket, hashes[i] & ~id_mask, ~id_mask)
        guess = numbers[i] = bucket[lowest_bit(matches) & BUCKET - 1] & id_mask & -(matches != 0)
        prefetch(rows + guess * row_words)
    for i in range(count):
        misses[missed] = i
        missed += differs(rows + numbers[i] * row_words, keys + key_words * i, key_words)
    for miss in range(missed):
        i = misses[miss]
        key = keys + key_words * i
        is_zero = not differs(rows, key, key_words)
        numbers[i] = 0 if is_zero else find_or_add(table, key, hashes[i], key_words, row_words)


@kernel
def intern_all(table_address: int, keys_address: int, count: int, numbers_address: int) -> None:
    """The table must have room for `count` more rows."""
    table, keys, numbers = view(Table, table_address), view(Words, keys_address), view(Ids, numbers_address)
    for start in range(0, count, BATCH):
        size = min(BATCH, count - start)
        intern_batch(table, keys + start * table.key_words, size, numbers + start, table.key_words, table.row_words)


@inline
def index_batch(table: Table, numbers: Ids, count: int) -> None:
    """Enters rows that are known to be missing from the index."""
    slots, hashes = table.slots, table.hashes
    for i in range(count):
        hashes[i] = hash_key(table.rows + numbers[i] * table.row_words, table.key_words)
        prefetch(slots + home_of(hashes[i], table.bucket_count))
    for i in range(count):
        place = home_of(hashes[i], table.bucket_count)
        while slots[place + BUCKET - 1]:
            place = next_bucket(table, place)
        slots[place + lowest_bit(match_eight(slots + place, 0, LOW))] = hashes[i] & ~table.id_mask | numbers[i]


@kernel
def index_rows(table_address: int, numbers_address: int, count: int) -> None:
    table, numbers = view(Table, table_address), view(Ids, numbers_address)
    for start in range(0, count, BATCH):
        index_batch(table, numbers + start, min(BATCH, count - start))


def buckets_for(rows: int) -> int:
    return 2 * rows // BUCKET + 1


def new_table(key_words: int, row_words: int, largest_batch: int = BATCH) -> Any:
    """With scratch of its own, but with no rows or slots yet."""
    table = Table.new(key_words=key_words, row_words=row_words, end=1, used=1)
    table.scratch = (ctypes.c_int64 * largest_batch)(), (ctypes.c_uint32 * largest_batch)()
    table.hashes, table.misses = map(address_of, table.scratch)
    return table
