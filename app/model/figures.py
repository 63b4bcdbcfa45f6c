"""The cells of lines, rectangles and ellipses, on squares and on hexagons."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from app.model.edits import Cell
from engine.appearance import ROW_HEIGHT, hexagon_at
from engine.edits.turning import spanned

LONGEST = 1 << 14  # cells a side; a longer drag comes from moving the view, not the hand


class Figure(NamedTuple):
    """A convex figure: the columns that it has in each row, from the row `top` down."""

    top: int
    spans: list[range]


def line(first: Cell, last: Cell, hexagonal: bool) -> Iterator[Cell]:
    """Each cell touches the one before."""
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    steps = max(abs(dx), abs(dy), abs(dx - dy) if hexagonal else 0, 1)
    for step in range(steps + 1):
        if hexagonal:
            across, down = hexagon_at(dx * step, dy * step, steps)
        else:
            across, down = ((2 * distance * step + steps) // (2 * steps) for distance in (dx, dy))
        yield x + across, y + down


def straightened(dx: int, dy: int, hexagonal: bool) -> Cell:
    """The nearest move along one of the lattice's own directions."""
    if hexagonal:
        moves = (dx - dy // 2, 0), (0, dy - dx // 2), ((dx + dy) // 2, (dx + dy) // 2)
        return min(moves, key=lambda move: _distance_on_hexagons(move[0] - dx, move[1] - dy))
    if min(abs(dx), abs(dy)) * 2 >= max(abs(dx), abs(dy)):
        return squared(dx, dy)
    return (dx, 0) if abs(dx) > abs(dy) else (0, dy)


def squared(dx: int, dy: int) -> Cell:
    side = max(abs(dx), abs(dy))
    return side if dx >= 0 else -side, side if dy >= 0 else -side


def squared_on_screen(dx: int, dy: int) -> Cell:
    """For hexagons: the move that spans a square on the screen."""
    across, down = dx - dy / 2, dy * float(ROW_HEIGHT)
    side = max(abs(across), abs(down))
    rows = round(math.copysign(side, down) / ROW_HEIGHT)
    return round(math.copysign(side, across) + rows / 2), rows


def rectangle(reach: Cell) -> Figure:
    """From the cell (0, 0) to the cell `reach`."""
    rect = spanned((0, 0), reach)
    return Figure(rect.y, [range(rect.x, rect.right)] * rect.height)


def ellipse(reach: Cell, hexagonal: bool) -> Figure:
    """It is upright on the screen, and fills the box that has the cells (0, 0) and `reach` at its corners."""
    if not hexagonal:
        box = spanned((0, 0), reach)
        return Figure(box.y, [range(box.x + inset, box.right - inset) for inset in _insets(box.width, box.height)])
    # Across the screen, the cell (x, y) is 2 * x - y half cells from the origin.
    box, spans = spanned((0, 0), (2 * reach[0] - reach[1], reach[1])), []
    for y, inset in enumerate(_insets(box.width, box.height), start=box.y):
        first, last = (box.x + inset + y + 1) // 2, (box.right - 1 - inset + y) // 2
        spans.append(range(min(first, last), max(first, last) + 1))
    return Figure(box.y, spans)


def outline(figure: Figure, hexagonal: bool) -> Iterator[Cell]:
    """The cells that have a side on the outside."""
    lean, spans = 1 if hexagonal else 0, [range(0), *figure.spans, range(0)]
    for y, (above, row, below) in enumerate(zip(spans, spans[1:], spans[2:], strict=False), start=figure.top):
        start = max(row.start + 1, above.start + lean, below.start)
        stop = min(row.stop - 1, above.stop, below.stop - lean)
        columns = (*range(row.start, start), *range(stop, row.stop)) if start < stop else row
        yield from ((x, y) for x in columns)


def _insets(width: int, height: int) -> list[int]:
    """For each row of a box, how many places at either end have their middles outside the ellipse that fills it."""
    halves = (math.isqrt(width**2 * (height**2 - (2 * row + 1 - height) ** 2)) // height for row in range(height))
    insets = [min((width - half) // 2, (width - 1) // 2) for half in halves]
    insets[height // 2] = insets[(height - 1) // 2] = 0
    return insets


def _distance_on_hexagons(dx: int, dy: int) -> int:
    """Its square."""
    return dx * dx - dx * dy + dy * dy
