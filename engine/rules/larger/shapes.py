"""Holds the neighbourhoods of Larger than Life: the weight that a cell gives to each place round it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import isqrt

from engine.lattice import HEXAGONS, SQUARES, TRIANGLES, Lattice
from engine.rules.diagram import Offset
from engine.symmetry import Symmetry
from engine.system.lazy import lazy_property

MOORE, TRIANGULAR, GAUSSIAN, CUSTOM, WEIGHTED = "M", "L", "G", "@", "W"
_HEXAGONAL = ("H", "A", "3")
_TELLING_RANGE = 3  # at which each named shape has no more symmetries than at any greater range


def _span(half_width: int) -> range:
    return range(-half_width, half_width + 1)


# For each shape whose weights are all 1: the x of every place in row y, at range r.
_ROWS: dict[str, Callable[[int, int], Iterable[int]]] = {
    MOORE: lambda r, y: _span(r),
    "N": lambda r, y: _span(r - abs(y)),  # von Neumann
    "C": lambda r, y: _span(isqrt(r * r + r - y * y)),  # circle
    "2": lambda r, y: _span(isqrt(r * r - y * y)),  # Euclidean
    "B": lambda r, y: _span(r)[(r + y + 1) % 2 :: 2],  # checkerboard
    "D": lambda r, y: _span(r)[(r + y) % 2 :: 2],  # aligned checkerboard
    "+": lambda r, y: _span(r) if y == 0 else (0,),  # cross
    "X": lambda r, y: (-y, y),  # saltire
    "*": lambda r, y: _span(r) if y == 0 else (-y, 0, y),  # star
    "#": lambda r, y: _span(r) if abs(y) == 1 else (-1, 1),  # hash
    "H": lambda r, y: range(max(-r, y - r), min(r, y + r) + 1),  # hexagon
    "A": lambda r, y: _span(r) if y == 0 else (0, y),  # asterisk
    "3": lambda r, y: range(-r, 0) if y == 0 else (max(y, 0),),  # tripod
    TRIANGULAR: lambda r, y: _span(2 * r + 1 + y if y < 0 else 2 * r - y),
}
LETTERS = (*_ROWS, GAUSSIAN, CUSTOM, WEIGHTED)


@dataclass(frozen=True)
class Shape:
    """This is a neighbourhood. A custom or weighted one has `digits`, and may have the `suffix` H or L of a lattice."""

    letter: str
    range: int
    digits: str = ""
    suffix: str = ""

    def row(self, y: int) -> dict[int, int]:
        """Returns the weights in one row, by x, leaving out those that are 0."""
        r = self.range
        if self.letter == GAUSSIAN:
            return {x: (r + 1 - abs(x)) * (r + 1 - abs(y)) for x in _span(r)}
        if self.digits:
            first = (y + r) * (2 * r + 1)
            return {x: weight for x, weight in zip(_span(r), self._listed[first:], strict=False) if weight}
        row = dict.fromkeys(_ROWS[self.letter](r, y), 1)
        if y == 0:
            row.pop(0, None)
        return row

    @lazy_property
    def weights(self) -> dict[Offset, int]:
        """Returns the neighbours in reading order, without the centre. There can be a million."""
        rows = ((y, self.row(y)) for y in _span(self.range))
        return {(x, y): row[x] for y, row in rows for x in sorted(row) if (x, y) != (0, 0)}

    @lazy_property
    def centre_weight(self) -> int:
        return self.row(0).get(0, 0)

    @lazy_property
    def total_weight(self) -> int:
        return sum(sum(self.row(y).values()) for y in _span(self.range))

    @property
    def positive_weight(self) -> int:
        return sum(weight for weight in self._listed if weight > 0) if self.digits else self.total_weight

    @property
    def half_width(self) -> int:
        return 2 * self.range if self.letter == TRIANGULAR else self.range

    @property
    def lattice(self) -> Lattice:
        kind = self.suffix or self.letter
        if kind == TRIANGULAR:
            return TRIANGLES
        return HEXAGONS if kind in _HEXAGONAL else SQUARES

    @lazy_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """Lists the symmetries of the lattice that take each neighbour to one of the same weight."""
        weights = (self if self.digits else replace(self, range=min(self.range, _TELLING_RANGE))).weights
        lattice = self.lattice

        def keeps_weights(symmetry: Symmetry) -> bool:
            x, y = lattice.image(symmetry, 0, 0)
            around = dict(zip(lattice.neighbours_at(tuple(weights), x, y, 0), weights.values(), strict=True))
            images = (lattice.image(symmetry, *place) for place in weights)
            return all(
                around.get((u - x, v - y)) == each for (u, v), each in zip(images, weights.values(), strict=True)
            )

        return tuple(filter(keeps_weights, lattice.symmetries))

    @lazy_property
    def _listed(self) -> list[int]:
        """Returns what the digits say: a weight for every place in reading order, the centre too."""
        if self.letter == CUSTOM:
            bits = [int(bit) for digit in self.digits for bit in f"{int(digit, 16):04b}"]
            return [*bits[: len(bits) // 2], 0, *bits[len(bits) // 2 :]]
        width = len(self.digits) // (2 * self.range + 1) ** 2
        sign_bit = 1 << (4 * width - 1)
        numbers = (int(self.digits[start : start + width], 16) for start in range(0, len(self.digits), width))
        return [sign_bit - number if number & sign_bit else number for number in numbers]
