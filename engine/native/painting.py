"""Turns rows of bits into pixels, for patterns and steppers alike."""

import numpy as np

from engine.geometry import Raster, Viewport
from engine.native.compiling import inline
from engine.native.machine import shift_right
from engine.native.pointers import Bytes, Struct, Words, address_of, view

MARGIN = 64  # pixels around the picture, so that a block of bits is painted whole, without clipping
EACH_BYTE, EVEN_BYTES = 0x0101010101010101, 0x00FF00FF00FF00FF


class Surface(Struct):
    pixels: Bytes  # the picture's own top-left pixel
    stride: int
    width: int
    height: int
    shrink: int


class Picture:
    """Owns the pixels of a Surface."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        padded = np.zeros((viewport.height + 2 * MARGIN, viewport.width + 2 * MARGIN), np.uint8)
        self.pixels = padded[MARGIN:-MARGIN, MARGIN:-MARGIN]
        self._surface = Surface.new(
            pixels=address_of(padded) + MARGIN * padded.shape[1] + MARGIN,
            stride=padded.shape[1],
            width=viewport.width,
            height=viewport.height,
            shrink=viewport.shrink,
        )
        self.address = address_of(self._surface)

    def finish(self) -> Raster:
        return Raster(self._viewport, np.ascontiguousarray(self.pixels))


@inline
def shade(count: int, area_bits: int) -> int:
    """The pixel for `count` live cells among 2**area_bits. A lone cell still gives 1."""
    return (count > 0) + (count * 254 >> min(area_bits, 63))


@inline
def paint_plane(pixels: Bytes, bits: int, plane: int) -> None:
    """One row at full size: sets bit `plane` of each pixel whose bit is set."""
    eights = view(Words, pixels)
    while bits:
        spread = (bits & 0x7F) * 0x0002040810204081 & EACH_BYTE | (bits & 0x80) << 49
        eights[0] |= spread << plane
        eights, bits = eights + 1, shift_right(bits, 8)


@inline
def sum_fields(bits: int, shrink: int) -> int:
    """Replaces each run of 2**shrink bits with its count, for a shrink of 1 to 3."""
    bits -= shift_right(bits, 1) & 0x5555555555555555
    if shrink > 1:
        bits = (bits & 0x3333333333333333) + (shift_right(bits, 2) & 0x3333333333333333)
    if shrink > 2:
        bits = bits + shift_right(bits, 4) & 0x0F0F0F0F0F0F0F0F
    return bits


@inline
def count_eight(bits: int, shrink: int) -> int:
    """The counts of the lowest eight runs of 2**shrink bits, a byte each, for a shrink of 1 to 3."""
    bits = sum_fields(bits, shrink)
    if shrink == 1:
        bits = (bits & 0xFF) | (bits & 0xFF00) << 24
        bits = (bits | bits << 12) & 0x000F000F000F000F
        return (bits | bits << 6) & 0x0303030303030303
    if shrink == 2:
        bits = (bits & 0xFFFF) | (bits & 0xFFFF0000) << 16
        bits = (bits | bits << 8) & EVEN_BYTES
        return (bits | bits << 4) & 0x0F0F0F0F0F0F0F0F
    return bits


@inline
def shade_even_bytes(counts: int, area_bits: int) -> int:
    """`shade` for four counts at once. The odd bytes give the products room."""
    counts &= EVEN_BYTES
    return (counts + EVEN_BYTES >> 8 & EACH_BYTE & EVEN_BYTES) + (counts * 254 >> area_bits & EVEN_BYTES)


@inline
def paint_shaded_by(pixels: Bytes, stride: int, rows: Words, side: int, shrink: int) -> None:
    for line in range(side >> shrink):
        eights = view(Words, pixels + line * stride)
        for part in range((side - 1 >> 3 + shrink) + 1):
            counts = 0
            for y in range(1 << shrink):
                counts += count_eight(shift_right(rows[(line << shrink) + y], 8 * part << shrink), shrink)
            eights[part] |= shade_even_bytes(counts, 2 * shrink) | shade_even_bytes(counts >> 8, 2 * shrink) << 8


@inline
def paint_shaded(pixels: Bytes, stride: int, rows: Words, side: int, shrink: int) -> None:
    """A square of bits, for a shrink of 1 to 3. As a constant, the shrink lets the compiler unroll the loops."""
    if shrink == 1:
        paint_shaded_by(pixels, stride, rows, side, 1)
    elif shrink == 2:
        paint_shaded_by(pixels, stride, rows, side, 2)
    else:
        paint_shaded_by(pixels, stride, rows, side, 3)
