"""Draws the rings and the dashed lines that a part is aimed by."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import translucent
from app.model.camera import Camera
from engine.geometry import Cell

RING_RADIUS = 12  # pixels


def draw_ring(painter: QPainter, camera: Camera, place: Cell, colour: str, *, dashed: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), 2, Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(*camera.middle_of(*place)), RING_RADIUS, RING_RADIUS)


def draw_lines(painter: QPainter, camera: Camera, lines: Iterable[tuple[Cell, Cell]], colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(translucent(colour, 0.7), 1, Qt.PenStyle.DashLine))
    for ends in lines:
        painter.drawLine(*(QPointF(*camera.middle_of(*end)) for end in ends))
