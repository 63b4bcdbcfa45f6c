"""Turns places on the grid into pixels, in integers, so that a place 2^1000 away is as exact as any."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from engine.geometry import Rect

Pixel = tuple[int, int]

_ONE = 1 << 30  # as a sine or a cosine
_HALF = Fraction(1, 2)


class Lens(NamedTuple):
    """Says how large cells are, and how they lie. Its pixels count from the middle of the cell (0, 0)."""

    width: Fraction  # the pixels from one column to the next
    height: Fraction  # and from one row to the next
    lean: int = 0  # see `Lattice`
    ratio: Fraction = Fraction(1)  # the pixels that stand for one of a script's
    enlargement: float = 0  # doublings by which a show's views are larger here than it says

    def pixel_at(self, x: Fraction | int, y: Fraction | int) -> tuple[Fraction, Fraction]:
        return (x - _HALF * self.lean * y) * self.width, y * self.height

    def place_at(self, x: int, y: int) -> tuple[Fraction, Fraction]:
        """Returns the place of a pixel, counted from the middle of the cell (0, 0)."""
        row = y / self.height
        return x / self.width + self.lean * row / 2, row

    def window(self, x: Fraction, y: Fraction, width: Fraction | int, height: Fraction | int) -> Rect:
        """Returns the pixels of a picture whose middle is the place (x, y), where the cell (0, 0) covers 0 to 1."""
        across, down = self.pixel_at(x - _HALF, y - _HALF)
        left, top = math.floor(across + _HALF * (1 - width)), math.floor(down + _HALF * (1 - height))
        return Rect(left, top, math.ceil(width), math.ceil(height))


def power_of_two(exponent: float) -> Fraction:
    """Returns 2**exponent however small it is. If that is a whole number, it is exact."""
    return Fraction(2 ** (exponent % 1)).limit_denominator(1 << 20) * Fraction(2) ** math.floor(exponent)


def log2(number: Fraction) -> float:
    return math.log2(number.numerator) - math.log2(number.denominator)


def swung(point: Pixel, pivot: Pixel, degrees: float, share: float = 1) -> Pixel:
    """Returns a point turned clockwise about the pivot, and brought to a share of its distance from there."""
    turn, dx, dy = math.radians(degrees), point[0] - pivot[0], point[1] - pivot[1]
    cosine, sine = round(math.cos(turn) * share * _ONE), round(math.sin(turn) * share * _ONE)
    across, down = dx * cosine - dy * sine + _ONE // 2, dx * sine + dy * cosine + _ONE // 2
    return pivot[0] + across // _ONE, pivot[1] + down // _ONE


def clipped(points: Sequence[Pixel], box: Rect) -> list[Pixel]:
    """Returns a line in which each stretch outside the box runs along its edge instead. A polygon must be closed."""
    kept = list(points)
    for axis, edge, inward in ((0, box.x, 1), (0, box.right, -1), (1, box.y, 1), (1, box.bottom, -1)):
        depths = [(point, (point[axis] - edge) * inward) for point in kept]
        kept = [point for point, depth in depths[:1] if depth >= 0]
        for ((x, y), depth), ((next_x, next_y), next_depth) in pairwise(depths):
            if (depth < 0) != (next_depth < 0):
                whole = depth - next_depth
                kept.append((x + (next_x - x) * depth // whole, y + (next_y - y) * depth // whole))
            if next_depth >= 0:
                kept.append((next_x, next_y))
        if kept and points[0] == points[-1] and kept[0] != kept[-1]:
            kept.append(kept[0])
    return kept
