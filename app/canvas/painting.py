"""Drawing in cells with a QPainter that works in logical pixels. Overlays are built from these."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from app.model.camera import FAR_OFF_SCREEN, Camera
from engine.geometry import Rect, Viewport

if TYPE_CHECKING:
    from engine.geometry import Raster


def screen_rect(camera: Camera, rect: Rect, smallest: float = 0) -> QRectF:
    """Where a rectangle of cells is on the screen. One that is too small is grown about its centre."""
    area = QRectF(QPointF(*camera.to_screen(rect.x, rect.y)), QPointF(*camera.to_screen(rect.right, rect.bottom)))
    across, down = max(0, smallest - area.width()) / 2, max(0, smallest - area.height()) / 2
    return area.adjusted(-across, -down, across, down)


def draw_outline(painter: QPainter, camera: Camera, rect: Rect, colour: str, *, dashed: bool = False) -> None:
    near = screen_rect(camera, rect, smallest=3).intersected(QRectF(-9, -9, camera.width + 18, camera.height + 18))
    if not near.isEmpty():
        painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(near)


def raster_image(raster: Raster, colours: Sequence[int], *, opaque: bool = True) -> QImage:
    """`colours` has 256 ARGB values, by pixel value."""
    pixels = raster.pixels if raster.pixels.flags.c_contiguous else raster.pixels.copy()
    height, width = pixels.shape
    indexed = QImage(pixels.data, width, height, width, QImage.Format.Format_Indexed8)
    indexed.setColorTable(colours)
    return indexed.convertToFormat(QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied)


def draw_image(painter: QPainter, camera: Camera, image: QImage, viewport: Viewport) -> None:
    """Draws a picture of `viewport` where the camera now sees those cells, however it has moved since."""
    seen = viewport.area.intersection(camera.visible)
    if seen is None or camera.scale * (1 << viewport.shrink) > FAR_OFF_SCREEN // 16:
        return
    shrink = viewport.shrink
    left, top = (seen.x - viewport.x) >> shrink, (seen.y - viewport.y) >> shrink
    right, bottom = ((seen.right - 1 - viewport.x) >> shrink) + 1, ((seen.bottom - 1 - viewport.y) >> shrink) + 1
    part = Viewport(viewport.x + (left << shrink), viewport.y + (top << shrink), right - left, bottom - top, shrink)
    painter.drawImage(screen_rect(camera, part.area), image, QRectF(left, top, part.width, part.height))


def draw_cells(painter: QPainter, camera: Camera, cells: Mapping[tuple[int, int], int], colours: Sequence[int]) -> None:
    """Draws some cells in the colours of their states, and leaves the rest alone."""
    if not cells or not camera.can_aim:
        return
    xs, ys = zip(*cells, strict=True)
    area = Rect.between(min(xs), min(ys), max(xs) + 1, max(ys) + 1).intersection(camera.visible)
    if area is None:
        return
    left, top, width, height = area
    pixels = array("I", bytes(4 * width * height))
    for (x, y), state in cells.items():
        if 0 <= x - left < width and 0 <= y - top < height:
            pixels[(y - top) * width + x - left] = colours[state]
    data = pixels.tobytes()
    draw_image(painter, camera, QImage(data, width, height, QImage.Format.Format_ARGB32), Viewport(*area))
