"""Finds the cells of lines, rectangles and ellipses, on any lattice."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.geometry import Cell, Rect
from engine.lattice import Lattice

LONGEST = 1 << 14  # cells a side; a longer drag comes from moving the view, not the hand


class Figure(NamedTuple):
    """Holds a convex figure as the columns that it has in each row, from the row `top` down."""

    top: int
    spans: list[range]


def line(first: Cell, last: Cell, lattice: Lattice) -> Iterator[Cell]:
    """Yields the cells of a line, each of which touches the one before."""
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    # Triangles that lie along a line are of both kinds, so it is looked at more often.
    steps, near = max(abs(dx), abs(dy), lattice.lean * abs(dx - dy), 1) * lattice.span, lattice.seen_from(x, y)
    for (across, down), _ in groupby(near.cell_at(dx * step, dy * step, steps) for step in range(steps + 1)):
        yield x + across, y + down


def along_an_axis(dx: int, dy: int, lattice: Lattice) -> Cell:
    """Returns the nearest move that crosses the sides of cells in one direction."""
    lengths = (a * dx + b * dy - lattice.lean * (a * dy + b * dx) // 2 for a, b in lattice.axes)
    moves = ((length * a, length * b) for length, (a, b) in zip(lengths, lattice.axes, strict=True))
    return min(moves, key=lambda move: lattice.length_squared(move[0] - dx, move[1] - dy))


def straightened(dx: int, dy: int, lattice: Lattice) -> Cell:
    """Returns the nearest move along an axis, or along a diagonal where cells touch at their corners."""
    is_diagonal = not lattice.lean and min(abs(dx), abs(dy)) * 2 >= max(abs(dx), abs(dy))
    return squared(dx, dy) if is_diagonal else along_an_axis(dx, dy, lattice)


def squared(dx: int, dy: int) -> Cell:
    side = max(abs(dx), abs(dy))
    return side if dx >= 0 else -side, side if dy >= 0 else -side


def squared_on_screen(dx: int, dy: int, lattice: Lattice) -> Cell:
    """Returns the move, grown so that it spans a square on the screen."""
    across, down = lattice.on_screen(dx, dy)
    side = max(abs(across), abs(down))
    rows = round(math.copysign(side, down) / lattice.row_height)
    return round(math.copysign(side, across) + lattice.lean * rows / 2), rows


def rectangle(reach: Cell) -> Figure:
    """Returns the rectangle from the cell (0, 0) to the cell `reach`."""
    rect = Rect.spanning((0, 0), reach)
    return Figure(rect.y, [range(rect.x, rect.right)] * rect.height)


def ellipse(reach: Cell, lattice: Lattice) -> Figure:
    """Returns the ellipse that fills the box on the screen with the cells (0, 0) and `reach` at its corners."""
    # Across the screen, the cell (x, y) is parts * x - lean * y parts of a cell from the origin.
    lean, parts = lattice.lean, 1 + lattice.lean
    box, spans = Rect.spanning((0, 0), (parts * reach[0] - lean * reach[1], reach[1])), []
    for y, inset in enumerate(_insets(box.width, box.height), start=box.y):
        first, last = (box.x + inset + lean * (y + 1)) // parts, (box.right - 1 - inset + lean * y) // parts
        spans.append(range(min(first, last), max(first, last) + 1))
    return Figure(box.y, spans)


def outline(figure: Figure, lattice: Lattice) -> Iterator[Cell]:
    """Yields the cells that have a side on the outside."""
    lean, spans = lattice.lean, [range(0), *figure.spans, range(0)]
    for y, (above, row, below) in enumerate(zip(spans, spans[1:], spans[2:], strict=False), start=figure.top):
        start = max(row.start + 1, above.start + lean, below.start)
        stop = min(row.stop - 1, above.stop, below.stop - lean)
        columns = (*range(row.start, start), *range(stop, row.stop)) if start < stop else row
        yield from ((x, y) for x in columns)


def _insets(width: int, height: int) -> list[int]:
    """Counts, for each row of a box, the places at either end whose middles are outside the ellipse that fills it."""
    halves = (math.isqrt(width**2 * (height**2 - (2 * row + 1 - height) ** 2)) // height for row in range(height))
    insets = [min((width - half) // 2, (width - 1) // 2) for half in halves]
    insets[height // 2] = insets[(height - 1) // 2] = 0
    return insets
