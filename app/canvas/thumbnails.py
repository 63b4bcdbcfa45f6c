"""Draws small pictures of objects."""

from __future__ import annotations

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.canvas.cell_image import CellImage, image_of
from app.model.camera import HALF, Camera
from app.widgets.theme import Theme
from engine.appearance import Appearance, CellShape, Inks, sprites
from engine.geometry import Raster, Viewport
from engine.pattern import Pattern
from engine.rules import Rule

FEWEST_CELLS = 6  # that would fit across a thumbnail
SWATCH_SIDE = 16  # logical pixels
PADDING = 3  # logical pixels


def sketch(pattern: Pattern, side: int) -> Raster | None:
    """Returns all of a pattern in about `side` pixels or fewer. Call it in a job."""
    if (box := pattern.bounds) is None:
        return None
    shrink = ((max(box.width, box.height) - 1) // side).bit_length()
    return pattern.rasterise(Viewport(box.x, box.y, -(-box.width >> shrink), -(-box.height >> shrink), shrink))


def thumbnail_pixmap(
    raster: Raster | None, rule: Rule, theme: Theme, side: int, ratio: float, inks: Inks | None = None
) -> QPixmap:
    """Returns a raster on a rounded card that is `side` logical pixels square, by default in the rule's own inks."""
    appearance, pixels = theme.appearance(rule), round(side * ratio)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.colours.border))
        painter.setBrush(QColor(appearance.paper.background))
        painter.drawRoundedRect(QRectF(0.5, 0.5, pixels - 1, pixels - 1), 5 * ratio, 5 * ratio)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if raster:
            padding = round(PADDING * ratio)
            painter.translate(padding, padding)
            _draw_fitted(painter, raster, appearance, pixels - 2 * padding, inks)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def swatch(appearance: Appearance, state: int, widget: QWidget) -> QIcon:
    """Returns a picture of one cell in a state, for a list or a button in the widget."""
    inks, side = appearance.inks(), round(SWATCH_SIDE * widget.devicePixelRatioF())
    cell = sprites.sprite(CellShape(side), inks.colours[state], inks.icons_of(state), inks.colours[0])
    pixmap = QPixmap.fromImage(image_of(cell))
    with QPainter(pixmap) as painter:
        painter.setPen(QColor(128, 128, 128, 70))
        painter.drawRect(0, 0, side - 1, side - 1)
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def _draw_fitted(painter: QPainter, raster: Raster, appearance: Appearance, side: int, inks: Inks | None) -> None:
    """Draws each of the raster's pixels as a cell, which is a whole number of pixels wide if there is room."""
    rows, columns = raster.pixels.shape
    room = side / max(columns + appearance.lattice.lean * rows / 2, rows, FEWEST_CELLS)
    camera = Camera(columns * HALF, rows * HALF, math.log2(int(room) or room), side, side, 1.0, appearance.lattice)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not camera.can_aim)
    cells = Raster(Viewport(0, 0, columns, rows), raster.pixels)
    CellImage(cells, inks or appearance.inks(raster.viewport.shrink)).draw(painter, camera)
