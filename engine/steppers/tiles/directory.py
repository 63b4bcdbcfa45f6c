"""Finding, making, waking and freeing tiles."""

from engine.native import inline, kernel
from engine.native.machine import atomic_add, lowest_bit
from engine.native.pointers import Ids, Shorts, Words, view
from engine.native.table import mix
from engine.steppers.tiles.layout import CHUNK_BITS, HALO, LOWER_HALVES, SELF, SIDE, UNCOUNTED, Counter, Field, Phase

FEWEST_BEFORE_SWEEP = 128


@inline
def cells_of(field: Field, phase: Phase, tile: int) -> Words:
    return phase.cells + tile * field.tile_words


@inline
def spare_tiles(field: Field) -> int:
    return field.limit - 1 - field.count


@inline
def bucket_of(field: Field, column: int, row: int) -> Ids:
    return field.buckets + (mix(column, row) & field.bucket_mask)


@inline
def find(field: Field, column: int, row: int) -> int:
    tile = bucket_of(field, column, row)[0]
    while tile and (field.tiles[tile].column != column or field.tiles[tile].row != row):
        tile = field.tiles[tile].chain
    return tile


@inline
def file_in_bucket(field: Field, tile: int) -> None:
    record = field.tiles[tile]
    bucket = bucket_of(field, record.column, record.row)
    record.chain = bucket[0]
    bucket[0] = tile


@inline
def overlaps_grid(field: Field, column: int, row: int, margin: int) -> bool:
    x, y = column * SIDE, row * SIDE
    within_width = x + SIDE > field.left - margin and x < field.right + margin
    return within_width and y + SIDE > field.top - margin and y < field.bottom + margin


@kernel
def find_or_make(field_address: int, column: int, row: int) -> int:
    """There must be a spare tile. A place beyond the ghosts of a bounded grid gives 0."""
    field = view(Field, field_address)
    tile = find(field, column, row)
    if tile or not overlaps_grid(field, column, row, 1):
        return tile
    tile = field.free or field.end
    record, x, y = field.tiles[tile], column * SIDE, row * SIDE
    field.end += not field.free
    field.free = record.chain
    field.count += 1
    record.column, record.row, record.population = column, row, UNCOUNTED
    record.on_border = x <= field.left or y <= field.top or x + SIDE >= field.right or y + SIDE >= field.bottom
    file_in_bucket(field, tile)
    for direction in range(9):
        other = record.links[direction] = find(field, column + direction % 3 - 1, row + direction // 3 - 1)
        if other:
            field.tiles[other].links[8 - direction] = tile
    return tile


@inline
def wake_half(phase: Phase, tile: int, half: int) -> None:
    phase.awake[2 * tile + half] = 1
    if not phase.awake_chunks[tile >> CHUNK_BITS]:  # reading first keeps threads from fighting over the line
        phase.awake_chunks[tile >> CHUNK_BITS] = 1


@inline
def wake(phase: Phase, tile: int) -> None:
    for half in range(2):
        wake_half(phase, tile, half)


@inline
def append(items: Ids, count: Counter, item: int) -> None:
    items[atomic_add(count.value, 1)] = item


@inline
def wake_reach(field: Field, phase: Phase, tile: int, reach: int) -> None:
    """Neighbours that do not exist are left for `make_wanted`, so any thread may do this for its own tile."""
    record, missing = field.tiles[tile], 0
    while reach:
        bit = lowest_bit(reach)
        reach &= reach - 1
        direction = bit if bit < 6 else bit - 3
        if record.links[direction]:
            wake_half(phase, record.links[direction], LOWER_HALVES >> bit & 1)
        else:
            missing |= 1 << direction
    if missing:
        if not record.wanted:
            append(field.wanting, field.wanting_count, tile)
        record.wanted |= missing


@inline
def make_wanted(field: Field, field_address: int) -> bool:
    """False if it ran out of tiles. It can then be called again."""
    count = field.wanting_count.value
    while count[0]:
        if spare_tiles(field) < 8:
            return False
        count[0] -= 1
        record = field.tiles[field.wanting[count[0]]]
        while record.wanted:
            direction = lowest_bit(record.wanted)
            record.wanted &= record.wanted - 1
            other = find_or_make(field_address, record.column + direction % 3 - 1, record.row + direction // 3 - 1)
            if other:
                wake(field.present, other)
    return True


@inline
def reach_of_differences(field: Field, cells: Words, others: Words) -> int:
    top = anywhere = bottom = 0
    for plane in range(field.planes):
        for y in range(SIDE):
            bits = cells[plane * SIDE + y] ^ others[plane * SIDE + y]
            anywhere |= bits
            top |= bits if y < HALO else 0
            bottom |= bits if y >= SIDE - HALO else 0
    return reach_across(top) | reach_across(anywhere) * 0b001_001_000 | reach_across(bottom) << 9


@inline
def reach_across(bits: int) -> int:
    return (bits & (1 << 2 * HALO) - 1 != 0) | (bits != 0) << 1 | (bits >> SIDE != 0) << 2


@kernel
def wake_all(field_address: int) -> None:
    """Abandons any stride under way, and forgets who may sleep. Every live cell counts as a change."""
    field = view(Field, field_address)
    field.listed = field.handed_out = field.is_asleep = 0
    field.bordering_count.value[0] = field.visits.value[0] = 0
    for tile in range(1, field.end):
        links, is_surrounded = field.tiles[tile].links, True
        for direction in range(9):
            is_surrounded &= links[direction] != 0
        if links[SELF]:
            wake(field.present, tile)
            if not is_surrounded:
                reach = reach_of_differences(field, cells_of(field, field.present, tile), field.present.cells)
                wake_reach(field, field.present, tile, reach)


@inline
def is_empty(field: Field, tile: int) -> bool:
    cells, word = cells_of(field, field.present, tile), 0
    while word < field.tile_words and not cells[word]:
        word += 1
    return word == field.tile_words


@kernel
def refile(field_address: int) -> None:
    """Rebuilds the buckets, and the free list with its lowest tile first."""
    field = view(Field, field_address)
    for bucket in range(field.bucket_mask + 1):
        field.buckets[bucket] = 0
    field.free = 0
    for tile in range(field.end - 1, 0, -1):
        if field.tiles[tile].links[SELF]:
            file_in_bucket(field, tile)
        else:
            field.tiles[tile].chain = field.free
            field.free = tile


@kernel
def free_idle_tiles(field_address: int) -> None:
    """Frees those that are asleep and empty. No stride may be under way."""
    field = view(Field, field_address)
    for tile in range(1, field.end):
        record = field.tiles[tile]
        if (
            record.links[SELF]
            and not view(Shorts, field.present.awake)[tile]
            and not record.wanted
            and is_empty(field, tile)
        ):
            field.count -= 1
            for direction in range(9):
                field.tiles[record.links[direction]].links[8 - direction] = 0
    refile(field_address)
    field.sweep_at = field.count + max(field.end >> 2, FEWEST_BEFORE_SWEEP)
