"""What a touch of a drawing tool leaves: a state, a size and a symmetry."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import TYPE_CHECKING

from app.model.edits import Cell, pattern_class
from app.model.symmetry import Symmetry

if TYPE_CHECKING:
    from engine.pattern import Pattern

LARGEST_BRUSH = 32


@dataclass(frozen=True)
class Brush:
    state: int = 1
    size: int = 1
    filled: bool = False  # for shapes
    symmetry: Symmetry = Symmetry.NONE
    centre: Cell = (0, 0)  # of the symmetry, in half cells: (0, 0) is the middle of the cell (0, 0)

    @property
    def pivot(self) -> Cell:
        """The centre, moved if need be: a quarter turn is possible only about a cell's middle or corner."""
        x, y = self.centre
        return x, y + (x - y) % 2 if self.symmetry.needs_square else y

    def touch(self, path: Sequence[Cell]) -> set[Cell]:
        """The cells that it covers as it slides along a path of neighbours."""
        (left, top), rim = path[0], _rim(self.size)
        cells = {(left + dx, top + dy) for dx, dy in _tip(self.size)}
        cells.update((x + dx, y + dy) for x, y in path for dx, dy in rim)
        if self.symmetry is Symmetry.NONE:
            return cells
        pivot = self.pivot
        return {turn.about(pivot, cell) for turn in self.symmetry.turns for cell in cells}

    def traced(self, path: Iterable[Cell]) -> Pattern:
        """Like `touch` without the symmetry, for a long connected figure near the origin. Not for the GUI thread."""
        import numpy as np

        points = np.array(list(path))
        cells = np.concatenate([(points[:, None] + _rim(self.size)).reshape(-1, 2), points[0] + _tip(self.size)])
        return pattern_class().from_coordinates(cells[:, 0], cells[:, 1])

    def mirrored(self, pattern: Pattern) -> Pattern:
        return reduce(operator.or_, (turn.pattern_about(self.pivot, pattern) for turn in self.symmetry.turns))


@cache
def _tip(size: int) -> list[Cell]:
    """A disc, which up to three cells across is a square."""
    start = -((size - 1) // 2)
    return [
        (start + column, start + row)
        for column in range(size)
        for row in range(size)
        if (2 * column + 1 - size) ** 2 + (2 * row + 1 - size) ** 2 <= size * size
    ]


@cache
def _rim(size: int) -> list[Cell]:
    """The part of the tip that can meet new cells as it moves by one."""
    tip = set(_tip(size))
    return [(x, y) for x, y in tip if any((x + dx, y + dy) not in tip for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
