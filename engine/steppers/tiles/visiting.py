"""Does one thread's part in a stride. It sorts visits by their height, and runs them a vector at a time."""

from engine.native import inline, kernel
from engine.native.machine import atomic_add, atomic_load, call, compare_and_swap, highest_bit, lowest_bit, prefetch
from engine.native.pointers import Ids, Words, address, view
from engine.steppers.tiles.border import confine
from engine.steppers.tiles.layout import (
    ABOVE,
    BAND,
    BANDS,
    BELOW,
    BESIDE,
    CHUNK,
    DIRECTIONS,
    EAST,
    HALO,
    MIDDLE,
    SIDE,
    UNCOUNTED,
    WEST,
    ChunkShare,
    TileField,
    VisitQueue,
    Visits,
    Workspace,
)
from engine.steppers.tiles.waking import take_awake_bands, wake_near

NO_CHUNK = -1
FITS_IN_CACHE = 600  # how many planes of awake tiles fit in the cache; above that they are prefetched
WORDS_A_LINE = 8


@inline
def set_sources(sources: Words, tiles: Ids, row: Words, tile_words: int) -> None:
    """Writes the address of the same row in three tiles that lie side by side, given its address in tile 0."""
    west, middle, east = tiles[WEST], tiles[MIDDLE], tiles[EAST]
    sources[WEST], sources[MIDDLE] = address(row + west * tile_words), address(row + middle * tile_words)
    sources[EAST] = address(row + east * tile_words)


@inline
def fill_visits(field: TileField, visits: Visits, queue: VisitQueue, bands: int) -> None:
    records, words, present, future = field.tiles, field.tile_words, field.present.cells, field.future.cells
    count = queue.count
    for visit in range(field.per_vector):
        i = visit if visit < count else 0
        tile, first_row = queue.tiles[i], queue.first_bands[i] * BAND
        links, sources = records[tile].links, visits.sources + visit * DIRECTIONS
        halo_top = present + (first_row - HALO)
        is_at_top, is_at_bottom = first_row == 0, first_row + bands * BAND == SIDE
        above, rows_above = (ABOVE, SIDE) if is_at_top else (BESIDE, 0)
        below, rows_below = (BELOW, -SIDE) if is_at_bottom else (BESIDE, 0)
        set_sources(sources + ABOVE, links + above, halo_top + rows_above, words)
        set_sources(sources + BESIDE, links + BESIDE, halo_top, words)
        set_sources(sources + BELOW, links + below, halo_top + rows_below, words)
        visits.targets[visit] = address(future + (tile * words + first_row))


@inline
def prefetch_tile(field: TileField, tile: int) -> None:
    first = tile * field.tile_words
    for word in range(0, field.tile_words, WORDS_A_LINE):
        prefetch(field.present.cells + (first + word))
        prefetch(field.future.cells + (first + word))


@inline
def note_change(field: TileField, tile: int, change: int) -> None:
    if field.tiles[tile].on_border:
        change = confine(address(field), tile)
    if change:
        field.tiles[tile].population = UNCOUNTED
        wake_near(field, field.future, tile, change)


@kernel
def run_queue(field_address: int, workspace_address: int, bands: int) -> None:
    field, workspace = view(TileField, field_address), view(Workspace, workspace_address)
    visits, queue = workspace.visits, workspace.queues[bands]
    visits.count, visits.bands, visits.parity = queue.count, bands, field.parity
    fill_visits(field, visits, queue, bands)
    call(visits.kernel.function, visits, field.stride)
    for i in range(queue.count):
        note_change(field, queue.tiles[i], visits.changes[i] << queue.first_bands[i])
    queue.count = 0


@inline
def enqueue(field: TileField, workspace: Workspace, tile: int, first_band: int, bands: int) -> None:
    queue = workspace.queues[bands]
    place = queue.count
    queue.tiles[place], queue.first_bands[place], queue.count = tile, first_band, place + 1
    if place + 1 == field.per_vector:
        run_queue(address(field), address(workspace), bands)


@inline
def take_last(queue: VisitQueue) -> tuple[int, int]:
    queue.count -= 1
    return queue.tiles[queue.count], queue.first_bands[queue.count]


@inline
def flush_queues(field: TileField, workspace: Workspace) -> None:
    """Runs all the queued visits. Shorter ones are stretched to fill the SIMD lanes that taller ones leave idle."""
    queues, taller = workspace.queues, BANDS
    for bands in range(BANDS - 1, 0, -1):
        while queues[bands].count and queues[taller].count:
            tile, first_band = take_last(queues[bands])
            enqueue(field, workspace, tile, min(first_band, BANDS - taller), taller)
        if not queues[taller].count:
            taller = bands
    if queues[taller].count:
        run_queue(address(field), address(workspace), taller)


@inline
def take_chunk(field: TileField, share: ChunkShare) -> int:
    tickets = atomic_load(share.tickets.value)
    while tickets and not compare_and_swap(share.tickets.value, tickets, tickets - 1):
        tickets = atomic_load(share.tickets.value)
    return field.chunks[share.end - tickets] if tickets else NO_CHUNK


@inline
def visit_chunk(field: TileField, workspace: Workspace, chunk: int) -> int:
    """Queues a visit for each awake tile of a chunk, and returns how many there were."""
    alarms, awake, count = view(Words, field.present.alarms) + chunk * CHUNK, 0, 0
    for i in range(CHUNK):
        awake |= (alarms[i] != 0) << i
    while awake:
        tile = chunk * CHUNK + lowest_bit(awake)
        awake &= awake - 1  # drops the lowest bit
        if field.last_visits * field.planes > FITS_IN_CACHE:
            prefetch_tile(field, tile)
        bands = take_awake_bands(field.present, tile)
        enqueue(field, workspace, tile, lowest_bit(bands), highest_bit(bands) - lowest_bit(bands) + 1)
        count += 1
    return count


@kernel
def visit_chunks(field_address: int, workspace_address: int) -> None:
    """Takes chunks until the round has none left: those of its own share first, whose tiles are still in its cache."""
    field, workspace = view(TileField, field_address), view(Workspace, workspace_address)
    taken = visits = 0
    for turn in range(field.share_count):
        share = field.shares[(workspace.own_share + turn) % field.share_count]
        chunk = take_chunk(field, share)
        while chunk != NO_CHUNK:
            taken += 1
            visits += visit_chunk(field, workspace, chunk)
            chunk = take_chunk(field, share)
    if taken:
        flush_queues(field, workspace)
        atomic_add(field.visits.value, visits)
        atomic_add(field.unfinished.value, -taken)
