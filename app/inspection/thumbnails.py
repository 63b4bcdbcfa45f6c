"""Small pictures of objects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from app.canvas.colours import density_colours, state_colours
from app.canvas.painting import raster_image
from app.theme import Colours
from engine.geometry import Raster, Viewport
from engine.rules import Rule

if TYPE_CHECKING:
    from engine.pattern import Pattern

LARGEST_CELL = 10  # logical pixels


def sketch(pattern: Pattern, side: int) -> Raster | None:
    """All of a pattern in about `side` pixels or fewer. Call it in a job."""
    if (box := pattern.bounds) is None:
        return None
    shrink = ((max(box.width, box.height) - 1) // side).bit_length()
    return pattern.rasterise(Viewport(box.x, box.y, -(-box.width >> shrink), -(-box.height >> shrink), shrink))


def thumbnail(raster: Raster | None, rule: Rule, colours: Colours, side: int, ratio: float) -> QPixmap:
    pixels = round(side * ratio)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours.border))
        painter.setBrush(QColor(colours.canvas))
        painter.drawRoundedRect(pixmap.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5 * ratio, 5 * ratio)
        if raster:
            shrunk = raster.viewport.shrink
            table = density_colours(colours.canvas, colours.cell) if shrunk else state_colours(rule, colours)
            image = raster_image(raster, table)
            room = (pixels - 6 * ratio) / max(image.width(), image.height())
            scale = min(int(room), round(LARGEST_CELL * ratio * side / 64)) or room
            width, height = max(1, round(image.width() * scale)), max(1, round(image.height() * scale))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale < 1)
            painter.drawImage(QRect((pixels - width) // 2, (pixels - height) // 2, width, height), image)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
