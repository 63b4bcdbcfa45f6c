"""Settles a list of cells on the field, and finds the very generation at which it did.

A first run gives the ash. A second stops short of where the populations began to repeat, and goes on a generation at a
time until the cells have the digest that the ash and its ships, run backwards, would have. A *digest* here is the XOR
of a hash of each cell's place, so that of a scene is made of those of its parts.
"""

from typing import Annotated

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, Struct, Words, address, view
from engine.objects.fate import LOOK
from engine.objects.field.clumps import flip, key_of, place_of
from engine.objects.field.field import advance, clear, is_rim_awake, list_blocks, mixed, wake_around, without_lowest_bit
from engine.objects.field.instructions import live_rows
from engine.objects.field.layout import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    MOST_FLIGHTS,
    NEEDS_CARE,
    RUNNING,
    SETTLED,
    Field,
    ShipInFlight,
)
from engine.objects.field.loop import first_settled_look, run, run_to_next_look
from engine.objects.field.ships import clear_the_rim, fly, put_back_ships

MOST_CYCLE = 32  # looks
CYCLE_GENERATIONS = MOST_CYCLE * LOOK


class FieldScene(Struct):
    cells: Words  # as keys, which `offset` moves well within the rim
    size: int
    offset: int
    most_looks: int
    settled_at: int

    ash_period: int
    ash_digests: Annotated[Words, CYCLE_GENERATIONS]  # for each generation from the last look on, without the ships
    ship_count: int
    ships: Annotated[ShipInFlight, MOST_FLIGHTS]  # those that escape, as they would be in the present generation


@inline
def _sow(field: Field, scene: FieldScene) -> None:
    clear(field)
    for index in range(scene.size):
        x, y = place_of(scene.cells[index] + scene.offset)
        flip(field.even, key_of(x, y))
        wake_around(field, x, y, x, y)


@inline
def _digest_of_plane(field: Field, plane: Ids) -> int:
    """Returns the digest of the cells in the listed blocks."""
    digest = 0
    for index in range(field.block_count):
        block = field.blocks[index]
        rows = live_rows(plane + block.first_row)
        while rows:
            row = lowest_bit(rows)
            first, bits = (
                key_of(block.strip * BLOCK_WIDTH, block.band * BLOCK_HEIGHT + row),
                plane[block.first_row + row],
            )
            while bits:
                digest, bits = digest ^ mixed(first + lowest_bit(bits)), without_lowest_bit(bits)
            rows = without_lowest_bit(rows)
    return digest


@inline
def _digest_of_ships(ships: ShipInFlight, count: int) -> int:
    digest = 0
    for index in range(count):
        anchor, shape = key_of(ships[index].x, ships[index].y), ships[index].shape
        for cell in range(shape.population):
            digest ^= mixed(anchor + shape.cells[cell])
    return digest


@inline
def _fly_for_a_generation(ships: ShipInFlight, count: int) -> None:
    for index in range(count):
        fly(ships[index], ships[index].shape.in_a_generation)


@inline
def _note_ash(field: Field, scene: FieldScene) -> None:
    """Runs the settled field until it is back, for the digest of each of its phases."""
    list_blocks(field, field.touched)
    scene.ash_digests[0], scene.ash_period = _digest_of_plane(field, field.even), 0
    while True:
        advance(field, 2)
        list_blocks(field, field.touched)
        scene.ash_digests[scene.ash_period + 1] = _digest_of_plane(field, field.odd)
        scene.ash_period += 2
        digest = _digest_of_plane(field, field.even)
        if digest == scene.ash_digests[0] or scene.ash_period == CYCLE_GENERATIONS:
            return
        scene.ash_digests[scene.ash_period] = digest


@inline
def _note_ships(field: Field, scene: FieldScene, generations_back: int) -> None:
    scene.ship_count = field.flight_count
    for index in range(field.flight_count):
        flight, ship = field.flights[index], scene.ships[index]
        laps, rest = divmod(-generations_back, flight.shape.period)
        ship.shape, ship.x, ship.y = flight.shape, flight.x + laps * flight.shape.dx, flight.y + laps * flight.shape.dy
        for _ in range(rest):
            _fly_for_a_generation(ship, 1)


@inline
def _is_ash(field: Field, scene: FieldScene, plane: Ids, generation: int) -> bool:
    list_blocks(field, field.touched)
    expected = scene.ash_digests[(generation - field.last_look * LOOK) % scene.ash_period]
    ships = _digest_of_ships(field.flights, field.flight_count) ^ _digest_of_ships(scene.ships, scene.ship_count)
    return (_digest_of_plane(field, plane) ^ ships) == expected


@inline
def _run_until_ash(field: Field, scene: FieldScene) -> int:
    """Leaves the first generation that is the ash in `settled_at`. The odd plane holds the one before the even."""
    scene.settled_at = field.generation
    while scene.settled_at <= field.last_look * LOOK:
        is_even = scene.settled_at == field.generation
        if _is_ash(field, scene, field.even if is_even else field.odd, scene.settled_at):
            return SETTLED
        if is_even:
            ending = clear_the_rim(address(field)) if is_rim_awake(field) else RUNNING
            if ending != RUNNING or not put_back_ships(field):
                return NEEDS_CARE if ending == RUNNING else ending
            advance(field, 2)
        _fly_for_a_generation(field.flights, field.flight_count)
        _fly_for_a_generation(scene.ships, scene.ship_count)
        scene.settled_at += 1
    return NEEDS_CARE


@kernel
def settle_scene(field_address: int, scene_address: int) -> int:
    """Returns how the run ends. If that is SETTLED, the field lists what it found at its last look."""
    field, scene = view(Field, field_address), view(FieldScene, scene_address)
    _sow(field, scene)
    ending = run(field_address, scene.most_looks)
    if ending != SETTLED or field.cycle > MOST_CYCLE:
        return NEEDS_CARE if ending == SETTLED else ending
    unsettled_look = max(first_settled_look(address(field.populations), field.last_look, field.cycle) - 1, 0)
    found_count = field.found_count
    _note_ash(field, scene)
    _note_ships(field, scene, (field.last_look - unsettled_look) * LOOK)
    _sow(field, scene)
    field.found_count = found_count
    for _ in range(unsettled_look):
        run_to_next_look(field_address)
    return _run_until_ash(field, scene)
