"""Says what a touch of a drawing tool leaves: a state, a size and a symmetry."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce

from app.model.mirroring import Mirroring
from engine.edits.turning import turned_about, turned_pattern
from engine.geometry import Cell
from engine.lattice import SQUARES, Lattice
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
    lattice: Lattice = SQUARES

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.mirroring.symmetries(self.lattice)

    @property
    def pivot(self) -> Cell:
        """Returns a centre that will do: squares turn about a middle or a corner, and hexagons about a middle."""
        x, y = self.centre
        if self.lattice.lean:
            return x - x % 2, y - y % 2
        exchanges_axes = any(xy for _, xy, _, _ in self.symmetries)
        return x, y + (x - y) % 2 if exchanges_axes else y

    @property
    def tip(self) -> list[Cell]:
        return _tip(self.size, self.lattice)

    @property
    def rim(self) -> list[Cell]:
        """Returns the part of the tip that can meet new cells as it moves by one."""
        return _rim(tuple(self.tip))

    def touch(self, path: Sequence[Cell]) -> set[Cell]:
        """Returns the cells that it covers as it slides along a path of neighbours."""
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
def _tip(size: int, lattice: Lattice) -> list[Cell]:
    """Returns a disc about a cell's middle, or for an even size about its lowest corner."""
    u, v = (0, 0) if size % 2 else max(lattice.corners, key=lambda corner: corner[::-1])
    near = range(-size, size + 1)
    return [(x, y) for x in near for y in near if lattice.length_squared(x - u, y - v) <= (size / 2) ** 2]


@cache
def _rim(tip: tuple[Cell, ...]) -> list[Cell]:
    cells = set(tip)
    return [(x, y) for x, y in tip if any((x + dx, y + dy) not in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
