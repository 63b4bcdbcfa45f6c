"""Finds the cells that are out of sight from a few small rasters, so that the cost is not in the population.

These functions run on the worker. A `look` rasterises the document.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from app.features.viewing.overview import HEADINGS, Look, Overview, closer_look, covering, square_of
from app.model.camera import Camera
from engine.geometry import Cell, Raster, Rect, Viewport

BELT_MARGINS = (1, 16, 256)  # in widths of the view: a pixel of each belt is much smaller than the belt before it
BELT_PIXELS = 256
BLURRED_PIXELS = 4  # so near a view that is smaller than a pixel, a pixel tells no direction


def take_overview(look: Look, view: Rect, map_camera: Camera, prominence: bytes = b"") -> Overview:
    whole = look(map_camera.viewport.ranked(prominence))
    sightings: dict[Cell, Rect] = {}
    for viewport in _belts(view, whole.viewport.shrink):
        sightings = _sightings(look(viewport), view) | sightings
        if len(sightings) == len(HEADINGS):
            break
    return Overview(map_camera, whole, tuple((_sightings(whole, view) | sightings).values()))


def home_in(look: Look, viewport: Viewport, toward: Cell) -> Cell | None:
    """Returns a live cell of the viewport that is about the nearest to a place, found by looking ever closer."""
    found = None
    while True:
        raster = look(viewport)
        rows, columns = raster.pixels.nonzero()
        if not len(rows):
            return found
        seen, near = raster.viewport, raster.viewport.area.grown(raster.viewport.area.width)
        x, y = _in_pixels(seen, min(max(toward[0], near.x), near.right), min(max(toward[1], near.y), near.bottom))
        nearest = ((columns - x) ** 2 + (rows - y) ** 2).argmin()
        square = square_of(seen, columns[nearest], rows[nearest])
        found = square.x, square.y
        if not seen.shrink:
            return found
        viewport = closer_look(square)


def _belts(view: Rect, map_shrink: int) -> Iterator[Viewport]:
    for margin in BELT_MARGINS:
        viewport = covering(view.grown(margin * max(view.width, view.height)), BELT_PIXELS)
        if viewport.shrink < map_shrink:
            yield viewport


def _sightings(raster: Raster, view: Rect) -> dict[Cell, Rect]:
    seen = raster.viewport
    if not seen.area.intersection(view):
        return {}
    (left, top), (right, bottom) = _in_pixels(seen, view.x, view.y), _in_pixels(seen, view.right - 1, view.bottom - 1)
    rows, columns = raster.pixels.nonzero()
    outside = (columns < math.floor(left)) | (columns > right) | (rows < math.floor(top)) | (rows > bottom)
    if right - left < 1 and seen.shrink:
        outside &= np.hypot(columns + 0.5 - left, rows + 0.5 - top) > BLURRED_PIXELS
    rows, columns = rows[outside], columns[outside]
    # From the view's centre, and as if the view were square, so that its corners lie on the diagonals.
    across, down = columns - (left + right) / 2, (rows - (top + bottom) / 2) * (view.width / view.height)
    sectors = np.round(np.arctan2(down, across) / math.tau * len(HEADINGS)).astype(int) % len(HEADINGS)
    sightings, reach = {}, (right - left) / 2
    for sector, (dx, dy) in enumerate(HEADINGS):
        if len(members := np.flatnonzero(sectors == sector)):
            nearest = members[np.hypot(across[members] - dx * reach, down[members] - dy * reach).argmin()]
            sightings[dx, dy] = square_of(seen, columns[nearest], rows[nearest])
    return sightings


def _in_pixels(viewport: Viewport, x: int, y: int) -> tuple[float, float]:
    return (x - viewport.x) / (1 << viewport.shrink), (y - viewport.y) / (1 << viewport.shrink)
