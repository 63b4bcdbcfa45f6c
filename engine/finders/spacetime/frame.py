"""Holds Frame, which numbers the cells that a problem can touch and knows which are neighbours."""

import numpy as np
from numpy.typing import NDArray

from engine.finders.spacetime import problems
from engine.finders.spacetime.tables import OFFSETS, Mask, Table, table_of
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.topology import Grid

Integers = NDArray[np.int64]


class Frame:
    """Numbers the cells of a box in reading order. A *layer* has an item for each, and a last one for all outside.

    `xs` and `ys` count from the box's corner, so that the box may be anywhere.
    """

    def __init__(self, rule: Rule, wanted: Rect, generations: int) -> None:
        self.rule, grid = rule, rule.topology
        self.meets_edge = grid.clip(wanted.grown(1)) != wanted.grown(1)
        self.box = box = wanted
        if self.meets_edge and grid.kind is not Grid.PLANE:  # what crosses an edge may come out anywhere
            x, width = (grid.left, grid.width) if grid.width else (box.x, box.width)
            y, height = (grid.top, grid.height) if grid.height else (box.y, box.height)
            self.box = box = Rect(x, y, width, height)
        elif self.meets_edge:
            self.box = box = grid.clip(wanted) or Rect(grid.left, grid.top, 0, 0)
        problems.check_size(box, generations)
        self.size = box.width * box.height
        self.ys, self.xs = np.divmod(np.arange(self.size), max(box.width, 1))
        self.neighbours = self._neighbours()

    def _neighbours(self) -> Integers:
        """Returns the numbers of the nine cells that each cell feels."""
        box = self.box
        padded = np.full((box.height + 2, box.width + 2), self.size)
        padded[1:-1, 1:-1] = np.arange(self.size).reshape(box.height, box.width)
        for row, column in np.argwhere(padded == self.size).tolist() if self.meets_edge else ():
            if (cell := self.rule.topology.fold(box.x + column - 1, box.y + row - 1)) and box.contains(*cell):
                padded[row, column] = (cell[1] - box.y) * box.width + (cell[0] - box.x)
        return np.stack([padded[self.ys + 1 + dy, self.xs + 1 + dx] for dx, dy in OFFSETS], axis=1)

    def numbers(self, xs: Integers, ys: Integers) -> Integers:
        """Returns the layer that has the number of the cell at each of these places."""
        is_inside = (xs >= 0) & (xs < self.box.width) & (ys >= 0) & (ys < self.box.height)
        return np.append(np.where(is_inside, ys * self.box.width + xs, self.size), self.size)

    def moved(self, layer: Integers, dx: int, dy: int) -> Integers:
        return layer[self.numbers(self.xs - dx, self.ys - dy)]

    def inside(self, rect: Rect) -> Mask:
        cells = np.zeros((self.box.height, self.box.width), np.bool_)
        if part := rect.intersection(self.box):
            part = part.translated(-self.box.x, -self.box.y)
            cells[part.y : part.bottom, part.x : part.right] = True
        return np.append(cells, False)

    def cells_of(self, pattern: Pattern | None) -> Mask:
        if not (pattern and self.size):
            return np.zeros(self.size + 1, np.bool_)
        return np.append(pattern.to_array(self.box) != 0, False)

    def pattern_of(self, cells: Mask) -> Pattern:
        rows = cells[:-1].reshape(self.box.height, self.box.width)
        return Pattern.from_array(rows.astype(np.uint8), self.box.x, self.box.y)

    def feeling(self, cells: Mask) -> Mask:
        """Returns the cells that feel any of these."""
        return np.append(cells[self.neighbours].any(axis=1), False)

    def felt_by(self, cells: Mask) -> Mask:
        felt = np.zeros(self.size + 1, np.bool_)
        felt[self.neighbours[cells[:-1]]] = True
        felt[-1] = False
        return felt

    def tables(self, generation: int, dx: int = 0, dy: int = 0) -> list[tuple[Table, Mask]]:
        """Returns each table that makes the step from a generation, with its cells, as if the box were moved."""
        parity = generation % self.rule.beat
        if self.rule.lattice.is_uniform:
            return [(table_of(self.rule, 0, 0, parity), np.ones(self.size, np.bool_))]
        xs, ys = (self.xs + (self.box.x + dx) % 2) % 2, (self.ys + (self.box.y + dy) % 2) % 2
        return [(table_of(self.rule, x, y, parity), (xs == x) & (ys == y)) for x in (0, 1) for y in (0, 1)]
