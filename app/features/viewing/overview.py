"""Holds what is known of the cells that are out of sight."""

from collections.abc import Callable
from dataclasses import dataclass

from app.model.camera import Camera
from engine.geometry import Raster, Rect, Viewport

Look = Callable[[Viewport], Raster]
HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))  # clockwise from the east
HOMING_BITS = 6  # each closer look is 2**6 times as close


@dataclass(frozen=True, eq=False)
class Overview:
    map: Camera
    raster: Raster  # what `map` sees
    sightings: tuple[Rect, ...]  # for each heading that has cells out of sight, a small square with the nearest


def closer_look(square: Rect) -> Viewport:
    shrink = max(0, (square.width - 1).bit_length() - HOMING_BITS)
    return Viewport(square.x, square.y, square.width >> shrink, square.height >> shrink, shrink)


def covering(area: Rect, pixels: int) -> Viewport:
    """Returns a viewport that covers an area in no more than about so many pixels a side."""
    shrink = (max(area.width, area.height) // pixels).bit_length()
    return Viewport(area.x, area.y, ((area.width - 1) >> shrink) + 1, ((area.height - 1) >> shrink) + 1, shrink)


def square_of(viewport: Viewport, column: int, row: int) -> Rect:
    """Returns the cells of one pixel."""
    side = 1 << viewport.shrink
    return Rect(viewport.x + int(column) * side, viewport.y + int(row) * side, side, side)
