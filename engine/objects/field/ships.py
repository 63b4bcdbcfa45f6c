"""Takes ships off the field, follows them by arithmetic, and puts them back before they could meet anything."""

from engine.native import inline, kernel
from engine.native.machine import highest_bit, lowest_bit
from engine.native.pointers import view
from engine.objects.field.clumps import flip, key_of, lay_down, lift_clump, place_of, shape_of_clump
from engine.objects.field.field import (
    ALL_BANDS,
    bands_in,
    has_cells_in,
    list_blocks,
    population_of_block,
    put_rim_to_sleep,
    wake_around,
)
from engine.objects.field.instructions import live_rows, strips_having
from engine.objects.field.layout import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    FINE,
    HEIGHT,
    MOST_FLIGHTS,
    NEEDS_CARE,
    NEVER,
    REACH,
    ROUND,
    RUNNING,
    UNKNOWN_SHIP,
    WIDTH,
    Field,
    KnownShape,
    ListedBlock,
    Move,
    ShipInFlight,
)
from engine.objects.meetings import meeting_span

FLOTILLA_REACH = 6  # at the rim, ships that fly closer together than this are one KnownShape
SMALL_SHIP = 12  # cells; a larger one is not sought until it comes to the rim
LARGEST_SHIP = 1000
RIM_ZONE = 40  # cells: wide enough that a ship which is taken off at the rim has no other close behind it


@inline
def _fine_box_of(flight: ShipInFlight, margin: int) -> tuple[int, int, int, int]:
    """Returns the ship's envelope where it is now, with a margin of whole cells."""
    x, y, box, margin = flight.x * FINE, flight.y * FINE, flight.shape.envelope, margin * FINE
    return x + box.left - margin, y + box.top - margin, x + box.right + margin, y + box.bottom + margin


@inline
def _box_of(flight: ShipInFlight, margin: int) -> tuple[int, int, int, int]:
    """Returns that box in cells, rounded outwards."""
    left, top, right, bottom = _fine_box_of(flight, margin)
    return left // FINE, top // FINE, (right + FINE - 1) // FINE, (bottom + FINE - 1) // FINE


@inline
def _keeps_off_rim(left: int, top: int, right: int, bottom: int) -> bool:
    return min(left, WIDTH - 1 - right) >= BLOCK_WIDTH and min(top, HEIGHT - 1 - bottom) >= BLOCK_HEIGHT


@inline
def _keeps_out_of_rim_zone(block: ListedBlock) -> bool:
    left, top = block.strip * BLOCK_WIDTH, block.band * BLOCK_HEIGHT
    return _keeps_off_rim(left - RIM_ZONE, top - RIM_ZONE, left + BLOCK_WIDTH + RIM_ZONE, top + BLOCK_HEIGHT + RIM_ZONE)


# ---- Two ships


_meeting_span = inline(meeting_span)


@inline
def _time_to_meeting(one: ShipInFlight, other: ShipInFlight) -> int:
    """Returns how soon their envelopes come within reach of each other, or NEVER."""
    left, top, right, bottom = _fine_box_of(one, REACH)
    other_left, other_top, other_right, other_bottom = _fine_box_of(other, 0)
    own, others = one.shape, other.shape
    dx, dy = own.dx * others.period - others.dx * own.period, own.dy * others.period - others.dy * own.period
    across, down = (other_left - right, other_right - left), (other_top - bottom, other_bottom - top)
    start, end = _meeting_span(across, down, dx * FINE, dy * FINE, own.period * others.period, NEVER)
    return int(start) if start < end else NEVER


# ---- Taking off


@inline
def _take_off(field: Field, shape: KnownShape) -> None:
    """Starts the flight of the field's clump, which has been lifted out of the even plane."""
    flight = field.flights[field.flight_count]
    flight.shape, flight.due = shape, NEVER
    flight.x, flight.y = place_of(field.clump.anchor)
    for index in range(field.flight_count):
        other = field.flights[index]
        due = field.generation + _time_to_meeting(flight, other)
        flight.due, other.due = min(flight.due, due), min(other.due, due)
    field.flight_count += 1
    wake_around(field, *_box_of(flight, 0))


