"""The life of a soup, from sowing to counting."""

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Words, address, view
from engine.objects.fate import LOOK, MOST_CELLS, MOST_LOOKS
from engine.objects.field.ash import count_objects, take_apart
from engine.objects.field.field import (
    advance,
    clear,
    is_rim_awake,
    list_blocks,
    mixed,
    population_of_block,
    print_of_block,
    row_of,
    wake_around,
    without_lowest_bit,
)
from engine.objects.field.instructions import add_rows, live_rows
from engine.objects.field.layout import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    EXPLODED,
    HEIGHT,
    NEEDS_CARE,
    ROUND,
    RUNNING,
    SETTLED,
    SOUP_BITS,
    SOUP_ROWS,
    WIDTH,
    Batch,
    SoupField,
)
from engine.objects.field.ships import (
    clear_the_rim,
    fly_for_a_round,
    have_all_escaped,
    put_back_ships,
    take_off_small_ships,
)

_SOUP_LEFT, _SOUP_TOP = WIDTH // 2, (HEIGHT - SOUP_ROWS) // 2
_HASH_BYTES = SOUP_BITS // 8


@inline
def _sow(field: SoupField, batch: Batch) -> None:
    rows = field.even + row_of(_SOUP_LEFT, _SOUP_TOP)
    for byte in range(_HASH_BYTES):
        bits = batch.hashes[batch.done * _HASH_BYTES + byte]
        while bits:
            cells = batch.rows_of_bits + (8 * byte + lowest_bit(bits)) * SOUP_ROWS
            for row in range(0, SOUP_ROWS, BLOCK_HEIGHT):
                add_rows(rows + row, cells + row)
            bits = without_lowest_bit(bits)
    wake_around(field, _SOUP_LEFT, _SOUP_TOP, _SOUP_LEFT + BLOCK_WIDTH - 1, _SOUP_TOP + SOUP_ROWS - 1)


@inline
def _run_to_next_look(field: SoupField) -> int:
    for round_number in range(1, LOOK // ROUND + 1):
        if not put_back_ships(field):
            return NEEDS_CARE
        advance(field, ROUND)
        fly_for_a_round(field)
        if round_number == LOOK // ROUND:
            take_off_small_ships(field)
        ending = clear_the_rim(field) if is_rim_awake(field) else RUNNING
        if ending != RUNNING:
            return ending
    return RUNNING


@inline
def _record(field: SoupField, look: int) -> None:
    """Two looks have the same print if the field, the ships in flight and their phases are the same."""
    population = digest = 0
    list_blocks(field, field.touched)
    for index in range(field.block_count):
        first_row = field.blocks[index].first_row
        if live_rows(field.even + first_row):
            population += population_of_block(field.even + first_row)
            digest ^= print_of_block(field.even + first_row, first_row)
    for index in range(field.flight_count):
        shape = field.flights[index].shape
        population += shape.population
        digest = mixed(digest ^ shape.print)
    field.populations[look], field.prints[look] = population, digest


@inline
def _looks_since_same_print(field: SoupField, look: int) -> int:
    """Or 0, if it is new."""
    for looks in range(1, look + 1):
        if field.prints[look - looks] == field.prints[look]:
            return looks
    return 0


@inline
def _run(field: SoupField) -> tuple[int, int]:
    """How it ends, and at which look."""
    for look in range(MOST_LOOKS):
        _record(field, look)
        if field.populations[look] > MOST_CELLS:
            return EXPLODED, look
        field.cycle = _looks_since_same_print(field, look)
        if field.cycle and have_all_escaped(field):
            return take_apart(field), look
        ending = _run_to_next_look(field)
        if ending != RUNNING:
            return ending, look
    return NEEDS_CARE, MOST_LOOKS


@kernel
def first_settled_look(populations_address: int, last: int, cycle: int) -> int:
    """The look from which the populations repeat as they do in the cycle that ends with the last."""
    populations, look = view(Words, populations_address), last - cycle
    while look > 0 and populations[look - 1] == populations[look - 1 + cycle]:
        look -= 1
    return look


@kernel
def run_batch(field_address: int, batch_address: int) -> int:
    """Goes on until all the soups are done, or one does not end as SETTLED. Returns how the last one ended."""
    field, batch = view(SoupField, field_address), view(Batch, batch_address)
    while batch.done < batch.count:
        clear(field)
        _sow(field, batch)
        ending, look = _run(field)
        if ending != SETTLED:
            return ending
        count_objects(field, batch.counters, batch.first + batch.done)
        look = first_settled_look(address(field.populations), look, field.cycle)
        batch.lifespans[batch.done], batch.ashes[batch.done] = look * LOOK, field.populations[look]
        batch.done += 1
    return SETTLED
