"""The scheduler: which tiles a stride visits, and how threads share them.

The leading thread lists the awake chunks and hands them out in rounds. It takes chunks like any helper, so it never
waits for one that has not turned up, only for chunks that are under way. Each tile's result depends on the present
phase alone, so the number of threads cannot change it.
"""

from engine.native import inline, kernel
from engine.native.machine import atomic_add, atomic_load, atomic_store, call, compare_and_swap, lowest_bit
from engine.native.pointers import Struct, Words, address, view
from engine.steppers.tiles.border import confine, copy_ghosts
from engine.steppers.tiles.directory import cells_of, free_idle_tiles, make_wanted, wake_all, wake_reach
from engine.steppers.tiles.layout import CHUNK, CHUNK_BITS, UNCOUNTED, Field, Job

ROUND = 512  # chunks between two looks at the interrupt
PATIENCE = 200_000  # spins before the leader gives its core to a helper that has lost its own
STRIDE_OVERHEAD = 2  # in visits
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
    call(field.kernel, job, field.stride)
    for lane in range(job.filled):
        tile, reach = job.tiles[lane], job.reaches[lane]
        record = field.tiles[tile]
        if record.on_border:
            reach = confine(address(field), tile)
        if reach:
            record.population = UNCOUNTED
            wake_reach(field, field.future, tile, reach)
    job.filled = 0


@inline
def add_to_job(field: Field, job: Job, tile: int) -> None:
    lane, links, cells, words = job.filled, field.tiles[tile].links, field.present.cells, field.tile_words
    for direction in range(9):
        job.sources[9 * lane + direction] = address(cells + links[direction] * words)
    job.targets[lane], job.tiles[lane] = address(cells_of(field, field.future, tile)), tile
    job.filled = lane + 1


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
def visit_chunks(field_address: int, job_address: int) -> None:
    """Takes chunks until the round has none left."""
    field, job = view(Field, field_address), view(Job, job_address)
    taken = visits = 0
    chunk = take_chunk(field)
    while chunk >= 0:
        taken, job.parity = taken + 1, field.parity
        awake = take_flags(view(Words, field.present.awake + chunk * CHUNK))
        while awake:
            add_to_job(field, job, chunk * CHUNK + lowest_bit(awake))
            awake, visits = awake & awake - 1, visits + 1
            if job.filled == field.lanes:
                run_job(field, job)
        chunk = take_chunk(field)
    if job.filled:
        run_job(field, job)
    if taken:
        atomic_add(field.visits.value, visits)
        atomic_add(field.unfinished.value, -taken)


@kernel
def assist(field_address: int, job_address: int) -> None:
    field = view(Field, field_address)
    while not atomic_load(field.dismissed.value):
        if atomic_load(field.tickets.value):
            visit_chunks(field_address, job_address)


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
def run_round(field: Field, job_address: int) -> bool:
    """False if a helper is still at work."""
    size = min(ROUND, field.listed - field.handed_out)
    field.handed_out += size
    field.unfinished.value[0] = size
    atomic_store(field.tickets.value, size)
    visit_chunks(address(field), job_address)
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
def lead(field_address: int, job_address: int, order_address: int) -> int:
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
        if field.handed_out < field.listed and not run_round(field, job_address):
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
