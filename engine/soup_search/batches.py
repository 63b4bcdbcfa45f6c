"""The compiled loop that takes soups from their hashes to their counts, on the field of `engine.objects.field`."""

from typing import Annotated

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Bytes, Ids, Struct, Words, address, view
from engine.objects.fate import LOOK, MOST_LOOKS, SAMPLES
from engine.objects.field.field import clear, row_of, wake_around, without_lowest_bit
from engine.objects.field.instructions import add_rows
from engine.objects.field.layout import BLOCK_HEIGHT, BLOCK_WIDTH, HEIGHT, SETTLED, WIDTH, Field
from engine.objects.field.loop import first_settled_look, run

SOUP_BITS = 256
LARGEST_SIDE = WIDTH // 2  # of a soup that starts on the field
_HASH_BYTES = SOUP_BITS // 8


class ObjectCounter(Struct):
    count: int
    sample_count: int
    samples: Annotated[Words, SAMPLES]  # the numbers of the first soups that had it


class Batch(Struct):
    """Soups to run, and their results."""

    first: int  # the number of the first soup
    count: int
    done: int
    hashes: Bytes  # SOUP_BITS for each
    strips: int  # that a soup covers
    rows: int  # in each of them, a whole number of blocks
    rows_of_bits: Ids  # for each of those bits and each strip, the rows in which only that bit's cells are set
    counters: ObjectCounter  # for each apgcode that the ShapeTable has numbered
    lifespans: Words
    ashes: Words  # populations


@inline
def _sow(field: Field, batch: Batch) -> None:
    left, top = WIDTH // 2 - (batch.strips // 2) * BLOCK_WIDTH, (HEIGHT - batch.rows) // 2
    for strip in range(batch.strips):
        rows = field.even + row_of(left + strip * BLOCK_WIDTH, top)
        for byte in range(_HASH_BYTES):
            bits = batch.hashes[batch.done * _HASH_BYTES + byte]
            while bits:
                cells = batch.rows_of_bits + ((8 * byte + lowest_bit(bits)) * batch.strips + strip) * batch.rows
                for row in range(0, batch.rows, BLOCK_HEIGHT):
                    add_rows(rows + row, cells + row)
                bits = without_lowest_bit(bits)
    wake_around(field, left, top, left + batch.strips * BLOCK_WIDTH - 1, top + batch.rows - 1)


@inline
def _count(counter: ObjectCounter, soup: int) -> None:
    counter.count += 1
    kept = counter.sample_count
    if kept == 0 or (kept < SAMPLES and counter.samples[kept - 1] != soup):
        counter.samples[kept], counter.sample_count = soup, kept + 1


@kernel
def run_batch(field_address: int, batch_address: int) -> int:
    """Goes on until all the soups are done, or one does not end as SETTLED. Returns how the last one ended."""
    field, batch = view(Field, field_address), view(Batch, batch_address)
    while batch.done < batch.count:
        clear(field)
        _sow(field, batch)
        ending = run(field_address, MOST_LOOKS)
        if ending != SETTLED:
            return ending
        for found in range(field.found_count):
            shape = field.found[found].shape
            for index in range(shape.object_count):
                _count(batch.counters[shape.objects[index]], batch.first + batch.done)
        look = first_settled_look(address(field.populations), field.last_look, field.cycle)
        batch.lifespans[batch.done], batch.ashes[batch.done] = look * LOOK, field.populations[look]
        batch.done += 1
    return SETTLED
