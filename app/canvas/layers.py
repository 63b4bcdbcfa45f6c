"""What every canvas shows: the cells, the grid, and the edge of a bounded universe."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap

from app.canvas.colours import density_colours, mixed, state_colours
from app.canvas.painting import draw_cells, draw_image, raster_image, screen_rect
from app.model.camera import Camera
from app.model.document import Document
from app.theme import Colours, Theme
from engine.rules import Grid

if TYPE_CHECKING:
    from engine.geometry import Raster, Viewport

SMALLEST_GRID_CELL = 5  # logical pixels
LARGEST_TILED_CELL = 32  # device pixels
MAJOR_LINE_EVERY = 10


class CellsLayer:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._source: tuple[Raster, Colours] | None = None
        self._image = QImage()

    def __call__(self, painter: QPainter, document: Document) -> None:
        colours, raster, camera = self._theme.colours, document.frame.raster, document.camera
        by_state = state_colours(document.rule, colours)
        if not (raster and _covers(raster.viewport, camera)):
            painter.fillRect(0, 0, camera.width, camera.height, QColor(colours.canvas))
        if raster:
            if self._source != (raster, colours):
                self._source = raster, colours
                table = density_colours(colours.canvas, colours.cell) if raster.viewport.shrink else by_state
                self._image = raster_image(raster, table)
            draw_image(painter, camera, self._image, raster.viewport)
        draw_cells(painter, camera, document.unapplied_cells, by_state)


class GridLayer:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self.shown = True

    def __call__(self, painter: QPainter, document: Document) -> None:
        camera, colours = document.camera, self._theme.colours
        if not self.shown or camera.cell_size < SMALLEST_GRID_CELL:
            return
        strength = min(1.0, camera.cell_size / 12)
        inks = tuple(mixed(colours.canvas, colours.cell, share * strength).rgb() for share in (0.07, 0.14))
        # In device pixels, from the crossing of major lines that lies above and left of the screen.
        corner = camera.to_screen(*(edge - edge % MAJOR_LINE_EVERY for edge in camera.visible[:2]))
        left, top, right, bottom = (round(each * camera.ratio) for each in (*corner, camera.width, camera.height))
        painter.scale(1 / camera.ratio, 1 / camera.ratio)
        painter.translate(left, top)
        if camera.scale.denominator == 1 and camera.scale <= LARGEST_TILED_CELL:
            tile = QPixmap.fromImage(_grid_tile(int(camera.scale), inks))
            painter.drawTiledPixmap(0, 0, right - left + 1, bottom - top + 1, tile)
        else:
            _draw_grid(painter, float(camera.scale), right - left + 1, bottom - top + 1, inks)


class EdgeLayer:
    """Beyond a bounded grid is shaded. A wall is a solid line, and an edge that joins another is dashed."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def __call__(self, painter: QPainter, document: Document) -> None:
        topology, camera, colours = document.rule.topology, document.camera, self._theme.colours
        if not topology.bounded:
            return
        screen = QRectF(0, 0, camera.width, camera.height)
        beyond = QPainterPath()
        beyond.addRect(screen.adjusted(-8, -8, 8, 8))
        grid = topology.clip(camera.visible.grown(max(2, camera.visible.width // 8)))
        inside = screen_rect(camera, grid, smallest=2).intersected(screen.adjusted(-4, -4, 4, 4)) if grid else QRectF()
        beyond.addRect(inside)
        painter.fillPath(beyond, mixed(colours.canvas, colours.cell, 0.09))
        if not inside.isEmpty():
            line = Qt.PenStyle.SolidLine if topology.kind is Grid.PLANE else Qt.PenStyle.DashLine
            painter.setPen(QPen(QColor(colours.muted), 2, line))
            painter.drawRect(inside.adjusted(-1, -1, 1, 1))


def _covers(viewport: Viewport, camera: Camera) -> bool:
    return viewport.shrink == camera.viewport.shrink and viewport.area.intersection(camera.visible) == camera.visible


def _draw_grid(painter: QPainter, cell: float, width: int, height: int, inks: tuple[int, ...]) -> None:
    for ink, every in zip(inks, (1, MAJOR_LINE_EVERY), strict=True):
        for line in range(0, math.ceil(max(width, height) / cell), every):
            painter.fillRect(round(line * cell), 0, 1, height, QColor(ink))
            painter.fillRect(0, round(line * cell), width, 1, QColor(ink))


@lru_cache(maxsize=1)
def _grid_tile(cell: int, inks: tuple[int, ...]) -> QImage:
    """Repeating this is five times as fast as drawing a screenful of lines."""
    side = cell * MAJOR_LINE_EVERY
    tile = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(0)
    with QPainter(tile) as painter:
        _draw_grid(painter, cell, side, side, inks)
    return tile
