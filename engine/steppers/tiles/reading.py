"""Reads what the tiles hold, without the ghosts, as counts, bounds, leaves and pictures."""

from typing import Annotated

from engine.native import inline, kernel
from engine.native.machine import highest_bit, lowest_bit, popcount, shift_right
from engine.native.painting import Surface, paint_plane, paint_shaded, shade, sum_fields
from engine.native.pointers import Ids, Shorts, Struct, Words, address, view
from engine.native.prominent import MOST_PLANES, paint_prominent
from engine.pattern.nodes import LEAF_SIDE
from engine.steppers.tiles.border import columns_between, rows_between
from engine.steppers.tiles.directory import cells_of, is_in_use
from engine.steppers.tiles.layout import HALO, SIDE, UNCOUNTED, TileField

BLOCK_BITS = 3  # tiles and leaves both start at multiples of eight cells
LEAVES_ACROSS = 4  # that one tile overlaps
MOST_LEAVES = LEAVES_ACROSS**2


class Readout(Struct):
    rows: Annotated[Words, SIDE]  # of one tile, with x = 0 at bit 0
    planes: Annotated[Words, MOST_PLANES * SIDE]  # the same, for each plane apart
    left: int  # the bounds that were found, or the first cell of a picture
    top: int
    right: int
    bottom: int
    counts: Ids  # of live cells, by pixel
    columns: Words  # the leaves that were cut
    leaf_rows: Words
    bitmaps: Shorts


@inline
def read_rows(field: TileField, readout: Readout, tile: int, first_plane: int, end_plane: int) -> None:
    """Fills the readout's `rows` with these planes of a tile, ORed together."""
    rows, cells, record = readout.rows, cells_of(field, field.present, tile), field.tiles[tile]
    for y in range(SIDE):
        rows[y] = cells[first_plane * SIDE + y] >> HALO
    for plane in range(first_plane + 1, end_plane):
        for y in range(SIDE):
            rows[y] |= cells[plane * SIDE + y] >> HALO
    if record.on_border:
        inside = columns_between(record, field.left, field.right) >> HALO
        first, end = rows_between(record, field.top, field.bottom)
        for y in range(SIDE):
            rows[y] &= inside if first <= y < end else 0


@inline
def read_occupied(field: TileField, readout: Readout, tile: int) -> None:
    read_rows(field, readout, tile, 0, field.planes)


@inline
def population_of(field: TileField, readout: Readout, tile: int) -> int:
    record = field.tiles[tile]
    if not is_in_use(field, tile):
        return 0
    if record.population != UNCOUNTED:
        return record.population
    read_occupied(field, readout, tile)
    total = 0
    for y in range(SIDE):
        total += popcount(readout.rows[y])
    if not field.listed:  # within a stride, the tile may have been visited already
        record.population = total
    return total


@kernel
def count_cells(field_address: int, readout_address: int) -> int:
    field, total = view(TileField, field_address), 0
    for tile in range(1, field.end):
        total += population_of(field, view(Readout, readout_address), tile)
    return total


@kernel
def find_bounds(field_address: int, readout_address: int) -> None:
    """Widens the readout's bounds to cover every cell. They must start inside out, with left beyond right."""
    field, readout = view(TileField, field_address), view(Readout, readout_address)
    for tile in range(1, field.end):
        x, y = field.tiles[tile].column * SIDE, field.tiles[tile].row * SIDE
        is_within = readout.left <= x and x + SIDE <= readout.right and readout.top <= y and y + SIDE <= readout.bottom
        if is_in_use(field, tile) and not is_within:
            read_occupied(field, readout, tile)
            for line in range(SIDE):
                bits = readout.rows[line]
                if bits:
                    readout.left, readout.top = min(readout.left, x + lowest_bit(bits)), min(readout.top, y + line)
                    readout.right = max(readout.right, x + highest_bit(bits) + 1)
                    readout.bottom = max(readout.bottom, y + line + 1)


