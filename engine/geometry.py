"""Holds rectangles and pictures of the grid. Coordinates are integers of any size, and y grows downwards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Cell = tuple[int, int]
HIGHEST_RANK = 3


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> Rect:
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def spanning(cls, first: Cell, second: Cell) -> Rect:
        """Returns the rectangle that has these two cells at opposite corners."""
        (left, right), (top, bottom) = sorted((first[0], second[0])), sorted((first[1], second[1]))
        return cls.between(left, top, right + 1, bottom + 1)

    @property
    def right(self) -> int:
        """Returns the first column to the right of the rectangle."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """Returns the first row below the rectangle."""
        return self.y + self.height

    @property
    def middle(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def covers(self, other: Rect) -> bool:
        return self.union(other) == self

    def translated(self, dx: int, dy: int) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, margin: int) -> Rect:
        return Rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def union(self, other: Rect) -> Rect:
        left, top = min(self.x, other.x), min(self.y, other.y)
        return Rect.between(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def intersection(self, other: Rect) -> Rect | None:
        left, top = max(self.x, other.x), max(self.y, other.y)
        common = Rect.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))
        return common if common.width > 0 and common.height > 0 else None


EMPTY_BOX = Rect(0, 0, 0, 0)


class Viewport(NamedTuple):
    """A Viewport is `width` by `height` pixels from the cell (x, y). Each pixel covers 2**shrink cells a side.

    `prominence` asks for states instead of densities when zoomed out. It is a Rule's, and has a rank for each state.
    """

    x: int
    y: int
    width: int
    height: int
    shrink: int = 0
    prominence: bytes = b""

    @property
    def is_ranked(self) -> bool:
        """Returns whether each pixel covers several cells, and shows the state of one that has the highest rank."""
        return bool(self.shrink and self.prominence)

    @property
    def area(self) -> Rect:
        return Rect(self.x, self.y, self.width << self.shrink, self.height << self.shrink)

    def translated(self, dx: int, dy: int) -> Viewport:
        return self._replace(x=self.x + dx, y=self.y + dy)

    def ranked(self, prominence: bytes) -> Viewport:
        return self._replace(prominence=prominence)

    def aligned_to(self, x: int, y: int) -> Viewport:
        """Returns the smallest viewport that covers this one and has the cell (x, y) at the corner of a pixel."""
        dx, dy = (self.x - x) % (1 << self.shrink), (self.y - y) % (1 << self.shrink)
        return self._replace(x=self.x - dx, y=self.y - dy, width=self.width + (dx > 0), height=self.height + (dy > 0))


@dataclass(frozen=True, eq=False)
class Raster:
    """A Raster is a picture of a viewport, with its pixels indexed [row, column].

    At shrink 0 a pixel is its cell's state, and the viewport is the one that was asked for. Zoomed out, the
    viewport may start up to one pixel before the one asked for, and a pixel is 0 where empty. Elsewhere it is 1 to 255
    by density or, if the viewport has a prominence, the state of one of its cells of the highest rank.
    """

    viewport: Viewport
    pixels: NDArray[np.uint8]

    @property
    def shows_states(self) -> bool:
        """Returns whether the pixels are states, and not densities."""
        return not self.viewport.shrink or self.viewport.is_ranked


def between(start: tuple[Any, Any], end: tuple[Any, Any]) -> tuple[Any, Any]:
    return end[0] - start[0], end[1] - start[1]


def dot(first: tuple[Any, Any], second: tuple[Any, Any]) -> Any:
    return first[0] * second[0] + first[1] * second[1]


def cross(first: tuple[Any, Any], second: tuple[Any, Any]) -> Any:
    """Returns a number that is positive if the second points to the right of the first, as seen on the screen."""
    return first[0] * second[1] - first[1] * second[0]


def nearest(numerator: int, denominator: int) -> int:
    """Returns their quotient, rounded."""
    return (2 * numerator + denominator) // (2 * denominator)
