"""The scheduler: which tiles a stride visits, and how threads share them.

The leading thread lists the awake chunks and hands them out in rounds. It takes chunks like any helper, so it never
waits for one that has not turned up, only for chunks that are under way. Each tile's result depends on the present
phase alone, so the number of threads cannot change it.
"""

from engine.native import inline, kernel
from engine.native.machine import atomic_add, atomic_load, atomic_store, call, compare_and_swap, lowest_bit, prefetch
from engine.native.pointers import Struct, Words, address, view
from engine.steppers.tiles.border import confine, copy_ghosts
from engine.steppers.tiles.directory import cells_of, free_idle_tiles, make_wanted, wake_all, wake_reach
from engine.steppers.tiles.layout import CHUNK, CHUNK_BITS, EAST, HALF, SIDE, SOUTH, UNCOUNTED, Field, Job

ROUND = 1024  # chunks between two looks at the interrupt
PATIENCE = 200_000  # spins before the leader gives its core to a helper that has lost its own
STRIDE_OVERHEAD = 2  # in visits
FITS_IN_CACHE = 600  # awake tiles
WORDS_A_LINE = 8
PAUSED, OUT_OF_TILES = 0, 1


class Order(Struct):
    """What one call of `lead` may do."""

    strides: int  # counted down
    visits: int  # likewise
    fewest_awake: int  # outside these, another number of threads would do better
    most_awake: int
    interrupt: Words
    acknowledged: int


@inline
def run_job(field: Field, job: Job) -> None:
    for lane in range(job.filled, field.lanes):  # idle lanes repeat the first
        job.targets[lane] = job.targets[0]
        for direction in range(9):
            job.sources[9 * lane + direction] = job.sources[direction]
    job.parity = field.parity
    call(job.kernel, job, field.stride)
    for lane in range(job.filled):
        tile, reach = job.tiles[lane], job.reaches[lane] << 3 * job.halves[lane]
        record = field.tiles[tile]
        if record.on_border:
            reach = confine(address(field), tile)
        if reach:
            record.population = UNCOUNTED
            wake_reach(field, field.future, tile, reach)
    job.filled = 0


@inline
def add_to_job(field: Field, job: Job, tile: int, is_half: int, half: int) -> None:
    """A half is visited like a short tile, whose neighbours above and below are halves too."""
    lane, links, cells, words = job.filled, field.tiles[tile].links, field.present.cells, field.tile_words
    for band in range(3):
        down = half + band + 1 if is_half else 2 * band  # in halves, from the top of the tiles above
        for column in range(3):
            source = cells + (links[3 * (down >> 1) + column] * words + (down & 1) * HALF)
            job.sources[9 * lane + 3 * band + column] = address(source)
    job.targets[lane] = address(cells_of(field, field.future, tile) + half * HALF)
    job.tiles[lane], job.halves[lane], job.filled = tile, half, lane + 1


@inline
def prefetch_tile(field: Field, tile: int) -> None:
    """What a visit is the first to read, when tiles are visited in the order of memory."""
    links, cells, words = field.tiles[tile].links, field.present.cells, field.tile_words
    for word in range(0, SIDE, WORDS_A_LINE):
        prefetch(cells + (tile * words + word))
        prefetch(cells + (links[EAST] * words + word))
    prefetch(cells + links[SOUTH] * words)
    prefetch(cells + links[SOUTH + 1] * words)


@inline
def take_flags(flags: Words) -> int:
    """Clears 64 flags of a byte each, and returns them as bits."""
    bits = 0
    for word in range(8):
        bits |= (flags[word] * 0x0102040810204080 >> 56 & 0xFF) << 8 * word
        flags[word] = 0
    return bits


@inline
def take_chunk(field: Field) -> int:
    """The next chunk of this round, or -1."""
    tickets = atomic_load(field.tickets.value)
    while tickets and not compare_and_swap(field.tickets.value, tickets, tickets - 1):
        tickets = atomic_load(field.tickets.value)
    return field.chunks[field.handed_out - tickets] if tickets else -1