@inline
def _try_to_take_off(field: Field, block: ListedBlock, row: int, reach: int, most_cells: int) -> int:
    """Tries the clump that has the first live cell in a row of a block. RUNNING means that it is off."""
    column = lowest_bit(field.even[block.first_row + row])
    seed = key_of(block.strip * BLOCK_WIDTH + column, block.band * BLOCK_HEIGHT + row)
    ending = NEEDS_CARE
    if lift_clump(field.even, seed, reach, most_cells, field.clump) and field.flight_count < MOST_FLIGHTS:
        shape = shape_of_clump(field)
        if shape.is_ship:
            _take_off(field, shape)
            return RUNNING
        ending = NEEDS_CARE if shape.digest else UNKNOWN_SHIP
    lay_down(field.even, field.clump)
    return ending


@inline
def take_off_small_ships(field: Field) -> None:
    """Takes off the known ships that changed a block in the round that has just ended."""
    for index in range(field.block_count):
        block = field.blocks[index]
        rows, changed = field.even + block.first_row, block.changed
        if changed and population_of_block(rows) <= SMALL_SHIP and _keeps_out_of_rim_zone(block):
            while live_rows(rows) & changed:
                if _try_to_take_off(field, block, lowest_bit(live_rows(rows) & changed), REACH, SMALL_SHIP) != RUNNING:
                    break


@kernel
def clear_the_rim(field_address: int) -> int:
    """Takes off all that is in the zone along the rim. Unless it is known ships, the run ends."""
    field = view(Field, field_address)
    list_blocks(field, field.touched)
    for index in range(field.block_count):
        block = field.blocks[index]
        if not _keeps_out_of_rim_zone(block):
            rows = field.even + block.first_row
            while live_rows(rows):
                ending = _try_to_take_off(field, block, lowest_bit(live_rows(rows)), FLOTILLA_REACH, LARGEST_SHIP)
                if ending != RUNNING:
                    return ending
    put_rim_to_sleep(field)
    return RUNNING


# ---- In flight


@inline
def fly(flight: ShipInFlight, move: Move) -> None:
    flight.x, flight.y, flight.shape = flight.x + move.x, flight.y + move.y, view(KnownShape, move.shape)


@inline
def _is_near_cells(field: Field, flight: ShipInFlight) -> bool:
    """Returns whether the field's cells could reach it in a round, at the speed of light."""
    return has_cells_in(field, *_box_of(flight, flight.shape.stride + ROUND + REACH))


@inline
def _put_back(field: Field, flight: ShipInFlight) -> None:
    for index in range(flight.shape.population):
        flip(field.even, key_of(flight.x, flight.y) + flight.shape.cells[index])
    wake_around(field, *_box_of(flight, 0))
    field.flight_count -= 1
    last = field.flights[field.flight_count]
    flight.shape, flight.x, flight.y, flight.due = last.shape, last.x, last.y, last.due


@inline
def put_back_ships(field: Field) -> bool:
    """Puts back those that might meet something in the next round. Returns False if one of them is too far out."""
    index = 0
    while index < field.flight_count:
        flight = field.flights[index]
        index += 1
        if flight.due <= field.generation + ROUND or _is_near_cells(field, flight):
            if not _keeps_off_rim(*_box_of(flight, ROUND)):
                return False
            _put_back(field, flight)
            index = 0  # the others may be near this one
    return True


@inline
def have_all_escaped(field: Field) -> bool:
    """Returns whether no ship can meet another, or come over any block that has been used."""
    strips, bands = strips_having(field.touched, ALL_BANDS), bands_in(field.touched)
    for index in range(field.flight_count):
        flight = field.flights[index]
        left, top, right, bottom = _box_of(flight, REACH)
        is_out_sideways = _is_leaving(left, right, flight.shape.dx, strips, BLOCK_WIDTH)
        if flight.due != NEVER or not (
            is_out_sideways or _is_leaving(top, bottom, flight.shape.dy, bands, BLOCK_HEIGHT)
        ):
            return False
    return True


@inline
def _is_leaving(first: int, last: int, heading: int, used: int, size: int) -> bool:
    """Returns whether, along one axis, it is beyond all the strips or bands in `used`, and not heading back."""
    is_before, is_after = last < lowest_bit(used) * size, first >= (highest_bit(used) + 1) * size
    return (is_before and heading <= 0) or (is_after and heading >= 0)
