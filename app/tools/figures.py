"""The cells of lines, rectangles and ellipses."""

import math
from collections.abc import Iterator

from app.model.edits import Cell
from engine.geometry import Rect

LONGEST = 1 << 14  # cells a side; a longer drag comes from moving the view, not the hand


def spanned(first: Cell, second: Cell) -> Rect:
    (left, right), (top, bottom) = sorted((first[0], second[0])), sorted((first[1], second[1]))
    return Rect.between(left, top, right + 1, bottom + 1)


def line(first: Cell, last: Cell) -> Iterator[Cell]:
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    steps = max(abs(dx), abs(dy), 1)
    for step in range(steps + 1):
        yield x + (2 * dx * step + steps) // (2 * steps), y + (2 * dy * step + steps) // (2 * steps)


def rectangle(rect: Rect) -> Iterator[Cell]:
    for x in range(rect.x, rect.right):
        yield from ((x, rect.y), (x, rect.bottom - 1))
    for y in range(rect.y, rect.bottom):
        yield from ((rect.x, y), (rect.right - 1, y))


def ellipse_insets(width: int, height: int) -> list[int]:
    """For each row of a box, how many cells at either end have their middles outside the ellipse that fills it."""
    halves = (math.isqrt(width**2 * (height**2 - (2 * row + 1 - height) ** 2)) // height for row in range(height))
    insets = [min((width - half) // 2, (width - 1) // 2) for half in halves]
    insets[height // 2] = insets[(height - 1) // 2] = 0
    return insets


def ellipse(rect: Rect) -> Iterator[Cell]:
    insets = ellipse_insets(rect.width, rect.height)
    middle = (rect.width + 1) // 2
    for row, (above, inset, below) in enumerate(zip([middle, *insets], insets, [*insets[1:], middle], strict=False)):
        for column in range(inset, max(inset + 1, above, below)):
            yield from ((rect.x + column, rect.y + row), (rect.right - 1 - column, rect.y + row))
