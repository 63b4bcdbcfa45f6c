"""Holds the operations on squares smaller than a leaf, which only the look-ups use.

A *block* is 8x8 cells, with a word for each plane. A byte of the word is a row, and the rows come in the order
0, 4, 1, 5, 2, 6, 3, 7, since that takes the fewest steps to make from a leaf. A *patch* is four blocks, known by their
ids: nw, ne, sw and se. It decides the block at its centre for up to four generations.
"""

from engine.circuits.lookups import ByteWindow, evolve
from engine.native import inline
from engine.native.byte_rows import ROW_BYTES, bytes_having_bits, clear_row, set_bits
from engine.native.machine import shift_right
from engine.native.painting import EVEN_BYTES, EVEN_NIBBLES
from engine.native.pointers import Bytes, Ids, Shorts, Words, view
from engine.native.table import Table
from engine.pattern.nodes import LEAF_SIDE, PLANE_WORDS
from engine.steppers.hashlife.base_case.layout import BaseCase

BLOCK_SIDE = 8
PATCH_GENERATIONS = BLOCK_SIDE // 2
SIDE_BY_SIDE = ROW_BYTES // LEAF_SIDE  # patches in a ByteWindow
CENTRE_COLUMNS = ((1 << BLOCK_SIDE) - 1) << PATCH_GENERATIONS  # a mask of the middle columns of a patch


@inline
def exchange_bytes(first: int, second: int) -> tuple[int, int]:
    """Swaps the odd bytes of the first with the even ones of the second.

    That turns eight rows of a leaf into a west and an east block, and those back into the rows.
    """
    evens = (first & EVEN_BYTES) | ((second & EVEN_BYTES) << 8)
    odds = (shift_right(first, 8) & EVEN_BYTES) | (second & ~EVEN_BYTES)
    return evens, odds


@inline
def byte_of_row(y: int) -> int:
    return 2 * (y % 4) + y // 4


@inline
def split_leaf(leaf: Words, planes: int, blocks: Words, block_words: int) -> None:
    """Splits a leaf into four blocks, and writes them one after another."""
    for plane in range(planes):
        for west in (0, 2):
            rows, word = leaf + (plane * PLANE_WORDS + west), west * block_words + plane
            blocks[word], blocks[word + block_words] = exchange_bytes(rows[0], rows[1])


@inline
def join_blocks(blocks: Table, patch: Ids, planes: int, leaf: Words) -> None:
    cells, words = blocks.rows, blocks.row_words
    nw, ne = cells + patch[0] * words, cells + patch[1] * words
    sw, se = cells + patch[2] * words, cells + patch[3] * words
    for plane in range(planes):
        rows = leaf + plane * PLANE_WORDS
        rows[0], rows[1] = exchange_bytes(nw[plane], ne[plane])
        rows[2], rows[3] = exchange_bytes(sw[plane], se[plane])


@inline
def between_blocks(west: int, east: int) -> int:
    """Returns the eight columns that straddle two blocks, for one plane."""
    return (shift_right(west, 4) & EVEN_NIBBLES) | ((east & EVEN_NIBBLES) << 4)


@inline
def join_middle(blocks: Table, nine: Ids, ids_a_row: int, planes: int, leaf: Words) -> None:
    """Makes a leaf of the 16x16 cells in the middle of 3x3 blocks."""
    cells, words = blocks.rows, blocks.row_words
    for row in range(3):
        three = nine + row * ids_a_row
        west, middle, east = cells + three[0] * words, cells + three[1] * words, cells + three[2] * words
        for plane in range(planes):
            rows = leaf + plane * PLANE_WORDS
            upper, lower = exchange_bytes(
                between_blocks(west[plane], middle[plane]), between_blocks(middle[plane], east[plane])
            )
            if row > 0:
                rows[2 * row - 1] = upper
            if row < 2:
                rows[2 * row] = lower


@inline
def unpack(leaves: Shorts, planes: int, first: int, end: int, cells: Bytes) -> None:
    """Writes some rows of SIDE_BY_SIDE leaves, which follow one another in memory, as a byte for each cell."""
    size = planes * LEAF_SIDE
    for y in range(first, end):
        row = cells + (y - first) * ROW_BYTES
        clear_row(row)
        for plane in range(planes):
            bits = 0
            for i in range(SIDE_BY_SIDE):
                bits |= leaves[i * size + plane * LEAF_SIDE + y] << (i * LEAF_SIDE)
            set_bits(row, bits, 1 << plane)


@inline
def pack(cells: Bytes, planes: int, blocks: Words, block_words: int) -> None:
    """Makes SIDE_BY_SIDE blocks from the middle columns of eight rows."""
    for plane in range(planes):
        for y in range(BLOCK_SIDE):
            bits = bytes_having_bits(cells + y * ROW_BYTES, 1 << plane)
            for i in range(SIDE_BY_SIDE):
                block = view(Bytes, blocks + (i * block_words + plane))
                block[byte_of_row(y)] = bits >> (i * LEAF_SIDE + PATCH_GENERATIONS)


@inline
def evolve_patches(window: ByteWindow, case: BaseCase, leaves: Words, count: int, generations: int) -> Bytes:
    """Advances up to SIDE_BY_SIDE patches, which are given as leaves, and returns their middle eight rows."""
    centres, unused_rows = 0, PATCH_GENERATIONS - generations
    for i in range(count):
        centres |= CENTRE_COLUMNS << (i * LEAF_SIDE)
    unpack(view(Shorts, leaves), case.kernel.planes, unused_rows, LEAF_SIDE - unused_rows, window.cells)
    return evolve(window, case.kernel, BLOCK_SIDE, centres, generations, case.parity)
