"""Describes a topology to the tiles, as straight lines of cells and of their ghosts."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.geometry import Rect
from engine.rules import Topology


class Line(NamedTuple):
    """The fields of a Seam."""

    x: int
    y: int
    is_column: int
    length: int
    ghost_x: int
    ghost_y: int
    ghost_dx: int
    ghost_dy: int


def seams_of(topology: Topology, grid: Rect) -> Iterator[Line]:
    """`grid` is the topology's, with an infinite side cut to the stretch that matters."""
    if topology.height:
        for y in (grid.y - 1, grid.bottom):
            yield from _split(topology, grid.x, y, 1, 0, grid.width)
    if topology.width:
        for x in (grid.x - 1, grid.right):
            yield from _split(topology, x, grid.y, 0, 1, grid.height)
    if topology.width and topology.height:
        for x in (grid.x - 1, grid.right):
            for y in (grid.y - 1, grid.bottom):
                yield from _split(topology, x, y, 1, 0, 1)


def _split(topology: Topology, x: int, y: int, dx: int, dy: int, length: int) -> Iterator[Line]:
    """A line of ghosts stands for one line of cells, or for two where a shift makes it wrap."""

    def source(i: int) -> tuple[int, int]:
        cell = topology.fold(x + i * dx, y + i * dy)
        assert cell is not None
        return cell

    def is_straight(first: int, last: int) -> bool:
        """Whether the last cell is where the first two point."""
        (x0, y0), (x1, y1) = source(first), source(min(first + 1, last))
        steps = last - first
        return abs(x1 - x0) + abs(y1 - y0) <= 1 and source(last) == (x0 + steps * (x1 - x0), y0 + steps * (y1 - y0))

    first = 0
    while first < length and topology.fold(x, y):
        last, beyond = first, length
        while beyond - last > 1:
            middle = (last + beyond) // 2
            last, beyond = (middle, beyond) if is_straight(first, middle) else (last, middle)
        start, sign = (first, 1) if source(first) <= source(last) else (last, -1)
        is_column = source(first)[1] != source(last)[1]
        yield Line(*source(start), is_column, last - first + 1, x + start * dx, y + start * dy, sign * dx, sign * dy)
        first = last + 1
