"""Holds a hash-consing table, which gives each distinct key one row number.

A row is `row_words` 64-bit words, of which the first `key_words` (an even number) are its key. Row 0 holds the key
that is all zeros. The index is at most half full. It has buckets of eight 32-bit slots, which one instruction searches.
A bucket fills from its first slot, and a full one overflows into another that the hash picks. A slot holds a row number
under `id_mask` and a *tag*, spare bits of the hash, above it, so that a wrong row is seldom fetched.

An index can be *clustered*, for keys that are four of the table's own row numbers. A key's first bucket then follows
their sum. Rows that are made together, and so are wanted together, share buckets, which are mostly in the cache. More
keys overflow, so it pays only where batches are too narrow to hide the waits for memory.

A large table mostly waits for memory, so keys come in batches, and each pass prefetches what the next one reads.
Any number of threads may search. Here one thread adds the rows, in order; `shared_table` lets many add them.
"""

from typing import Annotated

from engine.native.compiling import inline, kernel
from engine.native.machine import (
    atomic_load,
    folded_product,
    lowest_bit,
    match_eight,
    prefetch,
    prefetch_to_write,
    shift_right,
)
from engine.native.pointers import Ids, Struct, Words, view

SLOT_MASK = 0xFFFFFFFF
BUCKET = 8
BATCH = 256
ROW_LIMIT = 1 << 31  # larger numbers in a key are not the table's own rows
SUMS_A_BUCKET = 2  # in a clustered index
AHEAD = 32  # how many buckets are prefetched ahead while an index is filled


class Table(Struct):
    rows: Words
    key_words: int
    row_words: int
    slots: Ids
    bucket_count: int
    id_mask: int
    cluster_scale: int  # turns a sum of row numbers into the upper half of a hash; 0 if the index is not clustered


class OrderedTable(Struct):
    """An OrderedTable numbers its rows in the order in which their keys first came."""

    table: Annotated[Table, 1]
    end: int  # the next row
    hashes: Annotated[Words, BATCH]  # scratch
    misses: Annotated[Ids, BATCH]


def buckets_for(rows: int) -> int:
    return (2 * rows) // BUCKET + 1


def id_mask_for(rows: int) -> int:
    return (1 << rows.bit_length()) - 1


def cluster_scale_for(bucket_count: int) -> int:
    return (SLOT_MASK + 1) // (SUMS_A_BUCKET * bucket_count)


# ---- Searching


@inline
def mix(x: int, y: int) -> int:
    return folded_product(x ^ 0x5851F42D4C957F2D, y ^ 0x2545F4914F6CDD1D)


@inline
def hash_key(key: Words, words: int, cluster_scale: int) -> int:
    mixed = mix(key[0], key[1])
    if cluster_scale:
        numbers = view(Ids, key)
        total = numbers[0] + numbers[1] + numbers[2] + numbers[3]
        return ((total * cluster_scale) << 32) | (mixed & SLOT_MASK) if total < ROW_LIMIT else mixed
    for i in range(1, words >> 1):
        mixed = mix(mixed, mix(key[2 * i], key[2 * i + 1]))
    return mixed


@inline
def home_of(hashed: int, bucket_count: int) -> int:
    """Returns the first slot of a key's own bucket, which is the upper half of its hash scaled to the index."""
    return shift_right(shift_right(hashed, 32) * bucket_count, 32) * BUCKET


@inline
def tag_of(hashed: int, id_mask: int) -> int:
    return hashed & SLOT_MASK & ~id_mask


@inline
def next_probe(probe: int) -> int:
    """Returns the hash whose bucket takes this one's overflow. In a cluster, the next bucket would be full too."""
    return mix(probe, 0)


@inline
def vacant_slots(bucket: Ids) -> int:
    """Returns a bit for each slot of the bucket, which is set if the slot is vacant."""
    return match_eight(bucket, 0, SLOT_MASK)


@inline
def differs(row: Words, key: Words, words: int) -> bool:
    bits = 0
    for i in range(words):
        bits |= row[i] ^ key[i]
    return bits != 0


@inline
def first_tagged(bucket: Ids, hashed: int, id_mask: int) -> int:
    """Returns the first row in a bucket that has this hash's tag, or 0. It has no branch to mispredict."""
    matches = match_eight(bucket, tag_of(hashed, id_mask), ~id_mask)
    all_if_any = -(matches != 0)
    return atomic_load(bucket + (lowest_bit(matches) & (BUCKET - 1))) & id_mask & all_if_any


@inline
def guess_overflows(table: Table, count: int, numbers: Ids, hashes: Words, places: Ids, row_words: int) -> None:
    """Guesses again, in the second bucket, for the keys that have no guess and whose first bucket is full."""
    slots, buckets, listed = table.slots, table.bucket_count, 0
    for i in range(count):
        places[listed] = i
        listed += (numbers[i] == 0) & (slots[home_of(hashes[i], buckets) + (BUCKET - 1)] != 0)
    for place in range(listed):
        prefetch(slots + home_of(next_probe(hashes[places[place]]), buckets))
    for place in range(listed):
        i = places[place]
        guess = numbers[i] = first_tagged(slots + home_of(next_probe(hashes[i]), buckets), hashes[i], table.id_mask)
        prefetch(table.rows + guess * row_words)


