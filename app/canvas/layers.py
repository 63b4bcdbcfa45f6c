"""What every canvas shows: the cells, the grid, and the edge of a bounded universe."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from app.canvas.colours import density_colours, mixed, state_colours
from app.canvas.painting import draw_cells, draw_image, raster_image, screen_rect
from app.model.camera import Camera
from app.model.document import Document
from app.theme import Colours, Theme
from engine.rules import Grid

if TYPE_CHECKING:
    from engine.geometry import Raster, Viewport

SMALLEST_GRID_CELL = 5  # logical pixels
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
        minor, major = _grid_lines(camera)
        strength = min(1.0, camera.cell_size / 12)
        for lines, share in ((minor, 0.07), (major, 0.14)):
            painter.setPen(QPen(mixed(colours.canvas, colours.cell, share * strength), 0))
            painter.drawLines(lines)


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


@lru_cache(maxsize=1)
def _grid_lines(camera: Camera) -> tuple[list[QLineF], list[QLineF]]:
    seen, size, pixel = camera.visible, float(camera.scale), 1 / camera.ratio
    left, top = (edge * camera.ratio for edge in camera.to_screen(seen.x, seen.y))
    minor: list[QLineF] = []
    major: list[QLineF] = []
    for column in range(seen.width + 1):
        x = (math.floor(left + column * size + 0.5) + 0.5) * pixel
        (minor if (seen.x + column) % MAJOR_LINE_EVERY else major).append(QLineF(x, 0, x, camera.height))
    for row in range(seen.height + 1):
        y = (math.floor(top + row * size + 0.5) + 0.5) * pixel
        (minor if (seen.y + row) % MAJOR_LINE_EVERY else major).append(QLineF(0, y, camera.width, y))
    return minor, major
