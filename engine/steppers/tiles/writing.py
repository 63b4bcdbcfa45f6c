"""Puts a pattern's leaves into the tiles."""

from engine.native import inline, kernel
from engine.native.pointers import Shorts, Struct, Words, view
from engine.pattern.nodes import LEAF_SIDE
from engine.steppers.tiles.directory import append, cells_of, find, find_or_make, spare_tiles, wake_reach
from engine.steppers.tiles.layout import CELL_BITS, HALO, SELF, SIDE, UNCOUNTED, WHOLE_REACH, Field


class Stamp(Struct):
    """Leaves with as many planes as the field, at places in the field's own cells."""

    xs: Words
    ys: Words
    bitmaps: Shorts
    count: int
    done: int
    erases: int
    wakes: int  # a field that is being filled is woken afterwards, all at once


@inline
def stamp_tile(field: Field, field_address: int, stamp: Stamp, column: int, row: int) -> None:
    """The part of the next leaf that falls on one tile."""
    bitmap = stamp.bitmaps + stamp.done * field.planes * LEAF_SIDE
    x, y, tile = stamp.xs[stamp.done] - column * SIDE + HALO, stamp.ys[stamp.done] - row * SIDE, 0
    left, right = max(x, 0), max(-x, 0)
    for line in range(max(0, -y), min(LEAF_SIDE, SIDE - y)):
        occupied = 0
        for plane in range(field.planes):
            occupied |= bitmap[plane * LEAF_SIDE + line]
        occupied = occupied << left >> right & CELL_BITS
        if occupied and not tile:
            tile = find(field, column, row) if stamp.erases else find_or_make(field_address, column, row)
        if tile:
            cells = cells_of(field, field.present, tile) + (y + line)
            for plane in range(field.planes):
                bits = 0 if stamp.erases else bitmap[plane * LEAF_SIDE + line] << left >> right
                cells[plane * SIDE] = cells[plane * SIDE] & ~occupied | bits & occupied
    if tile:
        field.tiles[tile].population = UNCOUNTED
        if stamp.wakes:
            wake_reach(field, field.present, tile, WHOLE_REACH)


@kernel
def stamp_leaves(field_address: int, stamp_address: int) -> bool:
    """False if it ran out of tiles. It can then be called again."""
    field, stamp = view(Field, field_address), view(Stamp, stamp_address)
    while stamp.done < stamp.count:
        if spare_tiles(field) < 4:
            return False
        x, y = stamp.xs[stamp.done], stamp.ys[stamp.done]
        for row in range(y // SIDE, (y + LEAF_SIDE - 1) // SIDE + 1):
            for column in range(x // SIDE, (x + LEAF_SIDE - 1) // SIDE + 1):
                stamp_tile(field, field_address, stamp, column, row)
        stamp.done += 1
    return True


@kernel
def list_border(field_address: int) -> None:
    field = view(Field, field_address)
    for tile in range(1, field.end):
        if field.tiles[tile].on_border and field.tiles[tile].links[SELF]:
            append(field.bordering, field.bordering_count, tile)
