"""Says where cells are on the screen, on any lattice, for a QPainter that works in logical pixels."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from app.model.camera import Camera
from app.widgets.theme import Colours
from engine.geometry import Rect, Viewport

CAPTION_MARGIN = 6
BEYOND_THE_EDGE = 16  # pixels, where the sides of a shape that leaves the screen are put


def to_screen(camera: Camera, viewport: Viewport) -> QTransform:
    """Returns the map from a visible raster's pixels to the screen. It is much quicker than the camera's arithmetic."""
    side = float(camera.scale * (1 << viewport.shrink)) / camera.ratio
    return QTransform(
        *camera.lattice.on_screen(side, 0),
        *camera.lattice.on_screen(0, side),
        *camera.to_screen(viewport.x, viewport.y),
    )


def screen_rect(camera: Camera, rect: Rect, smallest: float = 0) -> QRectF:
    """Returns the upright box around a rectangle of cells. One that is too small is grown about its centre."""
    return at_least(_corners(camera, rect).boundingRect(), smallest)


def at_least(area: QRectF, smallest: float) -> QRectF:
    across, down = max(0, smallest - area.width()) / 2, max(0, smallest - area.height()) / 2
    return area.adjusted(-across, -down, across, down)


def screen_outline(camera: Camera, rect: Rect, smallest: float = 0) -> QPolygonF:
    """Returns the edge of a rectangle of cells, as far as it is near the screen. A tiny one becomes a square."""
    near = rect.intersection(camera.visible.grown(1 + BEYOND_THE_EDGE // camera.scale))
    if near is None:
        return QPolygonF()
    if camera.shows_polygons:
        border = camera.lattice.seen_from(near.x, near.y).border(near.width, near.height)
        return to_screen(camera, Viewport(*near)).map(QPolygonF([QPointF(u + 0.5, v + 0.5) for u, v in border]))
    corners = _corners(camera, near)
    box = corners.boundingRect()
    return corners if min(box.width(), box.height()) >= smallest else QPolygonF(at_least(box, smallest))


def draw_outline(painter: QPainter, camera: Camera, rect: Rect, colour: str, *, dashed: bool = False) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not camera.lattice.has_square_cells)
    painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(screen_outline(camera, rect, smallest=3))
    painter.restore()


def fill_area(painter: QPainter, camera: Camera, rect: Rect, colour: QColor) -> None:
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(screen_outline(camera, rect))
    painter.restore()


def draw_caption(painter: QPainter, camera: Camera, colours: Colours, text: str, near: QPointF) -> None:
    """Draws plain text on a small card, with its middle as near to a point as the screen allows."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    room = QRectF(0, 0, camera.width - 2 * CAPTION_MARGIN - 18, camera.height)
    size = painter.boundingRect(room, flags, text).toAlignedRect()
    card = QRectF(0, 0, size.width() + 18, size.height() + 8)
    left = max(CAPTION_MARGIN, min(near.x() - card.width() / 2, camera.width - card.width() - CAPTION_MARGIN))
    top = max(CAPTION_MARGIN, min(near.y() - card.height() / 2, camera.height - card.height() - CAPTION_MARGIN))
    card.moveTo(round(left), round(top))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(colours.border))
    painter.setBrush(QColor(colours.raised))
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
    painter.setPen(QColor(colours.text))
    painter.drawText(room.translated(card.center() - room.center()), flags, text)
    painter.restore()


def _corners(camera: Camera, rect: Rect) -> QPolygonF:
    places = (rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)
    return QPolygonF([QPointF(*camera.to_screen(*place)) for place in places])
