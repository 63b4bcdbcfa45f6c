"""Finds the gliders that KILLGLIDERS erases: those that are alone, and are leaving the live cells' bounding box."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from engine.geometry import Cell, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.steppers.protocol import Stepper

_SIDE, _MARGIN = 3, 2  # of a glider's box, and of the empty space round it
_REACH = _SIDE - 1 + _MARGIN  # from any of its cells to the end of that space
_PIECE_LEVEL = 14  # a longer edge is searched only where it has cells
_FLYING_SOUTH_EAST = np.array([[[0, 1, 0], [0, 0, 1], [1, 1, 1]], [[1, 0, 1], [0, 1, 1], [0, 1, 0]]], np.uint8)
_HEADINGS = {
    np.pad(phase[::dy, ::dx], _MARGIN).tobytes(): (dx, dy)
    for phase in (*_FLYING_SOUTH_EAST, *_FLYING_SOUTH_EAST.transpose(0, 2, 1))
    for dx, dy in product((1, -1), repeat=2)
}


def escaping_gliders(stepper: Stepper, rule: Rule) -> list[Rect]:
    """Returns the box of each."""
    live: Stepper | Pattern = stepper
    if rule.states > 2:
        live = stepper.snapshot().pattern.with_states(list(map(rule.transition.is_alive, range(rule.states))))
    if not (box := live.bounds if isinstance(live, Pattern) else live.bounds()):
        return []
    edges = {
        (-1, 0): box._replace(width=1),
        (1, 0): box._replace(x=box.right - 1, width=1),
        (0, -1): box._replace(height=1),
        (0, 1): box._replace(y=box.bottom - 1, height=1),
    }
    found = (each for way, edge in edges.items() for part in _parts(live, edge) for each in _leaving(live, part, way))
    return list(set(found))


def _parts(live: Stepper | Pattern, edge: Rect) -> list[Rect]:
    if max(edge.width, edge.height) >> _PIECE_LEVEL == 0:
        return [edge]
    cells = (live if isinstance(live, Pattern) else live.snapshot().pattern).cropped(edge)
    return [piece.bounds for piece in cells.pieces(_PIECE_LEVEL) if piece.bounds]


def _leaving(live: Stepper | Pattern, edge: Rect, outwards: Cell) -> Iterator[Rect]:
    area, side = edge.grown(_REACH), _SIDE + 2 * _MARGIN
    cells = live.rasterise(Viewport(*area)).pixels
    rows, columns = np.nonzero(cells[_REACH:-_REACH, _REACH:-_REACH])
    # The squares in which a cell on the edge could be part of a glider that touches it.
    across, down = (range(_SIDE) if not way else [0 if way > 0 else _SIDE - 1] for way in outwards)
    squares = product(zip(columns.tolist(), rows.tolist(), strict=True), across, down)
    for x, y in {(column + dx, row + dy) for (column, row), dx, dy in squares}:
        heading = _HEADINGS.get(cells[y : y + side, x : x + side].tobytes())
        if heading and (heading[0] == outwards[0] or heading[1] == outwards[1]):
            yield Rect(area.x + x + _MARGIN, area.y + y + _MARGIN, _SIDE, _SIDE)
