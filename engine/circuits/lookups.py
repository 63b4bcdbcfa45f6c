"""Advances a window of cells by walking a decision diagram. It serves every rule, so it needs no compiling for any.

A window is 64 cells wide, a byte each. Only the *active* cells are looked up: those beside a *restless* one. At first
that is a cell which is not in a quiet state, and from then on one that has just changed. Each step is a loop over a
list, of rows or of cells, since a branch for each row would mostly be mispredicted.
"""

from typing import Annotated

from engine.circuits.layout import MOST_KINDS, Kernel, LookupTable
from engine.native import inline
from engine.native.byte_rows import ROW_BYTES, bytes_outside, bytes_that_differ, copy_row, list_bits, weighted_sum
from engine.native.machine import shift_right
from engine.native.pointers import Bytes, Ids, Shorts, Struct, Words

WINDOW_ROWS = 64
WINDOW_CELLS = WINDOW_ROWS * ROW_BYTES
WORK_A_ROW, WORK_A_CELL = 4, 1  # roughly, in nanoseconds


class ByteWindow(Struct):
    restless: Annotated[Words, WINDOW_ROWS]  # a mask for each row
    cells: Annotated[Bytes, WINDOW_CELLS]  # the heads at either side of a row read a byte beyond it, and go unused
    next_cells: Annotated[Bytes, WINDOW_CELLS]  # valid only in the active rows
    heads: Annotated[Shorts, WINDOW_CELLS]  # valid only in the active rows
    active: Annotated[Words, WINDOW_ROWS]
    active_rows: Annotated[Bytes, WINDOW_ROWS]
    active_cells: Annotated[Shorts, WINDOW_CELLS]
    work: int


WINDOW_BYTES = ByteWindow.SIZE


@inline
def widened(mask: int, distance: int) -> int:
    """Returns the mask with each run of bits `distance` longer at both ends. Above 1, runs must be twice that long."""
    return (mask << distance) | mask | shift_right(mask, distance)


@inline
def find_unquiet(window: ByteWindow, kernel: Kernel, rows: int) -> None:
    for row in range(rows):
        window.restless[row] = -1
    for run in range(kernel.quiet_run_count):
        first, length = kernel.quiet_runs[2 * run], kernel.quiet_runs[2 * run + 1]
        for row in range(rows):
            window.restless[row] &= bytes_outside(window.cells + row * ROW_BYTES, first, length)


@inline
def list_active_rows(window: ByteWindow, kernel: Kernel, first: int, end: int, columns: int) -> int:
    """Lists the rows that have an active cell in `active_rows`, and returns how many there are."""
    restless, has_diagonals, further, count = window.restless, kernel.has_diagonals, kernel.reach - 1, 0
    for row in range(first, end):
        above_or_below = widened(restless[row - 1] | restless[row + 1], has_diagonals)
        window.active[row] = widened(widened(restless[row], 1) | above_or_below, further) & columns
    for row in range(first, end):
        window.active_rows[count] = row
        count += window.active[row] != 0
    return count


@inline
def start_next_cells(window: ByteWindow, rows: int) -> None:
    for i in range(rows):
        first = window.active_rows[i] * ROW_BYTES
        copy_row(window.next_cells + first, window.cells + first)


@inline
def list_active_cells(window: ByteWindow, table: LookupTable, rows: int, even_row: int) -> int:
    """Lists the active cells of a table's kind, and returns how many there are. It also prepares their `heads`."""
    count = 0
    for i in range(rows):
        row = window.active_rows[i]
        first = row * ROW_BYTES
        weighted_sum(window.heads + first, window.cells + first, table.head_terms)
        cells = window.active[row] & table.columns[(row - even_row) & 1]
        count += list_bits(window.active_cells + count, cells, first)
    return count


@inline
def walk(window: ByteWindow, table: LookupTable, entries: Ids, cell: int, root: int, tail_levels: int) -> int:
    entry = entries[root * table.head_size + window.heads[cell]]
    for level in range(tail_levels):
        entry = entries[entry + window.cells[cell + table.tail_offsets[level]]]
    return entry


@inline
def look_up_from_one_root(window: ByteWindow, table: LookupTable, count: int, tail_levels: int) -> None:
    entries = table.entries
    for i in range(count):
        cell = window.active_cells[i]
        window.next_cells[cell] = walk(window, table, entries, cell, 0, tail_levels)


@inline
def look_up_from_each_root(window: ByteWindow, table: LookupTable, count: int) -> None:
    for i in range(count):
        cell, root, state = window.active_cells[i], 0, table.states
        while state == table.states and root < table.roots:
            root, state = root + 1, walk(window, table, table.entries, cell, root, table.tail_levels)
        window.next_cells[cell] = state


@inline
def look_up(window: ByteWindow, table: LookupTable, count: int) -> None:
    """Looks up each active cell. Most rules have tails of 0, 2 or 4, so those are unrolled as constants."""
    if table.roots > 1:
        look_up_from_each_root(window, table, count)
    elif table.tail_levels == 0:
        look_up_from_one_root(window, table, count, 0)
    elif table.tail_levels == 2:
        look_up_from_one_root(window, table, count, 2)
    elif table.tail_levels == 4:
        look_up_from_one_root(window, table, count, 4)
    else:
        look_up_from_one_root(window, table, count, table.tail_levels)


@inline
def take_next_cells(window: ByteWindow, rows: int, alternates: int) -> None:
    """Copies in the active rows' next cells, and marks those that changed. No other row's restless cells matter now."""
    for i in range(rows):
        row = window.active_rows[i]
        old, new = window.cells + row * ROW_BYTES, window.next_cells + row * ROW_BYTES
        # Where the rule differs from one generation to the next, having just stayed the same proves nothing.
        still_restless = window.restless[row] if alternates else 0
        window.restless[row] = still_restless | bytes_that_differ(old, new)
        copy_row(old, new)


@inline
def evolve(window: ByteWindow, kernel: Kernel, height: int, columns: int, generations: int, parity: int) -> Bytes:
    """Advances `height` rows, which need `generations` more rows above and below, and returns where they start.

    Only the mask `columns` is right in them. It must stay as far from the window's sides as light moves in that time.
    The first of those rows, and the window's first column, are even.
    """
    end = height + 2 * generations
    find_unquiet(window, kernel, end)
    window.work += WORK_A_ROW * end
    for done in range(generations):
        needed = widened(columns, (generations - done - 1) * kernel.reach)
        rows = list_active_rows(window, kernel, done + 1, end - done - 1, needed)
        start_next_cells(window, rows)
        for kind in range(kernel.kinds):
            table = kernel.tables[((parity + done) & 1) * MOST_KINDS + kind]
            count = list_active_cells(window, table, rows, generations)
            look_up(window, table, count)
            window.work += WORK_A_ROW * rows + WORK_A_CELL * count
        take_next_cells(window, rows, kernel.alternates)
    return window.cells + generations * ROW_BYTES
