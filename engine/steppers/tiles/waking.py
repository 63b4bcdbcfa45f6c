"""Wakes the bands that the next stride must visit."""

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Words, address, view
from engine.steppers.tiles.directory import append, cells_of, find_or_make, is_in_use, place_beside, spare_tiles
from engine.steppers.tiles.layout import (
    ABOVE,
    ALL_BANDS,
    ALL_COLUMNS,
    BAND,
    BELOW,
    BESIDE,
    CHUNK_BITS,
    DIRECTIONS,
    EAST,
    EAST_COLUMNS,
    FIRST_BAND,
    LAST_BAND,
    MASK_BITS,
    MIDDLE,
    SIDE,
    WEST,
    WEST_COLUMNS,
    Alarm,
    Phase,
    TileField,
)


@inline
def alarm_of(phase: Phase, tile: int) -> Alarm:
    """Returns the alarm of a tile that is being woken, and flags its chunk as awake."""
    if not phase.awake_chunks[tile >> CHUNK_BITS]:  # reading first keeps threads from fighting over the line
        phase.awake_chunks[tile >> CHUNK_BITS] = 1
    return phase.alarms[tile]


@inline
def take_awake_bands(phase: Phase, tile: int) -> int:
    """Returns a mask of the tile's awake bands, and clears its alarm."""
    alarm = view(Words, phase.alarms) + tile
    two_masks = alarm[0] | (alarm[0] >> (2 * MASK_BITS))
    alarm[0] = 0
    return (two_masks | (two_masks >> MASK_BITS)) & ALL_BANDS


@inline
def wake_whole(phase: Phase, tile: int) -> None:
    alarm_of(phase, tile).by_side[MIDDLE] = ALL_BANDS


@inline
def wake_column(field: TileField, phase: Phase, tile: int, column: int, bands: int) -> int:
    """Wakes what is near these bands in one column of the nine tiles. Returns the directions that lack a tile."""
    links, missing = field.tiles[tile].links, 0
    if links[BESIDE + column]:
        alarm_of(phase, links[BESIDE + column]).by_side[column] |= ((bands << 1) | bands | (bands >> 1)) & ALL_BANDS
    else:
        missing |= 1 << (BESIDE + column)
    if bands & FIRST_BAND:
        if links[ABOVE + column]:
            alarm_of(phase, links[ABOVE + column]).by_end[1] = LAST_BAND >> 8  # the mask's upper byte
        else:
            missing |= 1 << (ABOVE + column)
    if bands & LAST_BAND:
        if links[BELOW + column]:
            alarm_of(phase, links[BELOW + column]).by_end[0] = FIRST_BAND
        else:
            missing |= 1 << (BELOW + column)
    return missing


@inline
def wake_near(field: TileField, phase: Phase, tile: int, change: int) -> None:
    """Wakes the bands near a tile's change. Missing tiles are left for `make_wanted`, so any thread may call it."""
    missing = 0
    for column in range(3):
        bands = (change >> (column * MASK_BITS)) & ALL_BANDS
        if bands:
            missing |= wake_column(field, phase, tile, column, bands)
    if missing:
        if not field.tiles[tile].wanted:
            append(field.wanting, field.wanting_count, tile)
        field.tiles[tile].wanted |= missing


@inline
def make_wanted(field: TileField) -> bool:
    """Makes and wakes the tiles that are wanted. Returns False if it runs out of tiles, and can then be resumed."""
    count = field.wanting_count.value
    while count[0]:
        if spare_tiles(field) < DIRECTIONS:
            return False
        count[0] -= 1
        record = field.tiles[field.wanting[count[0]]]
        while record.wanted:
            direction = lowest_bit(record.wanted)
            record.wanted ^= 1 << direction
            other = find_or_make(address(field), *place_beside(record, direction))
            if other:
                wake_whole(field.present, other)
    return True


@inline
def change_in_row(y: int, columns: int) -> int:
    west = ((columns & WEST_COLUMNS) != 0) << (WEST * MASK_BITS)
    middle = ((columns & ALL_COLUMNS) != 0) << (MIDDLE * MASK_BITS)
    east = ((columns & EAST_COLUMNS) != 0) << (EAST * MASK_BITS)
    return (west | middle | east) << (y // BAND)


@inline
def change_between(field: TileField, cells: Words, others: Words) -> int:
    change = 0
    for plane in range(field.planes):
        for y in range(SIDE):
            change |= change_in_row(y, cells[plane * SIDE + y] ^ others[plane * SIDE + y])
    return change


@inline
def is_surrounded(field: TileField, tile: int) -> bool:
    neighbours = 0
    for direction in range(DIRECTIONS):
        neighbours += field.tiles[tile].links[direction] != 0
    return neighbours == DIRECTIONS


@kernel
def wake_all(field_address: int) -> None:
    """Wakes every tile, and abandons any stride that is under way. Every live cell counts as a change."""
    field = view(TileField, field_address)
    present = field.present
    field.listed = field.handed_out = field.is_asleep = 0
    field.bordering_count.value[0] = field.visits.value[0] = 0
    for tile in range(1, field.end):
        if is_in_use(field, tile):
            wake_whole(present, tile)
            if not is_surrounded(field, tile):
                change = change_between(field, cells_of(field, present, tile), cells_of(field, present, 0))
                wake_near(field, present, tile, change)
