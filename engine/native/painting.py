"""Turns rows of bits into pixels, for patterns and steppers alike."""

import numpy as np

from engine.geometry import Raster, Viewport
from engine.native.compiling import inline
from engine.native.machine import shift_right
from engine.native.pointers import Bytes, Struct, Words, address_of, view

MARGIN = 64  # pixels around the picture, so that a block of bits is painted whole, without clipping
EACH_BYTE = 0x0101010101010101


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
def paint_shaded(pixels: Bytes, rows: Words, shrink: int) -> None:
    """One row of pixels from 2**shrink rows of bits, for a shrink of 1 to 3."""
    side = 1 << shrink
    per_byte, field = 8 >> shrink, ((1 << side) - 1) * EACH_BYTE
    for part in range(per_byte):  # counts are summed a byte each, so a byte's pixels take turns
        counts = 0
        for y in range(side):
            counts += shift_right(sum_fields(rows[y], shrink), part * side) & field
        x = part
        while counts:
            pixels[x] = shade(counts & 0xFF, 2 * shrink)
            x, counts = x + per_byte, shift_right(counts, 8)
