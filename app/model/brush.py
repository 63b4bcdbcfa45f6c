"""What a touch of a drawing tool leaves: a state, a size and a symmetry."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce

from app.model.edits import Cell
from app.model.mirroring import Mirroring
from engine.edits.turning import turned_about, turned_pattern
from engine.pattern import Pattern
from engine.symmetry import Symmetry
from engine.system.work import Work

LARGEST_BRUSH = 32


@dataclass(frozen=True)
class Brush:
    state: int = 1
    size: int = 1
    filled: bool = False  # for shapes
    mirroring: Mirroring = Mirroring.NONE
    centre: Cell = (0, 0)  # of the symmetry, in half cells: (0, 0) is the middle of the cell (0, 0)
    hexagonal: bool = False

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.mirroring.symmetries(self.hexagonal)

    @property
    def pivot(self) -> Cell:
        """The centre, moved if need be: squares turn only about a middle or a corner, and hexagons about a middle."""
        x, y = self.centre
        if self.hexagonal:
            return x - x % 2, y - y % 2
        exchanges_axes = any(xy for _, xy, _, _ in self.symmetries)
        return x, y + (x - y) % 2 if exchanges_axes else y

    @property
    def tip(self) -> list[Cell]:
        return _hexagonal_tip(self.size) if self.hexagonal else _square_tip(self.size)

    @property
    def rim(self) -> list[Cell]:
        """The part of the tip that can meet new cells as it moves by one."""
        return _rim(tuple(self.tip))

    def touch(self, path: Sequence[Cell]) -> set[Cell]:
        """The cells that it covers as it slides along a path of neighbours."""
        (left, top), rim = path[0], self.rim
        cells = {(left + dx, top + dy) for dx, dy in self.tip}
        cells.update((x + dx, y + dy) for x, y in path for dx, dy in rim)
        if self.mirroring is Mirroring.NONE:
            return cells
        pivot = self.pivot
        return {turned_about(symmetry, pivot, cell) for symmetry in self.symmetries for cell in cells}

    def mirrored(self, pattern: Pattern, work: Work) -> Pattern:
        images = (
            turned_pattern(symmetry, pattern, work).translated(*turned_about(symmetry, self.pivot, (0, 0)))
            for symmetry in self.symmetries
        )
        return reduce(operator.or_, images)


@cache
def _square_tip(size: int) -> list[Cell]:
    """A disc, which up to three cells across is a square."""
    start = -((size - 1) // 2)
    return [
        (start + column, start + row)
        for column in range(size)
        for row in range(size)
        if (2 * column + 1 - size) ** 2 + (2 * row + 1 - size) ** 2 <= size * size
    ]


@cache
def _hexagonal_tip(size: int) -> list[Cell]:
    """A disc about a hexagon's middle, or for an even size about its lowest corner."""
    middle_x, middle_y = (0, 0) if size % 2 else (1 / 3, 2 / 3)

    def is_near(u: float, v: float) -> bool:
        return u * u - u * v + v * v <= (size / 2) ** 2

    near = range(-size, size + 1)
    return [(x, y) for x in near for y in near if is_near(x - middle_x, y - middle_y)]


@cache
def _rim(tip: tuple[Cell, ...]) -> list[Cell]:
    cells = set(tip)
    return [(x, y) for x, y in tip if any((x + dx, y + dy) not in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
