"""Puts a pattern's leaves into the tiles."""

from engine.native import inline, kernel
from engine.native.pointers import Shorts, Struct, Words, address, view
from engine.pattern.nodes import LEAF_SIDE
from engine.steppers.tiles.directory import cells_of, find, find_or_make, spare_tiles
from engine.steppers.tiles.layout import ALL_COLUMNS, HALO, SIDE, UNCOUNTED, WHOLE_CHANGE, TileField
from engine.steppers.tiles.waking import wake_near

MOST_TILES_A_LEAF = 4


class Stamp(Struct):
    """Holds leaves to be written, with as many planes as the field, at places in the field's own coordinates."""

    xs: Words
    ys: Words
    bitmaps: Shorts
    count: int
    done: int
    erases: int  # whether to erase their first plane's cells; otherwise they are ORed into places that must be empty
    wakes: int  # a field that is being filled is woken afterwards, all at once


@inline
def moved_to(bits: int, first_bit: int) -> int:
    """Returns a leaf's row shifted to its place in a tile's row, without the cells that fall outside the tile."""
    return ((bits << max(first_bit, 0)) >> max(-first_bit, 0)) & ALL_COLUMNS


@inline
def occupied_columns(field: TileField, bitmap: Shorts, first: int, end: int) -> int:
    """Returns a mask of the columns that have a cell in some lines of a leaf."""
    bits = 0
    for plane in range(field.planes):
        for line in range(LEAF_SIDE):
            bits |= bitmap[plane * LEAF_SIDE + line] if (line >= first) & (line < end) else 0
    return bits


@inline
def stamp_tile(field: TileField, stamp: Stamp, column: int, row: int) -> None:
    """Writes the part of the next leaf that falls on one tile."""
    bitmap = stamp.bitmaps + stamp.done * field.planes * LEAF_SIDE
    first_bit, top = stamp.xs[stamp.done] - column * SIDE + HALO, stamp.ys[stamp.done] - row * SIDE
    first, end = max(0, -top), min(LEAF_SIDE, SIDE - top)
    if not moved_to(occupied_columns(field, bitmap, first, end), first_bit):
        return
    tile = find(field, column, row) if stamp.erases else find_or_make(address(field), column, row)
    if not tile:
        return
    for plane in range(field.planes):
        rows = cells_of(field, field.present, tile) + (plane * SIDE + top)
        if stamp.erases:
            for line in range(first, end):
                rows[line] &= ~moved_to(bitmap[line], first_bit)
        else:
            for line in range(first, end):
                rows[line] |= moved_to(bitmap[plane * LEAF_SIDE + line], first_bit)
    field.tiles[tile].population = UNCOUNTED
    if stamp.wakes:
        wake_near(field, field.present, tile, WHOLE_CHANGE)


@kernel
def stamp_leaves(field_address: int, stamp_address: int) -> bool:
    """Writes the stamp's leaves into the tiles. Returns False if it runs out of tiles, and can then be resumed."""
    field, stamp = view(TileField, field_address), view(Stamp, stamp_address)
    while stamp.done < stamp.count:
        if spare_tiles(field) < MOST_TILES_A_LEAF:
            return False
        x, y = stamp.xs[stamp.done], stamp.ys[stamp.done]
        for row in range(y // SIDE, (y + LEAF_SIDE - 1) // SIDE + 1):
            for column in range(x // SIDE, (x + LEAF_SIDE - 1) // SIDE + 1):
                stamp_tile(field, stamp, column, row)
        stamp.done += 1
    return True
