"""Chooses the state that a zoomed-out pixel shows, for patterns and steppers alike.

It is the state of the first cell found among those of the highest rank. So states of one rank appear in about the
proportions that they have when zoomed in. Cells come as words of bits, with each plane `stride` words after the last.
"""

from engine.geometry import HIGHEST_RANK
from engine.native.compiling import inline, kernel
from engine.native.machine import lowest_bit, shift_right
from engine.native.painting import Ranking, Surface
from engine.native.pointers import Words, view

MOST_PLANES, WORD_BITS = 8, 64


@inline
def cells_of_rank(ranking: Ranking, rank: int, word: Words, stride: int, planes: int) -> int:
    """Returns which cells of a word have this rank. For the lowest it returns all the cells, which is quicker."""
    found = 0
    if rank == 1:
        for plane in range(planes):
            found |= word[plane * stride]
        return found
    for place in range(ranking.starts[rank], ranking.starts[rank + 1]):
        state = ranking.states[place]
        matches = 0 if state >> planes else -1
        for plane in range(planes):
            matches &= word[plane * stride] ^ (((state >> plane) & 1) - 1)
        found |= matches
    return found


@inline
def state_of_bit(bit: int, word: Words, stride: int, planes: int) -> int:
    state = 0
    for plane in range(planes):
        state |= ((word[plane * stride] >> bit) & 1) << plane
    return state


@inline
def prominent_state(ranking: Ranking, words: Words, stride: int, planes: int) -> int:
    """Returns the state that stands for all the cells of `stride` words."""
    for rank in range(HIGHEST_RANK, 0, -1):
        for index in range(stride):
            cells = cells_of_rank(ranking, rank, words + index, stride, planes)
            if cells:
                return state_of_bit(lowest_bit(cells), words + index, stride, planes)
    return 0


@kernel
def paint_prominent(
    surface_address: int, words_address: int, rows: int, stride: int, planes: int, x: int, y: int
) -> None:
    """Paints rows of one word each over the pixels of lower rank. They start (x, y) cells from the surface's corner."""
    surface, words = view(Surface, surface_address), view(Words, words_address)
    ranking, shrink, width = surface.ranking, surface.shrink, surface.width
    within_pixel = (1 << shrink) - 1
    for rank in range(HIGHEST_RANK, 0, -1):
        taken = 0  # the cells whose pixels, in this line of pixels, have been dealt with
        for row in range(rows):
            line = (y + row) >> shrink
            if not (y + row) & within_pixel:
                taken = 0
            if not 0 <= line < surface.height:
                continue
            pixels = surface.pixels + line * surface.stride
            cells = cells_of_rank(ranking, rank, words + row, stride, planes) & ~taken
            while cells:
                bit = lowest_bit(cells)
                column, start = (x + bit) >> shrink, bit - ((x + bit) & within_pixel)
                if 0 <= column < width and ranking.ranks[pixels[column]] < rank:
                    pixels[column] = state_of_bit(bit, words + row, stride, planes)
                taken |= (-1 << max(start, 0)) & shift_right(-1, max(WORD_BITS - 1 - start - within_pixel, 0))
                cells &= ~taken
