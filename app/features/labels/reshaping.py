"""Gives the points of an annotation that is being drawn, moved or reshaped."""

from collections.abc import Sequence
from fractions import Fraction

from app.model.camera import HALF
from engine.geometry import Cell, Rect
from engine.shows.annotations import Point


def outline_of(first: Cell, last: Cell, span: int) -> tuple[Point, ...]:
    """Returns a closed line round the rectangle that has these cells at opposite corners, each `span` wide."""
    box = Rect.spanning(first, last)
    left, right, top, bottom = box.x - HALF * span, box.right - 1 + HALF * span, box.y - HALF, box.bottom - HALF
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)


def moved(points: Sequence[Point], dx: Fraction, dy: Fraction) -> tuple[Point, ...]:
    return tuple((x + dx, y + dy) for x, y in points)


def with_corner_moved(
    points: Sequence[Point], corner: int, dx: Fraction, dy: Fraction, *, alone: bool
) -> tuple[Point, ...]:
    """Returns the points with one moved. A closed line stays closed, and unless `alone`, a rectangle stays one."""
    held_x, held_y = points[corner]
    if _is_rectangle(points) and not alone:
        return tuple((x + dx * (x == held_x), y + dy * (y == held_y)) for x, y in points)
    ends = {0, len(points) - 1}
    held = ends if corner in ends and len(points) > 2 and points[0] == points[-1] else {corner}
    return tuple((x + dx, y + dy) if index in held else (x, y) for index, (x, y) in enumerate(points))


def _is_rectangle(points: Sequence[Point]) -> bool:
    xs, ys = map(set, zip(*points, strict=True))
    return len(points) <= 5 and len(set(points)) == 4 and len(xs) == len(ys) == 2
