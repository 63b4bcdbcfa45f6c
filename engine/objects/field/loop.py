"""Runs the scene that is on the field until it has settled."""

from engine.native import inline, kernel
from engine.native.pointers import Words, view
from engine.objects.fate import LOOK, MOST_CELLS
from engine.objects.field.ash import take_apart
from engine.objects.field.field import advance, digest_of_block, is_rim_awake, list_blocks, mixed, population_of_block
from engine.objects.field.instructions import live_rows
from engine.objects.field.layout import EXPLODED, NEEDS_CARE, ROUND, RUNNING, Field
from engine.objects.field.ships import clear_the_rim, fly, have_all_escaped, put_back_ships, take_off_small_ships


@kernel
def run_to_next_look(field_address: int) -> int:
    """Returns RUNNING, unless something has ended the run."""
    field = view(Field, field_address)
    for round_number in range(1, LOOK // ROUND + 1):
        if not put_back_ships(field):
            return NEEDS_CARE
        advance(field, ROUND)
        for index in range(field.flight_count):
            fly(field.flights[index], field.flights[index].shape.in_a_round)
        if round_number == LOOK // ROUND:
            take_off_small_ships(field)
        ending = clear_the_rim(field_address) if is_rim_awake(field) else RUNNING
        if ending != RUNNING:
            return ending
    return RUNNING


@inline
def _record(field: Field, look: int) -> None:
    """Notes the population, and a digest that is the same if the field, the ships and their phases are."""
    population = digest = 0
    list_blocks(field, field.touched)
    for index in range(field.block_count):
        first_row = field.blocks[index].first_row
        if live_rows(field.even + first_row):
            population += population_of_block(field.even + first_row)
            digest ^= digest_of_block(field.even + first_row, first_row)
    for index in range(field.flight_count):
        shape = field.flights[index].shape
        population += shape.population
        digest = mixed(digest ^ shape.digest)
    field.populations[look], field.digests[look], field.last_look = population, digest, look


@inline
def _looks_since_same_digest(field: Field, look: int) -> int:
    """Returns how many looks ago the field had this digest, or 0 if it is new."""
    for looks in range(1, look + 1):
        if field.digests[look - looks] == field.digests[look]:
            return looks
    return 0


@kernel
def run(field_address: int, most_looks: int) -> int:
    """Returns how the run ends. If that is SETTLED, the field has listed what it found."""
    field = view(Field, field_address)
    for look in range(most_looks):
        _record(field, look)
        if field.populations[look] > MOST_CELLS:
            return EXPLODED
        field.cycle = _looks_since_same_digest(field, look)
        if field.cycle and have_all_escaped(field):
            return take_apart(field)
        ending = run_to_next_look(field_address)
        if ending != RUNNING:
            return ending
    return NEEDS_CARE


@kernel
def first_settled_look(populations_address: int, last: int, cycle: int) -> int:
    """Returns the look from which the populations repeat as they do in the cycle that ends with the last."""
    populations, look = view(Words, populations_address), last - cycle
    while look > 0 and populations[look - 1] == populations[look - 1 + cycle]:
        look -= 1
    return look
