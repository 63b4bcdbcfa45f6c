"""Decides from a window's cells whether each due cell is born or survives, by the method of stencil.py."""

from engine.native import inline
from engine.native.pointers import Ids, Integers
from engine.steppers.larger.layout import (
    ALL_CELLS,
    WORD_CELLS,
    Board,
    LargeTile,
    Recipe,
    Term,
    TileWindow,
    TotalRange,
    columns_for,
    find_state,
    rows_in_window,
)
from engine.steppers.larger.sums import accumulate, add_times, add_where, clear_sums, sums_within

EVEN_CELLS = 0x5555555555555555
TOTALS_BYTES = WORD_CELLS * Ids.SIZE


@inline
def find_fates(
    board: Board, tile: LargeTile, recipe: Recipe, window: TileWindow, sums: Integers, totals: Integers
) -> None:
    """Fills the window's `born` and `survives`. `totals` is room for 64 numbers, each as wide as one of the sums."""
    rows, stride, side = rows_in_window(board, tile), window.columns * WORD_CELLS, board.side
    weigh_cells(board, recipe, window, rows, sums)
    for lag in range(recipe.lag_count):
        take_running_sum(sums, rows * stride, recipe.lags[lag])
    born, survives, columns, top = window.born, window.survives, columns_for(tile.width), tile.due_top
    for row in range(tile.due_bottom - top):
        for column in range(columns):
            corner = sums + (row * stride + column * WORD_CELLS)
            born[column * side + row], survives[column * side + row] = fates(recipe, corner, totals, top + row)


@inline
def weigh_cells(board: Board, recipe: Recipe, window: TileWindow, rows: int, sums: Integers) -> None:
    columns, column_words, found = window.columns, window.rows, window.found
    for start in range(0, rows * columns * WORD_CELLS, WORD_CELLS):
        clear_sums(sums + start)
    for term in range(recipe.state_term_count):
        state, weight = recipe.state_terms[term].key, recipe.state_terms[term].weight
        for column in range(columns):
            find_state(found, window.cells + column * column_words, columns * column_words, board.planes, rows, state)
            for row in range(rows):
                add_where(sums + (row * columns + column) * WORD_CELLS, found[row], weight)


@inline
def take_running_sum(sums: Integers, count: int, lag: int) -> None:
    """Replaces the sums with their running sum at this lag. It runs on across rows, which the taps cancel."""
    if lag == 1:
        carried = 0
        for start in range(0, count, WORD_CELLS):
            carried = accumulate(sums + start, carried)
    else:
        for start in range(0, count, WORD_CELLS):
            add_times(sums + start, sums + (start - lag), 1)


@inline
def fates(recipe: Recipe, corner: Integers, totals: Integers, row: int) -> tuple[int, int]:
    born, survives = fates_by(recipe, corner, totals, recipe.taps, recipe.tap_count)
    if recipe.is_triangular:
        upright = EVEN_CELLS << (row & 1)
        other_born, other_survives = fates_by(recipe, corner, totals, recipe.mirrored_taps, recipe.mirrored_tap_count)
        born = (born & upright) | (other_born & ~upright)
        survives = (survives & upright) | (other_survives & ~upright)
    inverted = ALL_CELLS if recipe.inverts else 0
    return born ^ inverted, survives ^ inverted


@inline
def fates_by(recipe: Recipe, corner: Integers, totals: Integers, taps: Term, tap_count: int) -> tuple[int, int]:
    clear_sums(totals)
    for tap in range(tap_count):
        add_times(totals, corner + taps[tap].key, taps[tap].weight)
    born = cells_among(totals, recipe.births, recipe.birth_count)
    return born, cells_among(totals, recipe.survivals, recipe.survival_count)


@inline
def cells_among(totals: Integers, ranges: TotalRange, count: int) -> int:
    cells = 0
    for i in range(count):
        cells |= sums_within(totals, ranges[i].first, ranges[i].extra)
    return cells
