"""Runs the blocks that are awake, and lets the others sleep."""

from engine.native import inline
from engine.native.machine import call, folded_product, lowest_bit, popcount
from engine.native.pointers import Ids, Words, view
from engine.objects.field.instructions import add_blocks, strips_having, wrapping_difference
from engine.objects.field.layout import (
    BANDS,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    HEIGHT,
    ROUND,
    STRIP_ROWS,
    STRIPS,
    WIDTH,
    Field,
    ListedBlock,
)

_TOP_ROWS = (1 << ROUND) - 1
_BOTTOM_ROWS = _TOP_ROWS << (BLOCK_HEIGHT - ROUND)
ALL_BANDS, RIM_BANDS = -1, 1 | (-1 << (BANDS - 1))
_BLOCK_WORDS = BLOCK_HEIGHT // 2
_ODD_MULTIPLIERS = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D


@inline
def mixed(value: int) -> int:
    """Returns a hash. Those of a set's members are combined by XOR."""
    first, second = _ODD_MULTIPLIERS
    return folded_product(folded_product(value ^ second, first) ^ first, second)


@inline
def without_lowest_bit(bits: int) -> int:
    return bits & wrapping_difference(bits, 1)


@inline
def _bits_between(first: int, last: int) -> int:
    return (-1 << first) & ~(-2 << last)


@inline
def row_of(x: int, y: int) -> int:
    """Returns the place in a plane of the 32 cells that include this one."""
    return (x // BLOCK_WIDTH) * STRIP_ROWS + y


@inline
def bands_of(top: int, bottom: int) -> int:
    """Returns the bands that have any of these rows, which may lie outside the field."""
    first, last = max(top, 0) // BLOCK_HEIGHT, min(bottom, HEIGHT - 1) // BLOCK_HEIGHT
    return _bits_between(first, last) if first <= last else 0


@inline
def strips_of(left: int, right: int) -> range:
    return range(max(left, 0) // BLOCK_WIDTH, min(right, WIDTH - 1) // BLOCK_WIDTH + 1)


@inline
def population_of_block(rows: Ids) -> int:
    population = 0
    for word in range(_BLOCK_WORDS):
        population += popcount(view(Words, rows)[word])
    return population


@inline
def digest_of_block(rows: Ids, first_row: int) -> int:
    digest = mixed(first_row)
    for word in range(_BLOCK_WORDS):
        digest ^= folded_product(view(Words, rows)[word] ^ digest, _ODD_MULTIPLIERS[0])
    return mixed(digest)


@inline
def has_cells_in(field: Field, left: int, top: int, right: int, bottom: int) -> bool:
    """Returns whether a box, which may lie partly or wholly outside the field, has a live cell."""
    for strip in strips_of(left, right):
        if field.touched[strip] & bands_of(top, bottom):
            live = 0
            for y in range(max(top, 0), min(bottom + 1, HEIGHT)):
                live |= field.even[strip * STRIP_ROWS + y]
            x = strip * BLOCK_WIDTH
            if live & _bits_between(max(left - x, 0), min(right - x, BLOCK_WIDTH - 1)):
                return True
    return False


@inline
def bands_in(blocks: Words) -> int:
    bands = 0
    for strip in range(STRIPS):
        bands |= blocks[strip]
    return bands


@inline
def list_blocks(field: Field, chosen: Words) -> None:
    count, strips = 0, strips_having(chosen, ALL_BANDS)
    while strips:
        strip = lowest_bit(strips)
        bands, strips = chosen[strip], without_lowest_bit(strips)
        while bands:
            block, band = field.blocks[count], lowest_bit(bands)
            block.strip, block.band, block.first_row = strip, band, strip * STRIP_ROWS + band * BLOCK_HEIGHT
            count, bands = count + 1, without_lowest_bit(bands)
    field.block_count = count


@inline
def wake_around(field: Field, left: int, top: int, right: int, bottom: int) -> None:
    """Wakes the blocks that feel a change of the even plane within this box."""
    for strip in strips_of(left - ROUND, right + ROUND):
        field.awake[strip] |= bands_of(top - ROUND, bottom + ROUND)
        field.touched[strip] |= field.awake[strip]


@inline
def _bands_that_feel(changed_rows: int, band: int) -> int:
    above, own, below = (changed_rows & _TOP_ROWS) != 0, changed_rows != 0, (changed_rows & _BOTTOM_ROWS) != 0
    return (above | (own << 1) | (below << 2)) << (band - 1)


@inline
def _wake_what_feels(field: Field, block: ListedBlock) -> None:
    west, own, east, band = block.changed_west, block.changed, block.changed_east, block.band
    awake = field.awake + block.strip
    awake[-1] |= _bands_that_feel(west, band)
    awake[0] |= _bands_that_feel(own, band)
    awake[1] |= _bands_that_feel(east, band)


@inline
def advance(field: Field, generations: int) -> None:
    """Runs an even number of generations, up to a round, and leaves their blocks listed. The rim must be asleep."""
    field.generation += generations
    list_blocks(field, field.awake)
    if field.block_count:
        add_blocks(field.touched, field.awake)
        for strip in range(STRIPS):
            field.awake[strip] = 0
        call(field.kernel, field, generations)
        for index in range(field.block_count):
            _wake_what_feels(field, field.blocks[index])


@inline
def is_awake(field: Field, x: int, y: int) -> bool:
    return (field.awake[x // BLOCK_WIDTH] >> (y // BLOCK_HEIGHT)) & 1 != 0


@inline
def is_rim_awake(field: Field) -> bool:
    return (strips_having(field.awake, RIM_BANDS) | field.awake[0] | field.awake[STRIPS - 1]) != 0


@inline
def put_rim_to_sleep(field: Field) -> None:
    """Puts the rim to sleep. No live cell may be within a round's reach of it."""
    for strip in range(STRIPS):
        field.awake[strip] &= ~RIM_BANDS
    field.awake[0] = field.awake[STRIPS - 1] = 0


@inline
def clear(field: Field) -> None:
    list_blocks(field, field.touched)
    for plane in (field.even, field.odd, field.envelope):
        for index in range(field.block_count):
            rows = plane + field.blocks[index].first_row
            for row in range(BLOCK_HEIGHT):
                rows[row] = 0
    for strip in range(STRIPS):
        field.awake[strip] = field.touched[strip] = 0
    field.generation = field.flight_count = field.found_count = 0
