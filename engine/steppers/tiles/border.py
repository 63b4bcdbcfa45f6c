"""The edge of a bounded grid: keeping cells inside it, and copying them to their ghosts."""

from engine.native import inline, kernel
from engine.native.pointers import Words, address, view
from engine.steppers.tiles.directory import (
    append,
    cells_of,
    find,
    find_or_make,
    reach_of_differences,
    spare_tiles,
    wake_reach,
)
from engine.steppers.tiles.layout import HALO, SIDE, Field, Phase, Seam, Tile

MOST_GHOST_TILES = 24  # that one tile's cells can be copied to


@inline
def columns_inside(field: Field, record: Tile) -> int:
    """The bits of a row that lie on the grid."""
    first = min(max(field.left - record.column * SIDE, 0), SIDE)
    end = min(max(field.right - record.column * SIDE, 0), SIDE)
    return (1 << end) - (1 << first) << HALO


@inline
def row_is_inside(field: Field, record: Tile, y: int) -> bool:
    return field.top <= record.row * SIDE + y < field.bottom


@kernel
def confine(field_address: int, tile: int) -> int:
    """Undoes what a visit did to the cells outside the grid. Returns the reach of the changes that remain."""
    field = view(Field, field_address)
    old, new, record = cells_of(field, field.present, tile), cells_of(field, field.future, tile), field.tiles[tile]
    columns = columns_inside(field, record)
    for plane in range(field.planes):
        for y in range(SIDE):
            word, inside = plane * SIDE + y, columns if row_is_inside(field, record, y) else 0
            new[word] = new[word] & inside | old[word] & ~inside
    reach = reach_of_differences(field, old, new)
    if reach and field.seam_count:
        append(field.bordering, field.bordering_count, tile)
    return reach


@inline
def state_in(field: Field, cells: Words, x: int, y: int) -> int:
    state = 0
    for plane in range(field.planes):
        state |= (cells[plane * SIDE + y] >> HALO + x & 1) << plane
    return state


@inline
def set_ghost(field: Field, field_address: int, phase: Phase, x: int, y: int, state: int) -> None:
    tile = find(field, x // SIDE, y // SIDE)
    if state and not tile:
        tile = find_or_make(field_address, x // SIDE, y // SIDE)
    cells, x, y = cells_of(field, phase, tile), x % SIDE, y % SIDE
    changes = state ^ state_in(field, cells, x, y)
    if changes:
        for plane in range(field.planes):
            cells[plane * SIDE + y] ^= (changes >> plane & 1) << HALO + x
        columns = (x == 0) | 2 | (x == SIDE - 1) << 2
        wake_reach(field, phase, tile, columns * ((y == 0) | 0b001_001_000 | (y == SIDE - 1) << 9))


@inline
def copy_seam(field: Field, field_address: int, phase: Phase, tile: int, seam: Seam) -> None:
    """Copies the tile's part of a seam. After a stride, only the cells that changed need it."""
    x, y = seam.x - field.tiles[tile].column * SIDE, seam.y - field.tiles[tile].row * SIDE
    across, along = (x, y) if seam.is_column else (y, x)
    if not 0 <= across < SIDE:
        return
    cells, is_stride = cells_of(field, phase, tile), address(phase) == address(field.future)
    for i in range(max(0, -along), min(seam.length, SIDE - along)):
        x, y = (across, along + i) if seam.is_column else (along + i, across)
        state = state_in(field, cells, x, y)
        if not is_stride or state != state_in(field, cells_of(field, field.present, tile), x, y):
            ghost_x, ghost_y = seam.ghost_x + i * seam.ghost_dx, seam.ghost_y + i * seam.ghost_dy
            set_ghost(field, field_address, phase, ghost_x, ghost_y, state)


@kernel
def copy_ghosts(field_address: int, phase_address: int) -> bool:
    """For the tiles in `bordering`. False if it ran out of tiles; it can then be called again."""
    field = view(Field, field_address)
    count = field.bordering_count.value
    while count[0]:
        if spare_tiles(field) < MOST_GHOST_TILES:
            return False
        count[0] -= 1
        for seam in range(field.seam_count):
            copy_seam(field, field_address, view(Phase, phase_address), field.bordering[count[0]], field.seams[seam])
    return True
