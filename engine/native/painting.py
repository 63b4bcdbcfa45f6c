"""Turns rows of bits into pixels, for patterns and steppers alike."""

from functools import lru_cache
from typing import Annotated, Any

import numpy as np

from engine.geometry import HIGHEST_RANK, Raster, Viewport
from engine.native.compiling import inline
from engine.native.machine import shift_right
from engine.native.pointers import Bytes, Struct, Words, address_of, view

PADDING = 64  # pixels around the picture, so that a block of bits is painted whole, without clipping
STATES = 256
EACH_BYTE = 0x0101010101010101
EVERY_SEVENTH_BIT = 0x0002040810204081
EVEN_BITS, EVEN_PAIRS = 0x5555555555555555, 0x3333333333333333
EVEN_NIBBLES, EVEN_BYTES = 0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF


class Ranking(Struct):
    ranks: Annotated[Bytes, STATES]  # of each state
    states: Annotated[Bytes, STATES]  # in order of rank
    starts: Annotated[Words, HIGHEST_RANK + 2]  # the place in `states` at which each rank begins


@lru_cache(maxsize=16)
def ranking_for(prominence: bytes) -> Any:
    """Returns the Ranking for a Viewport's prominence. States that it leaves out have the lowest rank."""
    ranks = [0, *(min(max(rank, 1), HIGHEST_RANK) for rank in prominence.ljust(STATES, b"\1")[1:])]
    ranking = Ranking.new()
    ranking.ranks[:], ranking.states[:] = ranks, sorted(range(STATES), key=ranks.__getitem__)
    ranking.starts[:] = [sum(each < rank for each in ranks) for rank in range(HIGHEST_RANK + 2)]
    return ranking


class Surface(Struct):
    pixels: Bytes  # the top-left pixel inside the padding
    stride: int
    width: int
    height: int
    shrink: int
    ranking: Ranking  # null unless the pixels are zoomed out and hold states


class SurfaceMemory:
    """Owns the pixels of a Surface."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        padded = np.zeros((viewport.height + 2 * PADDING, viewport.width + 2 * PADDING), np.uint8)
        self.pixels = padded[PADDING:-PADDING, PADDING:-PADDING]
        self._ranking = ranking_for(viewport.prominence) if viewport.is_ranked else None
        self._surface = Surface.new(
            pixels=address_of(padded) + PADDING * padded.shape[1] + PADDING,
            stride=padded.shape[1],
            width=viewport.width,
            height=viewport.height,
            shrink=viewport.shrink,
            ranking=address_of(self._ranking) if self._ranking else 0,
        )
        self.address = address_of(self._surface)

    def finish(self) -> Raster:
        return Raster(self._viewport, np.ascontiguousarray(self.pixels))


@inline
def shade(count: int, area_bits: int) -> int:
    """Returns the pixel for `count` live cells among 2**area_bits. Even a lone cell gives at least 1."""
    return (count > 0) + ((count * 254) >> min(area_bits, 63))


@inline
def spread_to_bytes(bits: int) -> int:
    """Returns the lowest eight bits, one to a byte. The product places only seven, since an eighth would carry."""
    return (((bits & 0x7F) * EVERY_SEVENTH_BIT) & EACH_BYTE) | ((bits & 0x80) << 49)


@inline
def paint_plane(pixels: Bytes, bits: int, plane: int) -> None:
    """Paints one row at full size, by setting bit `plane` of each pixel whose bit is set in `bits`."""
    eights = view(Words, pixels)
    while bits:
        eights[0] |= spread_to_bytes(bits) << plane
        eights, bits = eights + 1, shift_right(bits, 8)


@inline
def sum_fields(bits: int, shrink: int) -> int:
    """Replaces each run of 2**shrink bits with its count, for a shrink of 1 to 3."""
    bits -= shift_right(bits, 1) & EVEN_BITS
    if shrink > 1:
        bits = (bits & EVEN_PAIRS) + (shift_right(bits, 2) & EVEN_PAIRS)
    if shrink > 2:
        bits = (bits + shift_right(bits, 4)) & EVEN_NIBBLES
    return bits


@inline
def pairs_to_bytes(bits: int) -> int:
    """Returns the lowest eight fields of two bits, one to a byte. They are moved apart in three halving steps."""
    bits = (bits & 0xFF) | ((bits & 0xFF00) << 24)
    bits = (bits | (bits << 12)) & (EVEN_NIBBLES & EVEN_BYTES)
    return (bits | (bits << 6)) & (EVEN_PAIRS & EVEN_NIBBLES)


@inline
def nibbles_to_bytes(bits: int) -> int:
    """Returns the lowest eight fields of four bits, one to a byte."""
    bits = (bits & 0xFFFF) | ((bits & 0xFFFF0000) << 16)
    bits = (bits | (bits << 8)) & EVEN_BYTES
    return (bits | (bits << 4)) & EVEN_NIBBLES


@inline
def count_eight(bits: int, shrink: int) -> int:
    """Returns the counts of the lowest eight runs of 2**shrink bits, one to a byte, for a shrink of 1 to 3."""
    counts = sum_fields(bits, shrink)
    if shrink == 1:
        return pairs_to_bytes(counts)
    return nibbles_to_bytes(counts) if shrink == 2 else counts


@inline
def shade_even_bytes(counts: int, area_bits: int) -> int:
    """Returns `shade` of the four counts in the even bytes. The odd bytes give the products room."""
    counts &= EVEN_BYTES
    is_occupied = ((counts + EVEN_BYTES) >> 8) & (EACH_BYTE & EVEN_BYTES)  # adding 255 carries unless the count is 0
    return is_occupied + (((counts * 254) >> area_bits) & EVEN_BYTES)


@inline
def paint_shaded_by(pixels: Bytes, stride: int, rows: Words, side: int, shrink: int) -> None:
    cells_a_part, area_bits = 8 << shrink, 2 * shrink  # a part is eight pixels
    for line in range(side >> shrink):
        eights = view(Words, pixels + line * stride)
        for part in range((side + cells_a_part - 1) // cells_a_part):
            counts = 0
            for y in range(1 << shrink):
                counts += count_eight(shift_right(rows[(line << shrink) + y], part * cells_a_part), shrink)
            eights[part] |= shade_even_bytes(counts, area_bits) | (shade_even_bytes(counts >> 8, area_bits) << 8)


@inline
def paint_shaded(pixels: Bytes, stride: int, rows: Words, side: int, shrink: int) -> None:
    """Paints a square of bits at a shrink of 1 to 3. Passing it as a constant lets the compiler unroll the loops."""
    if shrink == 1:
        paint_shaded_by(pixels, stride, rows, side, 1)
    elif shrink == 2:
        paint_shaded_by(pixels, stride, rows, side, 2)
    else:
        paint_shaded_by(pixels, stride, rows, side, 3)
