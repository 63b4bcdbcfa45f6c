"""Hash consing: a table that gives each distinct key one row number.

A row is `row_words` 64-bit words, of which the first `key_words` (an even number) are its key. Row 0 holds the key
that is all zeros. The index is open addressing over 32-bit slots, at most half full. A slot holds a row number under
`id_mask` and spare bits of the hash above it, so that a wrong row is seldom fetched. A free row holds the number of
the next free row.

A large table mostly waits for memory, so keys come in batches, and each pass prefetches what the next one reads.
"""

from engine.native.compiling import inline, kernel
from engine.native.machine import folded_product, prefetch, shift_right
from engine.native.pointers import Ids, Struct, Words, view

LOW = 0xFFFFFFFF
BATCH = 256


class Table(Struct):
    rows: Words
    key_words: int
    row_words: int
    slots: Ids  # slot_count of them, and a last one that stays 0
    slot_count: int
    id_mask: int
    end: int  # rows from here on have never been used
    free: int  # the first free row below `end`, or 0
    used: int
    hashes: Words  # scratch, one for each key of a batch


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
def home_slot(hashed: int, slot_count: int) -> int:
    return shift_right(shift_right(hashed, 32) * slot_count, 32)


@inline
def differs(row: Words, key: Words, words: int) -> bool:
    bits = 0
    for i in range(words):
        bits |= row[i] ^ key[i]
    return bits != 0


@inline
def find_or_add(table: Table, key: Words, hashed: int, key_words: int, row_words: int) -> int:
    slots, id_mask = table.slots, table.id_mask
    place, tag = home_slot(hashed, table.slot_count), hashed & LOW & ~id_mask
    while slots[place]:
        number = slots[place] ^ tag
        if number <= id_mask and not differs(table.rows + number * row_words, key, key_words):
            return number
        place = place + 1 if place + 1 < table.slot_count else 0
    number = table.free or table.end
    row = table.rows + number * row_words
    if table.free:
        table.free = row[0]
    else:
        table.end += 1
    table.used += 1
    slots[place] = tag | number
    for i in range(row_words):
        row[i] = key[i] if i < key_words else 0
    return number


@inline
def intern_batch(table: Table, keys: Words, count: int, numbers: Ids, key_words: int, row_words: int) -> None:
    """Writes each key's row number, adding the rows that are new. Constant sizes make it much faster."""
    rows, slots, slot_count, id_mask, hashes = table.rows, table.slots, table.slot_count, table.id_mask, table.hashes
    for i in range(count):
        hashed = hash_key(keys + key_words * i, key_words)
        hashes[i] = hashed
        prefetch(slots + home_slot(hashed, slot_count))
    for i in range(count):  # guess the row from the first two slots, without a branch
        place, tag = home_slot(hashes[i], slot_count), hashes[i] & LOW & ~id_mask
        guess = min(slots[place] ^ tag, slots[place + 1] ^ tag)
        guess &= (guess - id_mask) >> 63
        numbers[i] = guess
        prefetch(rows + guess * row_words)
    for i in range(count):
        key = keys + key_words * i
        if differs(rows + numbers[i] * row_words, key, key_words):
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
    slots, slot_count, hashes = table.slots, table.slot_count, table.hashes
    for i in range(count):
        hashes[i] = hash_key(table.rows + numbers[i] * table.row_words, table.key_words)
        prefetch(slots + home_slot(hashes[i], slot_count))
    for i in range(count):
        place = home_slot(hashes[i], slot_count)
        while slots[place]:
            place = place + 1 if place + 1 < slot_count else 0
        slots[place] = hashes[i] & LOW & ~table.id_mask | numbers[i]


@kernel
def index_rows(table_address: int, numbers_address: int, count: int) -> None:
    table, numbers = view(Table, table_address), view(Ids, numbers_address)
    for start in range(0, count, BATCH):
        index_batch(table, numbers + start, min(BATCH, count - start))
