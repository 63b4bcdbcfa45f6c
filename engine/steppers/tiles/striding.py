"""Decides which tiles a stride visits, and shares them among threads.

The leading thread lists the awake chunks and hands them out in rounds, with a share of each for every thread. A thread
that has done its own share goes on with the others', so the leader never waits for a helper that has not turned up,
only for chunks that are under way. Each tile's result depends on the present phase alone, so the number of threads
cannot change it.
"""

from engine.native import inline, kernel
from engine.native.machine import atomic_load, atomic_store, lowest_bit
from engine.native.pointers import Struct, Words, address, view
from engine.steppers.tiles.border import copy_ghosts
from engine.steppers.tiles.directory import free_idle_tiles
from engine.steppers.tiles.layout import CHUNK_BITS, TileField, Workspace
from engine.steppers.tiles.visiting import visit_chunks
from engine.steppers.tiles.waking import make_wanted, wake_all

MOST_SPINS = 200_000  # spins before the leader gives its core to a helper that has lost its own
STRIDE_OVERHEAD = 2  # in visits
PAUSED, OUT_OF_TILES = 0, 1


class Quota(Struct):
    """Limits what one call of `lead` may do."""

    strides: int  # counted down
    visits: int  # also counted down
    round_size: int  # chunks between two looks at the interrupt
    fewest_awake: int  # outside these, another number of threads would do better
    most_awake: int
    interrupt: Words
    acknowledged: int


@kernel
def assist(field_address: int, workspace_address: int) -> None:
    field = view(TileField, field_address)
    share = field.shares[view(Workspace, workspace_address).own_share]
    while not atomic_load(field.dismissed.value):
        if atomic_load(share.tickets.value):
            visit_chunks(field_address, workspace_address)


@inline
def list_awake_chunks(field: TileField) -> None:
    """Lists the awake chunks in `field.chunks`, and clears their flags, which are read eight at a time."""
    flags, listed = view(Words, field.present.awake_chunks), 0
    for word in range((field.end >> CHUNK_BITS) // 8 + 1):
        awake, flags[word] = flags[word], 0
        while awake:
            bit = lowest_bit(awake)
            awake ^= 1 << bit
            field.chunks[listed] = 8 * word + bit // 8
            listed += 1
    field.listed, field.handed_out = listed, 0


@inline
def run_round(field: TileField, workspace_address: int, size: int) -> bool:
    """Shares out `size` chunks and helps to visit them. Returns False if it gave up waiting for a helper to finish."""
    field.unfinished.value[0], first = size, field.handed_out
    for i in range(field.share_count):
        share, start = field.shares[i], field.handed_out
        share.end = field.handed_out = first + size * (i + 1) // field.share_count
        atomic_store(share.tickets.value, share.end - start)
    visit_chunks(address(field), workspace_address)
    spins = 0
    while spins < MOST_SPINS and atomic_load(field.unfinished.value):
        spins += 1
    return spins < MOST_SPINS


@inline
def finish_stride(field: TileField) -> None:
    field.present, field.future = field.future, field.present
    field.parity ^= field.stride & 1
    field.last_visits = field.visits.value[0]
    field.listed = field.handed_out = field.visits.value[0] = 0
    if field.count >= field.sweep_at:
        free_idle_tiles(address(field))
    if field.always_awake:
        wake_all(address(field))


@inline
def may_go_on(quota: Quota) -> bool:
    return quota.strides > 0 and quota.visits > 0 and atomic_load(quota.interrupt) == quota.acknowledged


@kernel
def lead(field_address: int, workspace_address: int, quota_address: int) -> int:
    """Takes strides until the quota is spent, and returns why it stopped. A pause leaves the present phase whole."""
    field, quota = view(TileField, field_address), view(Quota, quota_address)
    while may_go_on(quota):
        if not field.listed:
            if not make_wanted(field):
                return OUT_OF_TILES
            list_awake_chunks(field)
            field.is_asleep = not field.listed
            if field.is_asleep:
                break
        size, visits_before = min(quota.round_size, field.listed - field.handed_out), field.visits.value[0]
        if size and not run_round(field, workspace_address, size):
            break
        quota.visits -= field.visits.value[0] - visits_before + STRIDE_OVERHEAD
        if field.handed_out < field.listed:
            continue
        if field.bordering_count.value[0] and not copy_ghosts(field_address, address(field.future)):
            return OUT_OF_TILES
        finish_stride(field)
        quota.strides -= 1
        if not quota.fewest_awake <= field.last_visits <= quota.most_awake:
            break
    return PAUSED
