"""Says what a touch of a drawing tool leaves: a state, a size and a symmetry."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import product

from app.model.mirroring import Mirroring
from engine.edits.turning import turned_on
from engine.geometry import Cell, between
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
        """Returns the nearest centre that the lattice and the symmetries allow."""
        return self.lattice.pivot_near(*self.centre, self.symmetries)

    def tip_at(self, x: int, y: int) -> tuple[Cell, ...]:
        """Returns the offsets to the cells that it covers when it stands on a cell."""
        return _tip(self.size, self.lattice.seen_from(x, y))

    def rim_at(self, x: int, y: int) -> list[Cell]:
        """Returns the part of the tip that can meet new cells as it comes from a neighbour."""
        return _rim(self.size, self.lattice.seen_from(x, y))

    def touch(self, path: Sequence[Cell]) -> set[Cell]:
        """Returns the cells that it covers as it slides along a path of neighbours."""
        left, top = path[0]
        cells = {(left + dx, top + dy) for dx, dy in self.tip_at(left, top)}
        cells.update((x + dx, y + dy) for x, y in path for dx, dy in self.rim_at(x, y))
        images = set()
        for symmetry in self.symmetries:
            dx, dy = self.lattice.shift_about(symmetry, self.pivot)
            images |= {(x + dx, y + dy) for x, y in (self.lattice.image(symmetry, *cell) for cell in cells)}
        return images

    def mirrored(self, pattern: Pattern, work: Work) -> Pattern:
        lattice = self.lattice
        images = (
            turned_on(lattice, symmetry, pattern, work).translated(*lattice.shift_about(symmetry, self.pivot))
            for symmetry in self.symmetries
        )
        return reduce(operator.or_, images)


@cache
def _tip(size: int, lattice: Lattice) -> tuple[Cell, ...]:
    """Returns a disc about a cell's centroid, or for an even size about its lowest corner."""
    centre = lattice.centroid(0, 0) if size % 2 else max(lattice.corners_of(0, 0), key=lambda corner: corner[::-1])
    near, most = range(-size, size + 1), (size / 2) ** 2 * max(1, lattice.row_height)  # triangles are large
    return tuple(
        (x, y) for x in near for y in near if lattice.length_squared(*between(centre, lattice.centroid(x, y))) <= most
    )


@cache
def _rim(size: int, lattice: Lattice) -> list[Cell]:
    cells, span = set(_tip(size, lattice)), lattice.span
    moves = list(product(range(1 - 2 * span, 2 * span), range(-span, span + 1)))
    return [(x, y) for x, y in cells if any((x + dx, y + dy) not in cells for dx, dy in moves)]
