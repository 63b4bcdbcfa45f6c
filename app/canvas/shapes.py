"""Paints the shapes of annotations with Qt, on any thread."""

from collections.abc import Iterable
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from app.model.camera import Camera
from app.model.frames import ProbeKey
from engine.annotations.fields import Turnover
from engine.annotations.lens import Lens
from engine.annotations.shapes import PADDING, SHADOW_OPACITY, Line, Shape, Text
from engine.shows.camera_path import CameraPath, Screen

TURNOVER: ProbeKey[Turnover] = ProbeKey("turnover")  # found while a label shows births or deaths

_ALIGNMENTS = {0: Qt.AlignmentFlag.AlignLeft, 0.5: Qt.AlignmentFlag.AlignHCenter, 1: Qt.AlignmentFlag.AlignRight}


def lens_of(camera: Camera, path: CameraPath) -> Lens:
    """Returns the lens through which a camera sees a show's annotations. Its pixels are the device's."""
    enlargement = path.enlargement(Screen(camera.width, camera.height)) if path.sets_view else 0
    lattice = camera.lattice
    return Lens(camera.scale, camera.scale * lattice.row_height, lattice.lean, Fraction(camera.ratio), enlargement)


def paint_shapes(painter: QPainter, shapes: Iterable[Shape]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    height, metrics = 0, QFontMetricsF(painter.font())
    for shape in shapes:
        if isinstance(shape, Line):
            _paint_line(painter, shape)
            continue
        if shape.height != height:  # a new font costs as much as the rest of a label
            painter.setFont(font := _font(shape.height))
            height, metrics = shape.height, QFontMetricsF(font)
        if shape.angle:
            painter.save()
            painter.translate(shape.x, shape.y)
            painter.rotate(shape.angle)
            _paint_text(painter, shape, box_of(shape, metrics))
            painter.restore()
        else:
            _paint_text(painter, shape, box_of(shape, metrics).translated(shape.x, shape.y))


def box_of(text: Text, metrics: QFontMetricsF | None = None) -> QRectF:
    """Returns the box of a text before it is turned, counted from the text's own place."""
    size = (metrics or QFontMetricsF(_font(text.height))).size(0, text.text)
    return QRectF(*text.box(size.width(), size.height()))


def polygon_of(line: Line) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in line.points])


def _paint_text(painter: QPainter, text: Text, box: QRectF) -> None:
    (ink, shadow, opacity), padding = text.pen, text.height * PADDING
    if shadow is not None:
        painter.setOpacity(opacity * SHADOW_OPACITY)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(shadow))
        painter.drawRoundedRect(box, padding, padding)
    painter.setOpacity(opacity)
    painter.setPen(QColor(ink))
    painter.drawText(
        box.adjusted(padding, 0, -padding, 0), _ALIGNMENTS[text.anchor] | Qt.TextFlag.TextDontClip, text.text
    )


def _paint_line(painter: QPainter, line: Line) -> None:
    polygon = polygon_of(line)
    for colour, opacity, width in line.strokes():
        painter.setOpacity(opacity)
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(polygon)
    if line.is_filled:
        painter.setOpacity(line.pen.opacity)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(line.pen.ink))
        painter.drawPolygon(polygon)


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    return font