@inline
def move_bitmap(readout: Readout, source: int, target: int, leaf_size: int) -> bool:
    """Moves a bitmap within the readout, leaving zeros behind, and returns whether it has any cells."""
    old, new = view(Words, readout.bitmaps + source * leaf_size), view(Words, readout.bitmaps + target * leaf_size)
    occupied = 0
    for word in range(leaf_size // 4):
        bits = old[word]
        old[word] = 0
        new[word] = bits
        occupied |= bits
    return occupied != 0


@inline
def cut_tile(field: TileField, readout: Readout, tile: int, bitmaps: Shorts) -> None:
    """Cuts a tile into the MOST_LEAVES leaves that it may overlap, in reading order."""
    record, leaf_size = field.tiles[tile], field.planes * LEAF_SIDE
    left, top = (record.column * SIDE) % LEAF_SIDE, (record.row * SIDE) % LEAF_SIDE
    for plane in range(field.planes):
        read_rows(field, readout, tile, plane, plane + 1)
        for y in range(top, top + SIDE):
            line = bitmaps + ((y // LEAF_SIDE) * LEAVES_ACROSS * leaf_size + plane * LEAF_SIDE + y % LEAF_SIDE)
            for across in range(LEAVES_ACROSS):
                line[across * leaf_size] = (readout.rows[y - top] << left) >> (LEAF_SIDE * across)


@kernel
def cut_leaves(field_address: int, readout_address: int, first_tile: int, end_tile: int) -> int:
    """Writes the occupied parts of leaves into zeroed arrays with room for MOST_LEAVES a tile. Returns how many."""
    field, readout, count = view(TileField, field_address), view(Readout, readout_address), 0
    leaf_size = field.planes * LEAF_SIDE
    for tile in range(first_tile, end_tile):
        if not population_of(field, readout, tile):
            continue
        x, y, first = field.tiles[tile].column * SIDE, field.tiles[tile].row * SIDE, count
        cut_tile(field, readout, tile, readout.bitmaps + first * leaf_size)
        for part in range(MOST_LEAVES):
            readout.columns[count] = x // LEAF_SIDE + part % LEAVES_ACROSS
            readout.leaf_rows[count] = y // LEAF_SIDE + part // LEAVES_ACROSS
            count += move_bitmap(readout, first + part, count, leaf_size)
    return count


@inline
def paint_tile(field: TileField, readout: Readout, surface: Surface, tile: int, x: int, y: int) -> None:
    """Paints a tile at a zoom where a pixel is no larger than a block of 8x8 cells."""
    shrink = surface.shrink
    corner = surface.pixels + ((y >> shrink) * surface.stride + (x >> shrink))
    if shrink == 0:
        for plane in range(field.planes):
            read_rows(field, readout, tile, plane, plane + 1)
            for line in range(SIDE):
                paint_plane(corner + line * surface.stride, readout.rows[line], plane)
    else:
        read_occupied(field, readout, tile)
        paint_shaded(corner, surface.stride, readout.rows, SIDE, shrink)


@inline
def paint_states(field: TileField, readout: Readout, surface: Surface, tile: int, x: int, y: int) -> None:
    """Paints a tile's most prominent states, at any zoom where a pixel is larger than a cell."""
    for plane in range(field.planes):
        read_rows(field, readout, tile, plane, plane + 1)
        for line in range(SIDE):
            readout.planes[plane * SIDE + line] = readout.rows[line]
    paint_prominent(address(surface), address(readout.planes), SIDE, SIDE, field.planes, x, y)


@inline
def add_count(readout: Readout, surface: Surface, x: int, y: int, count: int) -> None:
    column, row = x >> surface.shrink, y >> surface.shrink
    if 0 <= column < surface.width and 0 <= row < surface.height:
        readout.counts[row * surface.width + column] += count
        total = readout.counts[row * surface.width + column]
        surface.pixels[row * surface.stride + column] = shade(total, 2 * surface.shrink)


@inline
def fits_one_pixel(start: int, shrink: int) -> bool:
    """Returns whether a tile that starts here lies within one pixel, along one axis."""
    return (start >> shrink) == ((start + SIDE - 1) >> shrink)


@inline
def count_tile(field: TileField, readout: Readout, surface: Surface, tile: int, x: int, y: int) -> None:
    """Paints a tile at a zoom where a pixel is larger than a block of 8x8 cells, by adding to the pixels' counts."""
    if fits_one_pixel(x, surface.shrink) and fits_one_pixel(y, surface.shrink):
        add_count(readout, surface, x, y, population_of(field, readout, tile))
        return
    read_occupied(field, readout, tile)
    for top in range(0, SIDE, 1 << BLOCK_BITS):
        counts, left = 0, 0
        for line in range(1 << BLOCK_BITS):
            counts += sum_fields(readout.rows[top + line], BLOCK_BITS)
        while counts:
            add_count(readout, surface, x + left, y + top, counts & 0xFF)
            counts, left = shift_right(counts, 8), left + (1 << BLOCK_BITS)


@inline
def is_visible(surface: Surface, x: int, y: int) -> bool:
    """Returns whether a tile with its corner at the cell (x, y) overlaps the surface."""
    return min(x, y) > -SIDE and (x >> surface.shrink) < surface.width and (y >> surface.shrink) < surface.height


@kernel
def paint_tiles(field_address: int, readout_address: int, surface_address: int) -> None:
    field, readout = view(TileField, field_address), view(Readout, readout_address)
    surface = view(Surface, surface_address)
    for tile in range(1, field.end):
        record = field.tiles[tile]
        x, y = record.column * SIDE - readout.left, record.row * SIDE - readout.top
        if is_visible(surface, x, y) and is_in_use(field, tile) and record.population:
            if address(surface.ranking):
                paint_states(field, readout, surface, tile, x, y)
            elif surface.shrink <= BLOCK_BITS:
                paint_tile(field, readout, surface, tile, x, y)
            else:
                count_tile(field, readout, surface, tile, x, y)
