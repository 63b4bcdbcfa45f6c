"""Takes ships off the field, follows them by arithmetic, and puts them back before they could meet anything."""

from engine.native import inline
from engine.native.machine import highest_bit, lowest_bit
from engine.native.pointers import view
from engine.objects.field.clumps import anchor_of, flip, key_of, lay_down, lift_clump, place_of, shape_of_clump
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
    KnownShape,
    ListedBlock,
    ShipInFlight,
    SoupField,
)

FLOTILLA_REACH = 6  # at the rim, ships that fly closer together than this are one KnownShape
SMALL_SHIP = 12  # cells; a larger one is not sought until it comes to the rim
LARGEST_SHIP = 1000
RIM_ZONE = 40  # cells: wide enough that a ship which is taken off at the rim has no other close behind it


@inline
def _fine_box_of(flight: ShipInFlight, margin: int) -> tuple[int, int, int, int]:
    """The ship's envelope where it is now, with a margin of whole cells."""
    x, y, box, margin = flight.x * FINE, flight.y * FINE, flight.shape.envelope, margin * FINE
    return x + box.left - margin, y + box.top - margin, x + box.right + margin, y + box.bottom + margin


@inline
def _box_of(flight: ShipInFlight, margin: int) -> tuple[int, int, int, int]:
    """In cells, rounded outwards."""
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


@inline
def _while_between(least: int, most: int, speed: float) -> tuple[float, float]:
    """The span of time in which something that starts at 0 is between two places."""
    if speed == 0:
        return (0.0, float(NEVER)) if least <= 0 <= most else (float(NEVER), 0.0)
    return min(least / speed, most / speed), max(least / speed, most / speed)


@inline
def _time_to_meeting(one: ShipInFlight, other: ShipInFlight) -> int:
    """How soon their envelopes come within reach of each other, or NEVER."""
    left, top, right, bottom = _fine_box_of(one, REACH)
    other_left, other_top, other_right, other_bottom = _fine_box_of(other, 0)
    speed_x = one.shape.dx / one.shape.period - other.shape.dx / other.shape.period
    speed_y = one.shape.dy / one.shape.period - other.shape.dy / other.shape.period
    from_x, until_x = _while_between(other_left - right, other_right - left, speed_x * FINE)
    from_y, until_y = _while_between(other_top - bottom, other_bottom - top, speed_y * FINE)
    start, end = max(0.0, from_x, from_y), min(until_x, until_y)
    return int(start) if start <= end + 1 and start < NEVER else NEVER


# ---- Taking off


@inline
def _take_off(field: SoupField, shape: KnownShape) -> None:
    """The ship is the field's clump, which has been lifted out of the even plane."""
    flight = field.flights[field.flight_count]
    flight.shape, flight.due = shape, NEVER
    flight.x, flight.y = place_of(anchor_of(field.clump.cells, field.clump.size))
    for index in range(field.flight_count):
        other = field.flights[index]
        due = field.generation + _time_to_meeting(flight, other)
        flight.due, other.due = min(flight.due, due), min(other.due, due)
    field.flight_count += 1
    wake_around(field, *_box_of(flight, 0))


@inline
def _try_to_take_off(field: SoupField, block: ListedBlock, row: int, reach: int, most_cells: int) -> int:
    """Tries the clump that has the first live cell in a row of a block. RUNNING means that it is off."""
    column = lowest_bit(field.even[block.first_row + row])
    seed = key_of(block.strip * BLOCK_WIDTH + column, block.band * BLOCK_HEIGHT + row)
    ending = NEEDS_CARE
    if lift_clump(field.even, seed, reach, most_cells, field.clump) and field.flight_count < MOST_FLIGHTS:
        shape = shape_of_clump(field)
        if shape.is_ship:
            _take_off(field, shape)
            return RUNNING
        ending = NEEDS_CARE if shape.print else UNKNOWN_SHIP
    lay_down(field.even, field.clump)
    return ending


@inline
def take_off_small_ships(field: SoupField) -> None:
    """Those that are known, and that changed a block in the round that has just ended."""
    for index in range(field.block_count):
        block = field.blocks[index]
        rows, changed = field.even + block.first_row, block.changed
        if changed and population_of_block(rows) <= SMALL_SHIP and _keeps_out_of_rim_zone(block):
            while live_rows(rows) & changed:
                if _try_to_take_off(field, block, lowest_bit(live_rows(rows) & changed), REACH, SMALL_SHIP) != RUNNING:
                    break


@inline
def clear_the_rim(field: SoupField) -> int:
    """Takes off all that is in the zone along the rim. Unless it is known ships, the run ends."""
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
def fly_for_a_round(field: SoupField) -> None:
    for index in range(field.flight_count):
        flight = field.flights[index]
        flight.x += flight.shape.successor_x
        flight.y += flight.shape.successor_y
        flight.shape = view(KnownShape, flight.shape.successor)


@inline
def _is_near_cells(field: SoupField, flight: ShipInFlight) -> bool:
    """In a round, the field's cells may spread towards it at the speed of light."""
    return has_cells_in(field, *_box_of(flight, flight.shape.stride + ROUND + REACH))


@inline
def _put_back(field: SoupField, flight: ShipInFlight) -> None:
    for index in range(flight.shape.population):
        flip(field.even, key_of(flight.x, flight.y) + flight.shape.cells[index])
    wake_around(field, *_box_of(flight, 0))
    field.flight_count -= 1
    last = field.flights[field.flight_count]
    flight.shape, flight.x, flight.y, flight.due = last.shape, last.x, last.y, last.due


@inline
def put_back_ships(field: SoupField) -> bool:
    """Those that might meet something in the next round. Returns False if one of them is too far out."""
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
def have_all_escaped(field: SoupField) -> bool:
    """Whether no ship can meet another, or come over any block that has been used."""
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
    """Along one axis, whether it is beyond all the strips, or bands, in the set `used`, and not heading back."""
    is_before, is_after = last < lowest_bit(used) * size, first >= (highest_bit(used) + 1) * size
    return (is_before and heading <= 0) or (is_after and heading >= 0)
