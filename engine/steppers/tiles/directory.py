"""Finds, makes and frees tiles."""

from engine.native import inline, kernel
from engine.native.machine import atomic_add
from engine.native.pointers import Ids, Words, view
from engine.native.table import mix
from engine.steppers.tiles.layout import DIRECTIONS, HALO, SELF, SIDE, UNCOUNTED, Phase, SharedWord, Tile, TileField

FEWEST_BEFORE_SWEEP = 128


@inline
def cells_of(field: TileField, phase: Phase, tile: int) -> Words:
    return phase.cells + tile * field.tile_words


@inline
def spare_tiles(field: TileField) -> int:
    return field.limit - 1 - field.count


@inline
def is_in_use(field: TileField, tile: int) -> bool:
    return field.tiles[tile].links[SELF] != 0


@inline
def append(items: Ids, count: SharedWord, item: int) -> None:
    items[atomic_add(count.value, 1)] = item


@inline
def opposite(direction: int) -> int:
    return DIRECTIONS - 1 - direction


@inline
def place_beside(record: Tile, direction: int) -> tuple[int, int]:
    return record.column + direction % 3 - 1, record.row + direction // 3 - 1


@inline
def bucket_of(field: TileField, column: int, row: int) -> Ids:
    return field.buckets + (mix(column, row) & field.bucket_mask)


@inline
def find(field: TileField, column: int, row: int) -> int:
    tile = bucket_of(field, column, row)[0]
    while tile and (field.tiles[tile].column != column or field.tiles[tile].row != row):
        tile = field.tiles[tile].chain
    return tile


@inline
def file_in_bucket(field: TileField, tile: int) -> None:
    record = field.tiles[tile]
    bucket = bucket_of(field, record.column, record.row)
    record.chain = bucket[0]
    bucket[0] = tile


@inline
def depth_in_grid(field: TileField, column: int, row: int) -> int:
    """Returns how many cells lie between a tile and the grid's nearest edge. It is negative if the tile sticks out."""
    x, y = column * SIDE, row * SIDE
    return min(min(x - field.left, field.right - x - SIDE), min(y - field.top, field.bottom - y - SIDE))


@inline
def take_spare(field: TileField) -> int:
    field.count += 1
    if not field.free:
        field.end += 1
        return field.end - 1
    tile = field.free
    field.free = field.tiles[tile].chain
    return tile


@kernel
def find_or_make(field_address: int, column: int, row: int) -> int:
    """Returns the tile at a place, making it from a spare one if need be. Beyond a grid's ghosts it returns 0."""
    field = view(TileField, field_address)
    tile, depth = find(field, column, row), depth_in_grid(field, column, row)
    if tile or depth <= -(SIDE + HALO):
        return tile
    tile = take_spare(field)
    record = field.tiles[tile]
    record.column, record.row, record.population, record.on_border = column, row, UNCOUNTED, depth < HALO
    file_in_bucket(field, tile)
    for direction in range(DIRECTIONS):
        other = record.links[direction] = find(field, *place_beside(record, direction))
        if other:
            field.tiles[other].links[opposite(direction)] = tile
    return tile


@kernel
def refile(field_address: int) -> None:
    """Rebuilds the buckets, and the free list with its lowest tile first."""
    field = view(TileField, field_address)
    for bucket in range(field.bucket_mask + 1):
        field.buckets[bucket] = 0
    field.free = 0
    for tile in range(field.end - 1, 0, -1):
        if is_in_use(field, tile):
            file_in_bucket(field, tile)
        else:
            field.tiles[tile].chain = field.free
            field.free = tile


@inline
def is_idle(field: TileField, tile: int) -> bool:
    """Returns whether a tile is asleep and empty, and waits for no neighbour to be made."""
    if view(Words, field.present.alarms)[tile] or field.tiles[tile].wanted:
        return False
    cells, word = cells_of(field, field.present, tile), 0
    while word < field.tile_words and not cells[word]:
        word += 1
    return word == field.tile_words


@kernel
def free_idle_tiles(field_address: int) -> None:
    """Frees the tiles that are asleep and empty. No stride may be under way."""
    field = view(TileField, field_address)
    for tile in range(1, field.end):
        if is_in_use(field, tile) and is_idle(field, tile):
            field.count -= 1
            for direction in range(DIRECTIONS):
                field.tiles[field.tiles[tile].links[direction]].links[opposite(direction)] = 0
    refile(field_address)
    field.sweep_at = field.count + max(field.end // 4, FEWEST_BEFORE_SWEEP)
