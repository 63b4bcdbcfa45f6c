"""apgcodes: the names that Catagolue gives to objects, the same in every phase and orientation."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.objects.cells import Cells
from engine.rules import Transition
from engine.rules.apgcode_planes import planes_by_state

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
STRIP_ROWS = 5
LONGEST_GAP = 39
_LETTERS = np.frombuffer(DIGITS.encode(), np.uint8)
_ROW_VALUES = (1 << np.arange(STRIP_ROWS)).astype(np.uint8)


def canonical(phases: Iterable[Cells], transition: Transition) -> str:
    """The shortest spelling of any of the phases in any orientation; among equals, the first in the alphabet."""
    planes_of = np.array(planes_by_state(transition), np.uint16)
    pictures = (cells.transformed(symmetry).to_array() for cells in phases for symmetry in transition.symmetries)
    spellings = (_spell(planes_of[picture]) for picture in pictures)
    return min(spellings, key=lambda spelling: (len(spelling), spelling))


def _spell(picture: NDArray[np.uint16]) -> str:
    """The extended Wechsler form. There is one for each layer up to the last that is used, joined by "_"."""
    return "_".join(_spell_plane(((picture >> plane) & 1) != 0) for plane in range(int(picture.max()).bit_length()))


def _spell_plane(picture: NDArray[np.bool_]) -> str:
    height, width = picture.shape
    padded = np.zeros((height + -height % STRIP_ROWS, width), np.uint8)
    padded[:height] = picture
    strips = _LETTERS[_ROW_VALUES @ padded.reshape(-1, STRIP_ROWS, width)]
    text = "z".join(strip.tobytes().decode().rstrip("0") for strip in strips).rstrip("z")
    return re.sub("00+", lambda gap: _spell_gap(len(gap[0])), text) or "0"


def _spell_gap(length: int) -> str:
    whole, rest = divmod(length, LONGEST_GAP)
    return "yz" * whole + (("", "0", "w", "x")[rest] if rest < 4 else "y" + DIGITS[rest - 4])
