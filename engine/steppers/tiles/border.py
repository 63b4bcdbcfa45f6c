"""Keeps cells inside the edge of a bounded grid, and copies those near it to their ghosts."""

from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Words, address, view
from engine.steppers.tiles.directory import append, cells_of, find, find_or_make, is_in_use, spare_tiles
from engine.steppers.tiles.layout import HALO, SIDE, Phase, Seam, Tile, TileField
from engine.steppers.tiles.waking import change_between, change_in_row, wake_near

MOST_GHOST_TILES = 48  # that one tile's cells can be copied to


@inline
def clamped(place: int) -> int:
    return min(max(place, 0), SIDE)


@inline
def columns_between(record: Tile, left: int, right: int) -> int:
    """Returns a mask of the bits of a tile's row that lie in this range of x."""
    first, end = clamped(left - record.column * SIDE), clamped(right - record.column * SIDE)
    return ((1 << end) - (1 << first)) << HALO


@inline
def rows_between(record: Tile, top: int, bottom: int) -> tuple[int, int]:
    """Returns the first of a tile's rows that lie in this range of y, and the row after the last."""
    return clamped(top - record.row * SIDE), clamped(bottom - record.row * SIDE)


@kernel
def confine(field_address: int, tile: int) -> int:
    """Undoes what a visit did to the cells outside the grid. Returns the change that remains."""
    field = view(TileField, field_address)
    old, new, record = cells_of(field, field.present, tile), cells_of(field, field.future, tile), field.tiles[tile]
    columns_inside = columns_between(record, field.left, field.right)
    first, end = rows_between(record, field.top, field.bottom)
    for plane in range(field.planes):
        for y in range(SIDE):
            word, inside = plane * SIDE + y, columns_inside if (y >= first) & (y < end) else 0
            new[word] = (new[word] & inside) | (old[word] & ~inside)
    change = change_between(field, old, new)
    if change and field.seam_count:
        append(field.bordering, field.bordering_count, tile)
    return change


@inline
def set_ghosts(field: TileField, phase: Phase, x: int, y: int, source: Words, first_bit: int, length: int) -> None:
    """Copies a run of cells from a tile's row to the ghosts from (x, y) rightwards, which lie in one tile."""
    column, row = x // SIDE, y // SIDE
    tile = find(field, column, row) or find_or_make(address(field), column, row)
    line, ghost_bit = y - row * SIDE, x - column * SIDE + HALO
    target, run, changed = cells_of(field, phase, tile) + line, (1 << length) - 1, 0
    for plane in range(field.planes):
        differences = ((source[plane * SIDE] >> first_bit) ^ (target[plane * SIDE] >> ghost_bit)) & run
        target[plane * SIDE] ^= differences << ghost_bit
        changed |= differences << ghost_bit
    if changed:
        wake_near(field, phase, tile, change_in_row(line, changed))


@inline
def copy_cells(field: TileField, phase: Phase, tile: int, seam: Seam, line: int, columns: int) -> None:
    """Copies these cells of one row to their ghosts: in runs, if the seam neither turns nor flips them."""
    record, source = field.tiles[tile], cells_of(field, phase, tile) + line
    down = record.row * SIDE + line - seam.top
    while columns:
        bit = lowest_bit(columns)
        across = record.column * SIDE + bit - HALO - seam.left
        x = seam.ghost_x + across * seam.across_dx + down * seam.down_dx
        y = seam.ghost_y + across * seam.across_dy + down * seam.down_dy
        room = min(seam.right - seam.left - across, HALO + SIDE - bit, SIDE - x % SIDE)
        length = room if seam.across_dx == 1 else 1
        set_ghosts(field, phase, x, y, source, bit, length)
        columns &= -1 << (bit + length)  # drops the bits up to the run's end


@inline
def columns_changed(field: TileField, tile: int, line: int) -> int:
    old, new, changed = cells_of(field, field.present, tile), cells_of(field, field.future, tile), 0
    for plane in range(field.planes):
        changed |= old[plane * SIDE + line] ^ new[plane * SIDE + line]
    return changed


@inline
def copy_seam(field: TileField, phase: Phase, tile: int, seam: Seam) -> None:
    """Copies the tile's part of a seam to its ghosts. After a stride, only the cells that changed are copied."""
    columns = columns_between(field.tiles[tile], seam.left, seam.right)
    first, end = rows_between(field.tiles[tile], seam.top, seam.bottom)
    is_after_stride = address(phase) == address(field.future)
    if columns:
        for line in range(first, end):
            stale = columns_changed(field, tile, line) if is_after_stride else columns
            copy_cells(field, phase, tile, seam, line, stale & columns)


@kernel
def copy_ghosts(field_address: int, phase_address: int) -> bool:
    """Renews the ghosts of the tiles in `bordering`. Returns False if it runs out of tiles, and can then be resumed."""
    field = view(TileField, field_address)
    count = field.bordering_count.value
    while count[0]:
        if spare_tiles(field) < MOST_GHOST_TILES:
            return False
        count[0] -= 1
        for seam in range(field.seam_count):
            copy_seam(field, view(Phase, phase_address), field.bordering[count[0]], field.seams[seam])
    return True


@kernel
def list_border(field_address: int) -> None:
    """Puts every border tile in `bordering`."""
    field = view(TileField, field_address)
    for tile in range(1, field.end):
        if field.tiles[tile].on_border and is_in_use(field, tile):
            append(field.bordering, field.bordering_count, tile)
