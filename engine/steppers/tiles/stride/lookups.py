"""Takes a stride by look-ups, one visit after another."""

from engine.circuits.lookups import WINDOW_BYTES, ByteWindow, evolve
from engine.native import inline
from engine.native.byte_rows import ROW_BYTES, bytes_having_bits, clear_row, set_bits
from engine.native.callbacks import Callback, stack_memory
from engine.native.pointers import Bytes, Words, view
from engine.steppers.tiles.layout import (
    ALL_COLUMNS,
    BAND,
    BELOW,
    BESIDE,
    DIRECTIONS,
    EAST,
    HALO,
    MIDDLE,
    SELF,
    SIDE,
    WEST,
    Visits,
)
from engine.steppers.tiles.waking import change_in_row


@inline
def unpack(visits: Visits, visit: int, generations: int, cells: Bytes) -> None:
    """Writes a visit's rows as a byte for each cell, with one more row above and below for each generation."""
    halo_bottom = HALO + visits.bands * BAND
    for y in range(HALO - generations, halo_bottom + generations):
        sources = visits.sources + (visit * DIRECTIONS + BESIDE * (y >= HALO) + (BELOW - BESIDE) * (y >= halo_bottom))
        west, own, east = view(Words, sources[WEST]), view(Words, sources[MIDDLE]), view(Words, sources[EAST])
        clear_row(cells)
        for plane in range(visits.kernel.planes):
            word = plane * SIDE + y
            set_bits(cells, (west[word] >> SIDE) | own[word] | (east[word] << SIDE), 1 << plane)
        cells = cells + ROW_BYTES


@inline
def pack(visits: Visits, visit: int, cells: Bytes) -> None:
    old = view(Words, visits.sources[visit * DIRECTIONS + SELF]) + HALO
    new, change = view(Words, visits.targets[visit]), 0
    for y in range(visits.bands * BAND):
        columns = 0
        for plane in range(visits.kernel.planes):
            word, bits = plane * SIDE + y, bytes_having_bits(cells + y * ROW_BYTES, 1 << plane) & ALL_COLUMNS
            columns |= old[word] ^ bits
            new[word] = bits
        change |= change_in_row(y, columns)
    visits.changes[visit] = change


@Callback
def look_up_visits(visits_address: int, generations: int) -> int:
    visits, window = view(Visits, visits_address), view(ByteWindow, stack_memory(WINDOW_BYTES))
    window.work = 0
    for visit in range(visits.count):
        unpack(visits, visit, generations, window.cells)
        pack(visits, visit, evolve(window, visits.kernel, visits.bands * BAND, ALL_COLUMNS, generations, visits.parity))
    visits.kernel.work += window.work
    return 0