@inline
def guess_rows(
    table: Table, keys: Words, count: int, numbers: Ids, hashes: Words, misses: Ids, key_words: int, row_words: int
) -> int:
    """Finds most of the keys that have a row. Lists the places of the others in `misses`, and returns their count.

    Constant sizes make it much faster.
    """
    rows, slots, buckets, id_mask = table.rows, table.slots, table.bucket_count, table.id_mask
    cluster_scale = table.cluster_scale
    for i in range(count):
        hashed = hashes[i] = hash_key(keys + key_words * i, key_words, cluster_scale)
        prefetch(slots + home_of(hashed, buckets))
    for i in range(count):
        guess = numbers[i] = first_tagged(slots + home_of(hashes[i], buckets), hashes[i], id_mask)
        prefetch(rows + guess * row_words)
    if cluster_scale:
        guess_overflows(table, count, numbers, hashes, misses, row_words)
    missed = 0
    for i in range(count):
        misses[missed] = i
        missed += differs(rows + numbers[i] * row_words, keys + key_words * i, key_words)
    return missed


@inline
def search(table: Table, key: Words, hashed: int, key_words: int, row_words: int) -> tuple[int, int]:
    """Returns the key's row and -1 or, if the key has no row, 0 and the vacant slot where it belongs."""
    slots, id_mask, probe = table.slots, table.id_mask, hashed
    if not differs(table.rows, key, key_words):
        return 0, -1
    while True:
        place = home_of(probe, table.bucket_count)
        vacant = vacant_slots(slots + place)
        matches = match_eight(slots + place, tag_of(hashed, id_mask), ~id_mask) & ~vacant
        while matches:
            number = atomic_load(slots + (place + lowest_bit(matches))) & id_mask
            if not differs(table.rows + number * row_words, key, key_words):
                return number, -1
            matches &= matches - 1  # drops the lowest bit
        if vacant:
            return 0, place + lowest_bit(vacant)
        probe = next_probe(probe)


@inline
def first_vacancy(table: Table, hashed: int) -> int:
    """Returns the vacant slot for a key that is known to be missing."""
    probe = hashed
    while True:
        place = home_of(probe, table.bucket_count)
        vacant = vacant_slots(table.slots + place)
        if vacant:
            return place + lowest_bit(vacant)
        probe = next_probe(probe)


@inline
def hash_rows(table: Table, numbers: Ids, count: int, hashes: Words, key_words: int) -> None:
    """Hashes the keys of these rows, and prefetches the first few of their buckets. `prefetch_ahead` does the rest."""
    rows, row_words, cluster_scale = table.rows, table.row_words, table.cluster_scale
    for i in range(count):
        hashes[i] = hash_key(rows + numbers[i] * row_words, key_words, cluster_scale)
    for i in range(min(count, AHEAD)):
        prefetch_to_write(table.slots + home_of(hashes[i], table.bucket_count))


@inline
def prefetch_ahead(table: Table, hashes: Words, place: int, count: int) -> None:
    """Prefetches the bucket of the key AHEAD places on. When all miss the cache, that is twice as fast as a burst."""
    if place + AHEAD < count:
        prefetch_to_write(table.slots + home_of(hashes[place + AHEAD], table.bucket_count))


@inline
def write_row(row: Words, key: Words, key_words: int, row_words: int) -> None:
    for i in range(row_words):
        row[i] = key[i] if i < key_words else 0


# ---- Adding, in order


@inline
def intern_batch(ordered: OrderedTable, keys: Words, count: int, numbers: Ids, key_words: int, row_words: int) -> None:
    table, hashes, misses = ordered.table, ordered.hashes, ordered.misses
    for miss in range(guess_rows(table, keys, count, numbers, hashes, misses, key_words, row_words)):
        i = misses[miss]
        number, vacancy = search(table, keys + key_words * i, hashes[i], key_words, row_words)
        if vacancy >= 0:
            number = ordered.end
            ordered.end += 1
            write_row(table.rows + number * row_words, keys + key_words * i, key_words, row_words)
            table.slots[vacancy] = tag_of(hashes[i], table.id_mask) | number
        numbers[i] = number


@kernel
def intern_all(table_address: int, keys_address: int, count: int, numbers_address: int) -> None:
    """Writes each key's row number, adding the rows that are new. The table must have room for `count` more."""
    ordered, keys, numbers = view(OrderedTable, table_address), view(Words, keys_address), view(Ids, numbers_address)
    key_words, row_words = ordered.table.key_words, ordered.table.row_words
    for start in range(0, count, BATCH):
        size = min(BATCH, count - start)
        intern_batch(ordered, keys + start * key_words, size, numbers + start, key_words, row_words)


@kernel
def index_all(table_address: int) -> None:
    """Enters every row into an index that is empty."""
    ordered = view(OrderedTable, table_address)
    table, numbers, hashes = ordered.table, ordered.misses, ordered.hashes
    for start in range(1, ordered.end, BATCH):
        count = min(BATCH, ordered.end - start)
        for i in range(count):
            numbers[i] = start + i
        hash_rows(table, numbers, count, hashes, table.key_words)
        for i in range(count):
            prefetch_ahead(table, hashes, i, count)
            table.slots[first_vacancy(table, hashes[i])] = tag_of(hashes[i], table.id_mask) | numbers[i]
