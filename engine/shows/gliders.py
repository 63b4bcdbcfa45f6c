"""Finds the gliders that KILLGLIDERS erases: those that are alone, and are leaving the live cells' bounding box.

They wait while anything else is abreast of them on that side, since a reaction there may yet catch them.
"""

from itertools import product

import numpy as np

from engine.geometry import Cell, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.steppers.protocol import Stepper

_SIDE, _MARGIN = 3, 2  # of a glider's box, and of the empty space round it
_REACH = _SIDE - 1 + _MARGIN  # from any of its cells to the end of that space
_PIECE_LEVEL = 14  # a longer strip is searched only where it has cells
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
    depth = _SIDE + _MARGIN
    strips = {
        (-1, 0): box._replace(width=depth),
        (1, 0): box._replace(x=box.right - depth, width=depth),
        (0, -1): box._replace(height=depth),
        (0, 1): box._replace(y=box.bottom - depth, height=depth),
    }
    found = set()
    for outwards, strip in strips.items():
        found |= {each for each in _leaving(live, strip, outwards) if _side(each, outwards) == _side(box, outwards)}
    return list(found)


def _side(box: Rect, outwards: Cell) -> int:
    return {(-1, 0): box.x, (1, 0): box.right, (0, -1): box.y, (0, 1): box.bottom}[outwards]


def _parts(live: Stepper | Pattern, strip: Rect) -> list[Rect]:
    if max(strip.width, strip.height) >> _PIECE_LEVEL == 0:
        return [strip]
    cells = (live if isinstance(live, Pattern) else live.snapshot().pattern).cropped(strip)
    return [piece.bounds for piece in cells.pieces(_PIECE_LEVEL) if piece.bounds]


def _leaving(live: Stepper | Pattern, strip: Rect, outwards: Cell) -> set[Rect]:
    """Returns the gliders that have cells in the strip, if it holds nothing else and they all fly outwards."""
    gliders = set()
    for part in _parts(live, strip):
        area = part.grown(_REACH)
        cells = live.rasterise(Viewport(*area)).pixels
        for row, column in np.argwhere(cells[_REACH:-_REACH, _REACH:-_REACH]):
            if not (corner := _glider_at(cells, int(column), int(row), outwards)):
                return set()
            gliders.add(Rect(area.x + corner[0], area.y + corner[1], _SIDE, _SIDE))
    return gliders


def _glider_at(cells: np.ndarray, column: int, row: int, outwards: Cell) -> Cell | None:
    """Returns the corner of a lone glider that flies outwards, and has the cell at (column, row) + _REACH."""
    side = _SIDE + 2 * _MARGIN
    for x, y in product(range(column, column + _SIDE), range(row, row + _SIDE)):
        heading = _HEADINGS.get(cells[y : y + side, x : x + side].tobytes())
        if heading and (heading[0] == outwards[0] or heading[1] == outwards[1]):
            return x + _MARGIN, y + _MARGIN
    return None
