"""Describes a topology to the tiles, as rectangles of cells and where their ghosts lie."""

import bisect
from collections.abc import Iterator
from typing import NamedTuple

from engine.geometry import Rect
from engine.rules import Topology
from engine.rules.diagram import Offset
from engine.rules.topology import Grid
from engine.steppers.tiles.layout import HALO


class GhostCopy(NamedTuple):
    """A GhostCopy is a Seam in the pattern's own coordinates."""

    cells: Rect
    first_ghost: tuple[int, int]
    across: Offset = (1, 0)
    down: Offset = (0, 1)

    def seam_fields(self, origin_x: int, origin_y: int) -> tuple[int, ...]:
        cells, (x, y) = self.cells.translated(-origin_x, -origin_y), self.first_ghost
        return cells.x, cells.y, cells.right, cells.bottom, x - origin_x, y - origin_y, *self.across, *self.down


def has_deep_ghosts(topology: Topology) -> bool:
    """Returns whether ghosts can fill a whole halo. Only on a torus do ghosts evolve as the cells that they copy do."""
    return topology.kind is Grid.TORUS and 1 not in (topology.width, topology.height)


def ghost_copies(topology: Topology, grid: Rect) -> Iterator[GhostCopy]:
    """Yields the copies that fill all the ghosts. `grid` is the topology's, with any infinite side cut short."""
    if topology.kind is Grid.PLANE:
        return
    is_deep = has_deep_ghosts(topology)
    for ghosts in _ring(topology, grid, HALO if is_deep else 1):
        yield from _moved_copies(topology, grid, ghosts) if is_deep else _line_copies(topology, ghosts)


def _ring(topology: Topology, grid: Rect, depth: int) -> Iterator[Rect]:
    """Returns the rectangles that make a ring of this depth around the grid: its edges and its corners."""
    across = [(grid.x, grid.width), *([(grid.x - depth, depth), (grid.right, depth)] if topology.width else [])]
    down = [(grid.y, grid.height), *([(grid.y - depth, depth), (grid.bottom, depth)] if topology.height else [])]
    parts = (Rect(x, y, width, height) for x, width in across for y, height in down)
    return (part for part in parts if part != grid)


def _cell_of(topology: Topology, x: int, y: int) -> tuple[int, int]:
    cell = topology.fold(x, y)
    assert cell is not None
    return cell


def _moved_copies(topology: Topology, grid: Rect, ghosts: Rect) -> Iterator[GhostCopy]:
    """Yields the copies for a torus: as much as one rectangle of cells covers, and then the rest, right and below."""
    cells = grid.intersection(Rect(*_cell_of(topology, ghosts.x, ghosts.y), ghosts.width, ghosts.height))
    assert cells is not None
    yield GhostCopy(cells, (ghosts.x, ghosts.y))
    right, bottom = ghosts.x + cells.width, ghosts.y + cells.height
    if right < ghosts.right:
        yield from _moved_copies(topology, grid, Rect.between(right, ghosts.y, ghosts.right, bottom))
    if bottom < ghosts.bottom:
        yield from _moved_copies(topology, grid, Rect.between(ghosts.x, bottom, ghosts.right, ghosts.bottom))


def _line_copies(topology: Topology, ghosts: Rect) -> Iterator[GhostCopy]:
    """Yields the copies for a line of ghosts. It copies one line of cells, or two where a shift makes it wrap."""
    (dx, dy), length = (1, 0) if ghosts.height == 1 else (0, 1), max(ghosts.width, ghosts.height)

    def ghost(i: int) -> tuple[int, int]:
        return ghosts.x + i * dx, ghosts.y + i * dy

    def source(i: int) -> tuple[int, int]:
        return _cell_of(topology, *ghost(i))

    def is_straight(first: int, last: int) -> bool:
        """Returns whether the last cell lies on the straight line that the first two start."""
        (x0, y0), (x1, y1) = source(first), source(min(first + 1, last))
        steps = last - first
        return abs(x1 - x0) + abs(y1 - y0) <= 1 and source(last) == (x0 + steps * (x1 - x0), y0 + steps * (y1 - y0))

    first = 0
    while first < length:
        last = bisect.bisect_left(range(length), True, first + 1, key=lambda end: not is_straight(first, end)) - 1
        start, step = (first, (dx, dy)) if source(first) <= source(last) else (last, (-dx, -dy))
        cells = Rect(*source(first), 1, 1).union(Rect(*source(last), 1, 1))
        yield GhostCopy(cells, ghost(start), across=step, down=step)  # a line takes steps in only one direction
        first = last + 1
