"""Draws a spaceship's lane, to aim by."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from app.canvas.colours import translucent
from app.model.camera import Camera
from engine.objects.courses import Course


def draw_lane(painter: QPainter, camera: Camera, course: Course, colour: str, strength: float = 1) -> None:
    """Draws the band that a ship's cells will sweep."""
    dx, dy = course.heading
    centre, ahead = QPointF(*camera.middle_of(*course.centre)), QPointF(*camera.lattice.on_screen(dx, dy))
    next_lane = QPointF(*camera.lattice.on_screen(-dy, dx)) * camera.cell_size / (dx * dx + dy * dy)
    half_cell = (abs(dx) + abs(dy)) / 2
    first, second = (centre + next_lane * side for side in (course.least - half_cell, course.most + half_cell))
    far = ahead / ahead.manhattanLength() * (centre.manhattanLength() + camera.width + camera.height) * 1.5
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(translucent(colour, 0.1 * strength))
    painter.drawPolygon([first, first + far, second + far, second])
    painter.setPen(QPen(translucent(colour, 0.55 * strength), 1))
    painter.drawLines([first, first + far, second, second + far])
    painter.restore()
