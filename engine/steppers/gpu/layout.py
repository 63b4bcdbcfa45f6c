"""Describes which rectangle of the grid the card holds, and how it is stored.

A field is a dense rectangle of cells, stored row by row. A row is `stride` groups, with a word for each plane. Group i
holds cells 32 i to 32 i + 31, the lowest bit first, and its word p holds bit p of their states. Bits past the width
are 0.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from engine.geometry import Rect
from engine.rules import Grid, Rule

WORD_CELLS = 32
WORD_BYTES = 4
LEAF_SIDE = 16
# This keeps every launch within the 65,535 groups a side that all cards allow.
MAX_FIELD_SIDE = 2**19
LEAST_MARGIN = 64

SUPPORTED_GRIDS = (Grid.UNBOUNDED, Grid.PLANE, Grid.TORUS)


def ceiling(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


@dataclass(frozen=True)
class Layout:
    """Places a field at `rect`, whose edges wrap or border dead cells. Cells may reach one only where the grid ends."""

    rule: Rule
    rect: Rect

    @classmethod
    def around(cls, rule: Rule, bounds: Rect | None) -> Layout:
        """Returns the layout of a field that leaves a pattern within `bounds` room to grow."""
        grid = rule.topology
        bounds = bounds or Rect(0, 0, 1, 1)
        rect = grid.clip(bounds.grown(max(LEAST_MARGIN, max(bounds.width, bounds.height) // 64)))
        assert rect is not None, "a pattern lies on its grid"
        if grid.kind is Grid.TORUS and grid.width:
            rect = rect._replace(x=grid.left, width=grid.width)
        if grid.kind is Grid.TORUS and grid.height:
            rect = rect._replace(y=grid.top, height=grid.height)
        return cls(rule, rect)

    @property
    def stride(self) -> int:
        return ceiling(self.rect.width, WORD_CELLS)

    @property
    def leaf_rows(self) -> int:
        return ceiling(self.rect.height, LEAF_SIDE)

    @property
    def leaf_row_bytes(self) -> int:
        return LEAF_SIDE * self.stride * self.rule.planes * WORD_BYTES

    @property
    def nbytes(self) -> int:
        return self.leaf_rows * self.leaf_row_bytes

    def fits(self, max_bytes: float = math.inf, max_cells: float = math.inf) -> bool:
        _, _, width, height = self.rect
        return max(width, height) <= MAX_FIELD_SIDE and width * height <= max_cells and self.nbytes <= max_bytes

    def room(self, bounds: Rect) -> float:
        """Returns for how many generations a pattern within `bounds` stays in the field, even at the speed of light."""
        rect = self.rect
        gaps_and_cells_beyond = (
            (bounds.x - rect.x, (rect.x - 1, rect.y)),
            (bounds.y - rect.y, (rect.x, rect.y - 1)),
            (rect.right - bounds.right, (rect.right, rect.y)),
            (rect.bottom - bounds.bottom, (rect.x, rect.bottom)),
        )
        on_grid = self.rule.topology.contains
        return min((gap for gap, beyond in gaps_and_cells_beyond if on_grid(*beyond)), default=math.inf)

    def kernel_fields(self) -> tuple[int, ...]:
        """Returns the values of the kernels' `Field` structure, in order."""
        grid, (_, _, width, height) = self.rule.topology, self.rect
        wraps = (grid.kind is Grid.TORUS and side != 0 for side in (grid.width, grid.height))
        return (width, height, self.stride, *wraps, grid.shift_x % width, grid.shift_y % height, 0)
