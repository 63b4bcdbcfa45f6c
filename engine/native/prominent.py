"""Chooses the state that a zoomed-out pixel shows, for patterns and steppers alike.

It is the state of one of the cells of the highest rank, so states of one rank appear in about the proportions that they
have when zoomed in. That cell is the first to pass a sieve. If it were simply the first, all the pixels of a regular
wave would show the same state, and would flash together as the wave moved.

Cells come as words of bits, with each plane `stride` words after the last.
"""

from engine.geometry import HIGHEST_RANK
from engine.native.compiling import inline, kernel
from engine.native.machine import lowest_bit, shift_right
from engine.native.painting import Ranking, Surface
from engine.native.pointers import Words, view
from engine.native.table import mix

MOST_PLANES, WORD_BITS = 8, 64
FINEST_SIEVE = 2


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


@inline
def sieve(fineness: int, x: int, y: int) -> int:
    """Returns a word of scattered bits that depends only on the place. One bit in 4**fineness is set."""
    bits, noise = -1, mix(x, y)
    for _ in range(2 * fineness):
        noise = mix(noise, 1)
        bits &= noise
    return bits


@kernel
def paint_prominent(
    surface_address: int, words_address: int, rows: int, stride: int, planes: int, x: int, y: int
) -> None:
    """Paints rows of one word each over the pixels of lower rank. They start (x, y) cells from the surface's corner."""
    surface, words = view(Surface, surface_address), view(Words, words_address)
    ranking, shrink = surface.ranking, surface.shrink
    for line in range(max(y >> shrink, 0), min(((y + rows - 1) >> shrink) + 1, surface.height)):
        first, end = max((line << shrink) - y, 0), min((line + 1 << shrink) - y, rows)
        taken = 0  # the cells whose pixels have been dealt with
        for rank in range(HIGHEST_RANK, 0, -1):
            present = 0
            for row in range(first, end):
                present |= cells_of_rank(ranking, rank, words + row, stride, planes)
            has_choice = ranking.starts[rank + 1] - ranking.starts[rank] > 1
            for fineness in range(min(shrink - 1, FINEST_SIEVE) if has_choice else 0, -1, -1):
                for row in range(first, end):
                    if present & ~taken:
                        cells = cells_of_rank(ranking, rank, words + row, stride, planes) & sieve(fineness, x, y + row)
                        taken = offer_cells(surface, cells, taken, words + row, stride, planes, x, line)


@inline
def offer_cells(
    surface: Surface, cells: int, taken: int, word: Words, stride: int, planes: int, x: int, line: int
) -> int:
    """Offers each pixel that is not taken the first of its cells in a word, and returns what is taken after that."""
    pixels, ranks, shrink = surface.pixels + line * surface.stride, surface.ranking.ranks, surface.shrink
    within_pixel = (1 << shrink) - 1
    while cells & ~taken:
        bit = lowest_bit(cells & ~taken)
        column, start = (x + bit) >> shrink, bit - ((x + bit) & within_pixel)
        state = state_of_bit(bit, word, stride, planes)
        if 0 <= column < surface.width and ranks[pixels[column]] < ranks[state]:
            pixels[column] = state
        taken |= (-1 << max(start, 0)) & shift_right(-1, max(WORD_BITS - 1 - start - within_pixel, 0))
    return taken
