"""Steps the due rows of awake tiles, into the board's `upcoming`. Any number of threads may share the work.

Wherever it can, the innermost loop runs down a column of words, which the compiler turns into vectors.
"""

from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.machine import atomic_add, shift_right
from engine.native.pointers import Ids, Shorts, view
from engine.steppers.larger.counting import TOTALS_BYTES, find_fates
from engine.steppers.larger.layout import (
    ALL_CELLS,
    MISSING,
    MOST_SPANS,
    WORD_CELLS,
    Board,
    LargeTile,
    Recipe,
    Span,
    TileWindow,
    add_to_box,
    clear_box,
    column_of,
    columns_for,
    find_state,
    plane_words,
    rows_in_window,
)


@kernel
def visit_awake(board_address: int, recipe_address: int, window_address: int, most_tiles: int) -> None:
    board, recipe, window = view(Board, board_address), view(Recipe, recipe_address), view(TileWindow, window_address)
    for _ in range(most_tiles):
        index = atomic_add(board.taken, 1)
        if index >= board.awake_count:
            return
        slot = board.awake[index]
        tile = board.tiles[slot]
        gather_window(board, tile, window)
        if recipe.has_wide_sums:
            find_fates(board, tile, recipe, window, view(Ids, window.sums), view(Ids, stack_memory(TOTALS_BYTES)))
        else:
            find_fates(board, tile, recipe, window, view(Shorts, window.sums), view(Shorts, stack_memory(TOTALS_BYTES)))
        clear_box(tile.changed, board.side)
        for column in range(columns_for(tile.width)):
            step_column(board, slot, column, recipe, window)


@inline
def gather_window(board: Board, tile: LargeTile, window: TileWindow) -> None:
    rows = rows_in_window(board, tile)
    for column in range(board.planes * window.columns):
        words = window.cells + column * window.rows
        for row in range(rows):
            words[row] = 0
    for down in range(tile.spans_down):
        for across in range(tile.spans_across):
            source = tile.links[down * MOST_SPANS + across]
            if source != MISSING:
                copy_part(board, tile, window, source, tile.across[across], tile.down[down])


@inline
def copy_part(board: Board, tile: LargeTile, window: TileWindow, source: int, across: Span, down: Span) -> None:
    top = max(down.place - tile.due_top, 0)
    rows = min(down.place + down.length - tile.due_top, rows_in_window(board, tile)) - top
    source_top = down.start + (tile.due_top + top - down.place)
    done = 0
    while done < across.length:
        # Each turn takes the cells up to where a word ends, in the tile or in the window.
        from_column, from_bit = divmod(across.start + done, WORD_CELLS)
        to_column, to_bit = divmod(across.place + done, WORD_CELLS)
        count = min(across.length - done, WORD_CELLS - max(from_bit, to_bit))
        for plane in range(board.planes):
            words = column_of(board, board.cells, source, from_column) + (plane * plane_words(board) + source_top)
            copies = window.cells + ((plane * window.columns + to_column) * window.rows + top)
            for row in range(rows):
                copies[row] |= (shift_right(words[row], from_bit) & low_bits(count)) << to_bit
        done += count


@inline
def low_bits(count: int) -> int:
    """Returns a word with its lowest `count` bits set. The count must be 1 or more."""
    return shift_right(ALL_CELLS, WORD_CELLS - min(count, WORD_CELLS))


@inline
def step_column(board: Board, slot: int, column: int, recipe: Recipe, window: TileWindow) -> None:
    """Writes a column's next states. Birth and decay both add one to a state, and the last state wraps round to 0."""
    tile, planes, plane_stride = board.tiles[slot], board.planes, plane_words(board)
    top, rows = tile.due_top, tile.due_bottom - tile.due_top
    words = column_of(board, board.cells, slot, column) + top
    following = column_of(board, board.upcoming, slot, column) + top
    born, survives = window.born + column * board.side, window.survives + column * board.side
    on_grid, found, changes = low_bits(tile.width - column * WORD_CELLS), window.found, window.changes

    find_state(found, words, plane_stride, planes, rows, 0)
    for row in range(rows):
        changes[row] = (born[row] & on_grid) | ~found[row]
    find_state(found, words, plane_stride, planes, rows, 1)
    for row in range(rows):
        survives[row] &= found[row]
        changes[row] &= ~survives[row]
    add_to_box(tile.changed, column, top, changes, rows)
    if recipe.alternates:  # what stands still under one recipe need not under the other
        add_to_box(tile.changed, column, top, survives, rows)

    find_state(found, words, plane_stride, planes, rows, recipe.states - 1)
    for plane in range(planes):
        bits, next_bits = words + plane * plane_stride, following + plane * plane_stride
        for row in range(rows):
            wraps = found[row] & ~survives[row]
            next_bits[row] = (bits[row] ^ changes[row]) & ~wraps
            changes[row] &= bits[row]  # the carry into the next plane
