"""Measures and draws the tiles."""

from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.machine import lowest_bit, popcount, shift_right
from engine.native.painting import shade
from engine.native.pointers import Bytes, Ids, Struct, Words, address, view
from engine.native.prominent import paint_prominent
from engine.steppers.larger.layout import (
    ALL_CELLS,
    MOST_SIDE,
    WORD_CELLS,
    Board,
    Box,
    add_to_box,
    clear_box,
    column_of,
    columns_for,
    find_state,
    plane_words,
)

COLUMN_BYTES = MOST_SIDE * Words.SIZE


class Tallies(Struct):
    """Holds a number for each pixel: the count of its live cells, or at full size its state."""

    numbers: Ids
    width: int
    height: int
    shrink: int


@kernel
def measure_tiles(board_address: int, slots: int, boxes_address: int) -> int:
    """Fills a Box with the bounds of each slot's cells, and returns their total population."""
    occupied = view(Words, stack_memory(COLUMN_BYTES))
    board, boxes, population = view(Board, board_address), view(Box, boxes_address), 0
    for slot in range(slots):
        tile = board.tiles[slot]
        clear_box(boxes[slot], board.side)
        for column in range(columns_for(tile.width)):
            find_occupied(occupied, board, slot, column)
            add_to_box(boxes[slot], column, 0, occupied, board.side)
            for row in range(board.side):
                population += popcount(occupied[row])
    return population


@inline
def find_occupied(occupied: Words, board: Board, slot: int, column: int) -> None:
    find_state(occupied, column_of(board, board.cells, slot, column), plane_words(board), board.planes, board.side, 0)
    for row in range(board.side):
        occupied[row] = ~occupied[row]


@kernel
def tally_tile(board_address: int, slot: int, tallies_address: int, left: int, top: int) -> None:
    """Adds a tile's cells to the tallies. Its corner is (left, top) cells from the picture's, on a pixel's corner."""
    board, tallies = view(Board, board_address), view(Tallies, tallies_address)
    occupied = view(Words, stack_memory(COLUMN_BYTES))
    for column in range(columns_for(board.tiles[slot].width)):
        x = left + column * WORD_CELLS
        if tallies.shrink:
            find_occupied(occupied, board, slot, column)
            tally_column(tallies, x, top, occupied, board.side, 1)
        else:
            for plane in range(board.planes):
                words = column_of(board, board.cells, slot, column) + plane * plane_words(board)
                tally_column(tallies, x, top, words, board.side, 1 << plane)


@inline
def tally_column(tallies: Tallies, x: int, y: int, words: Words, rows: int, weight: int) -> None:
    shrink, width = tallies.shrink, tallies.width
    cells_a_pixel = min(1 << shrink, WORD_CELLS)
    first_pixel = shift_right(ALL_CELLS, WORD_CELLS - cells_a_pixel)
    for row in range(max(0, -y), min(rows, (tallies.height << shrink) - y)):
        cells, line = words[row], tallies.numbers + ((y + row) >> shrink) * width
        while cells:
            start = lowest_bit(cells) & -cells_a_pixel
            part, pixel = cells & (first_pixel << start), (x + start) >> shrink
            if 0 <= pixel < width:
                line[pixel] += weight * popcount(part)
            cells ^= part


@kernel
def paint_tile_states(board_address: int, slot: int, surface_address: int, left: int, top: int) -> None:
    """Paints a tile's most prominent states. Its corner is (left, top) cells from the surface's."""
    board = view(Board, board_address)
    for column in range(columns_for(board.tiles[slot].width)):
        words, x = address(column_of(board, board.cells, slot, column)), left + column * WORD_CELLS
        paint_prominent(surface_address, words, board.side, plane_words(board), board.planes, x, top)


@kernel
def shade_tallies(tallies_address: int, pixels_address: int, area_bits: int) -> None:
    tallies, pixels = view(Tallies, tallies_address), view(Bytes, pixels_address)
    numbers = tallies.numbers
    for pixel in range(tallies.width * tallies.height):
        pixels[pixel] = shade(numbers[pixel], area_bits) if area_bits else numbers[pixel]
