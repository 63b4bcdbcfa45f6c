"""What the tiles hold, without the ghosts: counts, bounds, leaves and pictures."""

from typing import Annotated

from engine.native import inline, kernel
from engine.native.machine import highest_bit, lowest_bit, popcount, shift_right
from engine.native.painting import Surface, paint_plane, paint_shaded, shade, sum_fields
from engine.native.pointers import Ids, Shorts, Struct, Words, view
from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE
from engine.steppers.tiles.border import columns_inside, row_is_inside
from engine.steppers.tiles.directory import cells_of
from engine.steppers.tiles.layout import HALO, SELF, SIDE, UNCOUNTED, Field

BLOCK_BITS = 3  # tiles and leaves both start at multiples of eight cells
MOST_LEAVES = 16  # that one tile overlaps


class Reader(Struct):
    rows: Annotated[Words, SIDE]  # of one tile, with x = 0 at bit 0
    left: int  # the bounds that were found, or the first cell of a picture
    top: int
    right: int
    bottom: int
    counts: Ids  # of live cells, by pixel
    columns: Words  # the leaves that were cut
    leaf_rows: Words
    bitmaps: Shorts


@inline
def read_rows(field: Field, reader: Reader, tile: int, first_plane: int, end_plane: int) -> None:
    """Fills `rows` with these planes, ORed."""
    rows, cells, record = reader.rows, cells_of(field, field.present, tile), field.tiles[tile]
    for y in range(SIDE):
        rows[y] = cells[first_plane * SIDE + y] >> HALO
    for plane in range(first_plane + 1, end_plane):
        for y in range(SIDE):
            rows[y] |= cells[plane * SIDE + y] >> HALO
    if record.on_border:
        for y in range(SIDE):
            rows[y] &= columns_inside(field, record) >> HALO if row_is_inside(field, record, y) else 0


@inline
def read_occupied(field: Field, reader: Reader, tile: int) -> None:
    read_rows(field, reader, tile, 0, field.planes)


@inline
def population_of(field: Field, reader: Reader, tile: int) -> int:
    record = field.tiles[tile]
    if not record.links[SELF]:
        return 0
    if record.population != UNCOUNTED:
        return record.population
    read_occupied(field, reader, tile)
    total = 0
    for y in range(SIDE):
        total += popcount(reader.rows[y])
    if not field.listed:  # within a stride, the tile may have been visited already
        record.population = total
    return total


@kernel
def count_cells(field_address: int, reader_address: int) -> int:
    field, total = view(Field, field_address), 0
    for tile in range(1, field.end):
        total += population_of(field, view(Reader, reader_address), tile)
    return total


@kernel
def find_bounds(field_address: int, reader_address: int) -> None:
    """Widens the reader's bounds, which must start inside out."""
    field, reader = view(Field, field_address), view(Reader, reader_address)
    for tile in range(1, field.end):
        x, y = field.tiles[tile].column * SIDE, field.tiles[tile].row * SIDE
        is_within = reader.left <= x and x + SIDE <= reader.right and reader.top <= y and y + SIDE <= reader.bottom
        if field.tiles[tile].links[SELF] and not is_within:
            read_occupied(field, reader, tile)
            for line in range(SIDE):
                bits = reader.rows[line]
                if bits:
                    reader.left, reader.top = min(reader.left, x + lowest_bit(bits)), min(reader.top, y + line)
                    reader.right = max(reader.right, x + highest_bit(bits) + 1)
                    reader.bottom = max(reader.bottom, y + line + 1)


@inline
def move_bitmap(reader: Reader, source: int, target: int, leaf_size: int) -> bool:
    """Leaves zeros behind it. False if it is empty."""
    old, new = view(Words, reader.bitmaps + source * leaf_size), view(Words, reader.bitmaps + target * leaf_size)
    occupied = 0
    for word in range(leaf_size >> 2):
        bits = old[word]
        old[word] = 0
        new[word] = bits
        occupied |= bits
    return occupied != 0


