"""Spells apgcodes: the names that Catagolue gives to objects, the same in every phase and orientation."""

from collections.abc import Iterable

import numpy as np

from engine.native import inline, kernel
from engine.objects.cells import Cells
from engine.objects.kernels import Integers, States
from engine.rules import Transition
from engine.rules.apgcode_planes import planes_by_state

STRIP_ROWS = 5
LONGEST_GAP = 39
_DIGITS = np.frombuffer(b"0123456789abcdefghijklmnopqrstuvwxyz", np.uint8)
_ZERO, _TWO_ZEROS, _THREE_ZEROS, _MORE_ZEROS, _NEXT_STRIP = b"0wxyz"


def canonical(phases: Iterable[Cells], transition: Transition) -> str:
    """Returns the shortest spelling of any phase in any orientation, and among equals the first in the alphabet."""
    planes_of, spellings = np.array(planes_by_state(transition), np.int64), []
    for cells in phases:
        xs, ys, planes = cells.xs, cells.ys, planes_of[cells.states]
        used = range(int(planes.max()).bit_length())
        for symmetry in transition.symmetries:
            spellings.append(b"_".join(_spell(xs, ys, planes, plane, *symmetry).tobytes() or b"0" for plane in used))
        spellings = [min(spellings, key=lambda spelling: (len(spelling), spelling))]
    return spellings[0].decode()


@inline
def _spell_gap(text: States, size: int, gap: int) -> int:
    """Appends a run of empty columns to the text, and returns its new size."""
    while gap > 3:
        run = min(gap, LONGEST_GAP)
        text[size], text[size + 1] = _MORE_ZEROS, _DIGITS[run - 4]
        size, gap = size + 2, gap - run
    text[size] = _ZERO if gap == 1 else _TWO_ZEROS if gap == 2 else _THREE_ZEROS
    return size + (gap > 0)


@kernel
def _spell(xs: Integers, ys: Integers, planes: Integers, plane: int, xx: int, xy: int, yx: int, yy: int) -> States:
    """Returns the extended Wechsler form of one plane of the turned cells, within the box of them all."""
    left, top, right, bottom = 1 << 62, 1 << 62, -1 << 62, -1 << 62
    for cell in range(len(xs)):
        x, y = xx * xs[cell] + xy * ys[cell], yx * xs[cell] + yy * ys[cell]
        left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    strips = np.zeros(((bottom - top) // STRIP_ROWS + 1, right - left + 1), np.uint8)
    for cell in range(len(xs)):
        x, y = xx * xs[cell] + xy * ys[cell] - left, yx * xs[cell] + yy * ys[cell] - top
        strips[y // STRIP_ROWS, x] |= ((planes[cell] >> plane) & 1) << (y % STRIP_ROWS)
    text, size, last_digit = np.empty(strips.size + len(strips) + 1, np.uint8), 0, 0
    for strip in strips:
        gap = 0
        for column in strip:
            if column:
                size = _spell_gap(text, size, gap)
                text[size], size, last_digit = _DIGITS[column], size + 1, size + 1
            gap = 0 if column else gap + 1
        text[size], size = _NEXT_STRIP, size + 1
    return text[:last_digit]
