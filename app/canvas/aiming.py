"""What helps to aim: a spaceship's lane, and a look at what the scene will lead to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from app.canvas.colours import tint, translucent
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption
from app.model import wording
from app.model.camera import Camera
from app.model.courses import Course
from app.model.frames import Motion
from app.model.scene import Scene
from app.text import short, translate
from engine.edits import trails
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.steppers import factory
from engine.system.work import Work

if TYPE_CHECKING:
    from app.canvas.toolbox import Toolbox

FADING = 0.55  # of the present, under the outlook


def draw_lane(painter: QPainter, camera: Camera, course: Course, colour: str, strength: float = 1) -> None:
    """The band that a ship's cells will sweep."""
    dx, dy = course.heading
    centre, ahead = QPointF(*camera.middle_of(*course.centre)), QPointF(*camera.lattice.on_screen(dx, dy))
    next_lane = QPointF(*camera.lattice.on_screen(dy, -dx)) * camera.cell_size / (dx * dx + dy * dy)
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


class Outlook:
    """The scene some generations on, with whatever is being placed or moved, drawn over a faded present."""

    def __init__(self, box: Toolbox) -> None:
        self.shown = False
        self.generations = 100
        self.future: Inquiry[tuple[Pattern, Rect | None]] = box.new_inquiry()
        self._box = box
        self._image = box.new_image()

    def set(self, shown: bool, generations: int) -> None:
        self.shown, self.generations = shown, generations
        self.clear()
        self._box.changed.emit()

    def clear(self) -> None:
        self.future.clear()
        self._image.clear()

    def paint(self, painter: QPainter) -> None:
        document, generations = self._box.document, self.generations
        proposal = self._box.current.proposal() if self.shown else None
        if not self.shown or (proposal is None and document.motion is not Motion.PAUSED):
            self.clear()
            return

        def look_ahead(scene: Scene, work: Work) -> tuple[Pattern, Rect | None]:
            later = factory.advance((proposal.edit(scene, work) if proposal else scene).state, generations, work)
            pattern = trails.solid(later.pattern, later.rule)
            return pattern, pattern.bounds

        self.future.examine(document, proposal and proposal.subject, look_ahead)
        camera, colours = document.camera, self._box.theme.colours
        if self.future.result:
            pattern, bounds = self.future.result
            background = self._box.appearances.current.paper.background
            painter.fillRect(QRectF(0, 0, camera.width, camera.height), translucent(background, FADING))
            if bounds:
                self._image.draw(painter, camera, pattern, bounds, tint(colours.warning, 1))
        caption = translate("Paste", "In amber: generation {number}")
        caption = caption.format(number=short(document.frame.generation + generations))
        draw_caption(
            painter, camera, colours, wording.capitalised(self.future.refusal) or caption, QPointF(0, camera.height)
        )
