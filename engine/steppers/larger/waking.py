"""Makes the next generation the present one between visits, and wakes the rows within reach of each change."""

from engine.native import inline, kernel
from engine.native.pointers import view
from engine.steppers.larger.layout import MISSING, MOST_SPANS, Board, Span, column_of, columns_for, plane_words


@kernel
def finish_generation(board_address: int) -> None:
    """Copies in each awake tile's changes, and puts it to sleep. Call it when every awake tile has been visited."""
    board = view(Board, board_address)
    for index in range(board.awake_count):
        slot = board.awake[index]
        tile = board.tiles[slot]
        tile.due_top, tile.due_bottom = 0, 0
        if tile.changed.top < tile.changed.bottom:
            adopt_changes(board, slot)
            board.changed[board.changed_count] = slot
            board.changed_count += 1
    board.awake_count, board.due_rows, board.taken[0] = 0, 0, 0


@inline
def adopt_changes(board: Board, slot: int) -> None:
    tile = board.tiles[slot]
    for plane in range(board.planes):
        for column in range(columns_for(tile.width)):
            start = plane * plane_words(board) + tile.changed.top
            words = column_of(board, board.cells, slot, column) + start
            following = column_of(board, board.upcoming, slot, column) + start
            for row in range(tile.changed.bottom - tile.changed.top):
                words[row] = following[row]


@kernel
def wake_neighbours(board_address: int) -> int:
    """Wakes the rows near each change, and returns how many tiles lack a neighbour. Make those, and call it again."""
    board, waiting = view(Board, board_address), 0
    for index in range(board.changed_count):
        slot = board.changed[index]
        wake_around(board, slot)
        if board.tiles[slot].wanted:
            board.changed[waiting] = slot
            waiting += 1
    board.changed_count = waiting
    return waiting


@inline
def wake_around(board: Board, slot: int) -> None:
    """Wakes the rows that a tile's change can reach. They lie in its own window, so its spans say where they are."""
    tile, margins = board.tiles[slot], 2 * board.reach
    tile.wanted = 0
    for down in range(tile.spans_down):
        top, bottom = part_within(tile.down[down], tile.changed.top, tile.changed.bottom + margins)
        for across in range(tile.spans_across if top < bottom else 0):
            left, right = part_within(tile.across[across], tile.changed.left, tile.changed.right + margins)
            link = down * MOST_SPANS + across
            if left < right and tile.links[link] == MISSING:
                tile.wanted |= 1 << link
            elif left < right:
                wake_rows(board, tile.links[link], top, bottom)


@inline
def part_within(span: Span, start: int, end: int) -> tuple[int, int]:
    """Returns where a stretch of the window starts and ends within the span's own tile."""
    shift = span.start - span.place
    return max(start, span.place) + shift, min(end, span.place + span.length) + shift


@inline
def wake_rows(board: Board, slot: int, top: int, bottom: int) -> None:
    tile = board.tiles[slot]
    rows_before = tile.due_bottom - tile.due_top
    if rows_before:
        tile.due_top, tile.due_bottom = min(tile.due_top, top), max(tile.due_bottom, bottom)
    else:
        tile.due_top, tile.due_bottom = top, bottom
        board.awake[board.awake_count] = slot
        board.awake_count += 1
    board.due_rows += tile.due_bottom - tile.due_top - rows_before