@kernel
def cut_leaves(field_address: int, reader_address: int, first_tile: int, end_tile: int) -> int:
    """Writes the occupied parts of leaves into zeroed arrays with room for MOST_LEAVES a tile. Returns how many."""
    field, reader, count = view(Field, field_address), view(Reader, reader_address), 0
    leaf_size = field.planes * LEAF_SIDE
    for tile in range(first_tile, end_tile):
        if not population_of(field, reader, tile):
            continue
        x, y, first = field.tiles[tile].column * SIDE, field.tiles[tile].row * SIDE, count
        for plane in range(field.planes):
            read_rows(field, reader, tile, plane, plane + 1)
            for line in range(SIDE):
                down, bits = line + (y & 15), reader.rows[line] << (x & 15)
                bitmap = reader.bitmaps + ((first + (down >> LEAF_LEVEL) * 4) * leaf_size + plane * LEAF_SIDE)
                for across in range(4):
                    bitmap[across * leaf_size + (down & 15)] = bits >> LEAF_SIDE * across
        for part in range(MOST_LEAVES):
            reader.columns[count] = (x >> LEAF_LEVEL) + (part & 3)
            reader.leaf_rows[count] = (y >> LEAF_LEVEL) + (part >> 2)
            count += move_bitmap(reader, first + part, count, leaf_size)
    return count


@inline
def paint_tile(field: Field, reader: Reader, surface: Surface, tile: int, x: int, y: int) -> None:
    """For pixels no larger than a block."""
    shrink = surface.shrink
    corner = surface.pixels + ((y >> shrink) * surface.stride + (x >> shrink))
    if shrink == 0:
        for plane in range(field.planes):
            read_rows(field, reader, tile, plane, plane + 1)
            for line in range(SIDE):
                paint_plane(corner + line * surface.stride, reader.rows[line], plane)
    else:
        read_occupied(field, reader, tile)
        paint_shaded(corner, surface.stride, reader.rows, SIDE, shrink)


@inline
def add_count(reader: Reader, surface: Surface, x: int, y: int, count: int) -> None:
    column, row = x >> surface.shrink, y >> surface.shrink
    if 0 <= column < surface.width and 0 <= row < surface.height:
        reader.counts[row * surface.width + column] += count
        total = reader.counts[row * surface.width + column]
        surface.pixels[row * surface.stride + column] = shade(total, 2 * surface.shrink)


@inline
def count_tile(field: Field, reader: Reader, surface: Surface, tile: int, x: int, y: int) -> None:
    """For pixels larger than a block."""
    if (x ^ x + SIDE - 1 | y ^ y + SIDE - 1) >> surface.shrink == 0:
        add_count(reader, surface, x, y, population_of(field, reader, tile))
        return
    read_occupied(field, reader, tile)
    for top in range(0, SIDE, 1 << BLOCK_BITS):
        counts, left = 0, 0
        for line in range(1 << BLOCK_BITS):
            counts += sum_fields(reader.rows[top + line], BLOCK_BITS)
        while counts:
            add_count(reader, surface, x + left, y + top, counts & 0xFF)
            counts, left = shift_right(counts, 8), left + (1 << BLOCK_BITS)


@kernel
def paint_tiles(field_address: int, reader_address: int, surface_address: int) -> None:
    field, reader, surface = view(Field, field_address), view(Reader, reader_address), view(Surface, surface_address)
    for tile in range(1, field.end):
        record = field.tiles[tile]
        x, y = record.column * SIDE - reader.left, record.row * SIDE - reader.top
        is_visible = min(x, y) > -SIDE and x >> surface.shrink < surface.width and y >> surface.shrink < surface.height
        if is_visible and record.links[SELF] and record.population:
            if surface.shrink <= BLOCK_BITS:
                paint_tile(field, reader, surface, tile, x, y)
            else:
                count_tile(field, reader, surface, tile, x, y)