@kernel
def visit_chunks(field_address: int, jobs_address: int) -> None:
    """Takes chunks until the round has none left. A thread has two Jobs: for whole tiles, and for halves."""
    field, jobs = view(Field, field_address), view(Job, jobs_address)
    taken = visits = 0
    chunk = take_chunk(field)
    while chunk >= 0:
        taken += 1
        awake = take_flags(view(Words, field.present.awake + 2 * chunk * CHUNK))
        while awake:
            bit = lowest_bit(awake)
            is_half = int(awake >> (bit & ~1) & 3 != 3)
            tile = chunk * CHUNK + (bit >> 1)
            add_to_job(field, jobs[is_half], tile, is_half, bit & 1)
            if field.last_visits > FITS_IN_CACHE and tile + field.lanes < field.end:
                prefetch_tile(field, tile + field.lanes)
            awake, visits = awake & ~(3 << (bit & ~1)), visits + 1
            if jobs[is_half].filled == field.lanes:
                run_job(field, jobs[is_half])
        chunk = take_chunk(field)
    for kind in range(2):
        if jobs[kind].filled:
            run_job(field, jobs[kind])
    if taken:
        atomic_add(field.visits.value, visits)
        atomic_add(field.unfinished.value, -taken)


@kernel
def assist(field_address: int, jobs_address: int) -> None:
    field = view(Field, field_address)
    while not atomic_load(field.dismissed.value):
        if atomic_load(field.tickets.value):
            visit_chunks(field_address, jobs_address)


@inline
def list_awake_chunks(field: Field) -> None:
    listed = 0
    for first in range(0, (field.end >> CHUNK_BITS) + 1, 64):
        awake = take_flags(view(Words, field.present.awake_chunks + first))
        while awake:
            field.chunks[listed] = first + lowest_bit(awake)
            awake, listed = awake & awake - 1, listed + 1
    field.listed, field.handed_out = listed, 0


@inline
def run_round(field: Field, jobs_address: int) -> bool:
    """False if a helper is still at work."""
    size = min(ROUND, field.listed - field.handed_out)
    field.handed_out += size
    field.unfinished.value[0] = size
    atomic_store(field.tickets.value, size)
    visit_chunks(address(field), jobs_address)
    spins = 0
    while spins < PATIENCE and atomic_load(field.unfinished.value):
        spins += 1
    return spins < PATIENCE


@inline
def finish_stride(field: Field) -> None:
    field.present, field.future = field.future, field.present
    field.parity ^= field.stride & 1
    field.last_visits = field.visits.value[0]
    field.total_visits += field.last_visits + STRIDE_OVERHEAD
    field.listed = field.handed_out = field.visits.value[0] = 0
    if field.count >= field.sweep_at:
        free_idle_tiles(address(field))
    if field.always_awake:
        wake_all(address(field))


@kernel
def lead(field_address: int, jobs_address: int, order_address: int) -> int:
    """Takes strides until the order ends. It may pause within one: the present phase is whole all the same."""
    field, order = view(Field, field_address), view(Order, order_address)
    while order.strides and order.visits > 0 and atomic_load(order.interrupt) == order.acknowledged:
        if not field.listed:
            if not make_wanted(field, field_address):
                return OUT_OF_TILES
            list_awake_chunks(field)
            field.is_asleep = not field.listed
            if field.is_asleep:
                break
        if field.handed_out < field.listed and not run_round(field, jobs_address):
            break
        if field.handed_out < field.listed:
            order.visits -= ROUND * CHUNK
            continue
        if field.bordering_count.value[0] and not copy_ghosts(field_address, address(field.future)):
            return OUT_OF_TILES
        order.visits -= min(field.visits.value[0], ROUND * CHUNK) + STRIDE_OVERHEAD
        finish_stride(field)
        order.strides -= 1
        if not order.fewest_awake <= field.last_visits <= order.most_awake:
            break
    return PAUSED
