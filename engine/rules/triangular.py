"""Holds the rules that count some of the twelve triangles that touch a triangle, such as B45/S34L."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from engine.rules.larger.shapes import CUSTOM, TRIANGULAR, Shape
from engine.rules.larger.transition import Larger, Runs, merged

COUNTS = "0123456789xyz"
# Around a triangle that points down are those that share an edge (e), face it across a corner (r), and the others.
_PICTURE = "....." "roeor" "oe.eo" ".oro." "....."  # fmt: skip
KINDS_BY_SUFFIX = {"L": "eor", "LE": "e", "LV": "or", "LI": "er", "LO": "o", "LB": "eo", "LR": "r"}


def size_of(suffix: str) -> int:
    """Returns how many neighbours a cell has."""
    return sum(map(_PICTURE.count, KINDS_BY_SUFFIX[suffix]))


def _shape_of(suffix: str) -> Shape:
    if suffix == TRIANGULAR:
        return Shape(TRIANGULAR, 1)
    bits = [str(int(kind in KINDS_BY_SUFFIX[suffix])) for kind in _PICTURE]
    del bits[len(bits) // 2]
    return Shape(CUSTOM, 2, f"{int(''.join(bits), 2):06X}", TRIANGULAR)


def _spell(runs: Runs) -> str:
    return "".join(COUNTS[first : last + 1] for first, last in runs)


@dataclass(frozen=True)
class Triangular(Larger):
    """This is a case of HROT with a short spelling of its own."""

    suffix: str = TRIANGULAR
    starts_at_grid_corner = False
    untwisted_family = "triangular"
    kernel_refusal = None

    @classmethod
    def counting(cls, suffix: str, births: Iterable[int], survivals: Iterable[int], states: int = 2) -> Triangular:
        born, surviving = (merged((count, count) for count in counts) for counts in (births, survivals))
        return cls(_shape_of(suffix), born, surviving, states, suffix=suffix)

    @property
    def reversal(self) -> Triangular:
        """Returns the two-state rule with alive and dead exchanged."""
        most = size_of(self.suffix)
        lists = ([count for count in range(most + 1) if not self._lives(alive, most - count)] for alive in (1, 0))
        return self.counting(self.suffix, next(lists), next(lists))

    def __str__(self) -> str:
        births, survivals = _spell(self.births), _spell(self.survivals)
        counts = f"B{births}/S{survivals}" if self.states == 2 else f"{survivals}/{births}/{self.states}"
        return counts + self.suffix
