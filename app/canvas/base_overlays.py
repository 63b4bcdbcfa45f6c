"""Paints what every canvas shows beside its cells: the grid, and the edge of a bounded universe."""

from __future__ import annotations

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from app.canvas.appearances import Appearances
from app.canvas.cell_image import enter_sprite_space, image_of
from app.canvas.painting import screen_outline
from app.model.camera import Camera
from app.runtime.document import Document
from engine.appearance import Appearance, CellShape, sprites
from engine.appearance.inks import OPAQUE
from engine.rules import Grid, Topology

SMALLEST_GRID_CELL = 5  # logical pixels
LARGEST_TILED_CELL = 32  # device pixels
FEWEST_TILED_CELLS = 10
BLOCK_STRENGTH = 1.8  # times the usual contrast, for the lines between Margolus blocks
STRONG_GRID = 3.5  # times the usual contrast


class GridOverlay:
    def __init__(self, appearances: Appearances) -> None:
        self._appearances = appearances
        self.is_preferred = True  # in the tabs that do not say otherwise
        self.is_strong = False  # for a projector, which washes out faint lines

    @property
    def shown(self) -> bool:
        asked = self._appearances.asked_grid
        return self.is_preferred if asked is None else asked

    @shown.setter
    def shown(self, is_shown: bool) -> None:
        self.is_preferred = is_shown
        self._appearances.overrule_grid()

    def __call__(self, painter: QPainter, document: Document) -> None:
        if self.shown or self.is_strong:
            strength = STRONG_GRID if self.is_strong else 1
            draw_grid(painter, document.camera, self._appearances.current, document.frame.generation, strength)


def draw_edge(painter: QPainter, camera: Camera, topology: Topology, appearance: Appearance) -> None:
    """Shades what is beyond a bounded grid. A wall is a solid line, and an edge that joins another is dashed."""
    if not topology.bounded:
        return
    grid = topology.clip(camera.visible.grown(max(2, camera.visible.width // 8)))
    edge = QPainterPath()
    if grid:
        edge.addPolygon(screen_outline(camera, grid, smallest=2))
        edge.closeSubpath()
    line = Qt.PenStyle.SolidLine if topology.kind is Grid.PLANE else Qt.PenStyle.DashLine
    beyond = QPainterPath(edge)
    beyond.addRect(edge.boundingRect().united(QRectF(0, 0, camera.width, camera.height)).adjusted(-1, -1, 1, 1))
    painter.fillPath(beyond, QColor(appearance.shade(0.09)))
    # Only the outer half of the line is drawn, so that it hides no cell.
    painter.setClipPath(beyond)
    painter.strokePath(edge, QPen(QColor(appearance.shade(0.65)), 4, line))


def draw_grid(painter: QPainter, camera: Camera, appearance: Appearance, generation: int, strength: float = 1) -> None:
    """Draws the lines between cells. In a Margolus rule, the bold ones follow the blocks of the coming step."""
    if camera.cell_size < SMALLEST_GRID_CELL:
        return
    strength *= min(1.0, camera.cell_size / 12)
    minor, major = (OPAQUE | colour for colour in appearance.grid_colours(strength))
    every = appearance.paper.bold_every or 1
    if block := appearance.blocks.block_corner(generation):
        every, major = 2, OPAQUE | appearance.grid_colours(strength * BLOCK_STRENGTH)[1]
    if camera.shows_polygons:
        shape, screen = enter_sprite_space(painter, camera)
        painter.fillRect(QRectF(*screen), _mesh(shape, major))
        return
    # In device pixels, from the crossing of major lines that lies above and left of the screen.
    (x, y), (first_x, first_y) = camera.visible[:2], block or (0, 0)
    corner = camera.to_screen(x - (x - first_x) % every, y - (y - first_y) % every)
    left, top, right, bottom = (round(each * camera.ratio) for each in (*corner, camera.width, camera.height))
    painter.scale(1 / camera.ratio, 1 / camera.ratio)
    painter.translate(left, top)
    if camera.scale.denominator == 1 and camera.scale <= LARGEST_TILED_CELL:
        painter.fillRect(0, 0, right - left + 1, bottom - top + 1, _grid_tile(int(camera.scale), (minor, major), every))
    else:
        _draw_lines(painter, float(camera.scale), right - left + 1, bottom - top + 1, (minor, major), every)


@lru_cache(maxsize=1)
def _mesh(shape: CellShape, ink: int) -> QImage:
    return image_of(sprites.grid_tile(shape, ink))


def _draw_lines(
    painter: QPainter, cell: float, width: int, height: int, inks: tuple[int, ...], bold_every: int
) -> None:
    for ink, every in zip(inks, (1, bold_every), strict=True):
        for line in range(0, math.ceil(max(width, height) / cell), every):
            painter.fillRect(round(line * cell), 0, 1, height, QColor(ink))
            painter.fillRect(0, round(line * cell), width, 1, QColor(ink))


@lru_cache(maxsize=1)
def _grid_tile(cell: int, inks: tuple[int, ...], bold_every: int) -> QImage:
    """Returns a tile of the grid. Repeating it is five times as fast as drawing a screenful of lines."""
    side = cell * bold_every * math.ceil(FEWEST_TILED_CELLS / bold_every)
    tile = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(0)
    with QPainter(tile) as painter:
        _draw_lines(painter, cell, side, side, inks, bold_every)
    return tile
