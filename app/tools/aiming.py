"""What helps to aim a floating paste: a spaceship's lane, and a look at what placing it would lead to."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import tint, translucent
from app.canvas.painting import screen_rect
from app.model import edits
from app.model.edits import Cell
from app.model.ghost import Ghost
from app.model.scene import Edit
from app.simulation.jobs import Job
from engine.geometry import Rect
from engine.interrupt import Interrupt
from engine.rules import Rule

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox
    from engine.pattern import Pattern

LONGEST_LANE_PERIOD = 256


class Course(NamedTuple):
    """A spaceship's cells, in all its phases, lie from `least` to `most` of x * dy - y * dx."""

    dx: int
    dy: int
    least: int
    most: int


def course_of(ghost: Ghost, rule: Rule, interrupt: Interrupt) -> Course | None:
    state = ghost.under(rule)
    period, (dx, dy) = edits.find_period(state, interrupt) or (0, (0, 0))
    if (dx, dy) == (0, 0):
        return None
    from engine.steppers.factory import advance

    sideways: set[int] = set()
    for _ in range(min(period, LONGEST_LANE_PERIOD)):
        sideways.update(x * dy - y * dx for x, y, _ in state.pattern.cells())
        state = advance(state, 1, interrupt=interrupt)
    return Course(dx, dy, min(sideways), max(sideways))


class Lane:
    def __init__(self, box: Toolbox) -> None:
        self.course: Course | None = None
        self._box = box
        self._job: Job | None = None

    def follow(self, ghost: Ghost | None) -> None:
        def show(course: Course | None) -> None:
            self.course = course
            self._box.repainted.emit()

        if self._job:
            self._job.cancel()
        if ghost is None:
            self.course = self._job = None
        else:
            rule = self._box.document.rule
            # The user has not asked for a lane, so a failure to find one is not reported.
            self._job = self._box.jobs.start(
                None, lambda job: course_of(ghost, rule, job.interrupt), show, lambda _: None
            )

    def paint(self, painter: QPainter, ghost: Ghost, offset: Cell) -> None:
        if self.course is None:
            return
        camera, accent, (dx, dy, least, most) = self._box.document.camera, self._box.theme.colours.accent, self.course
        length, box = math.hypot(dx, dy), ghost.box
        ahead, aside = QPointF(dx, dy) / length, QPointF(dy, -dx) / length
        centre = screen_rect(camera, box.translated(*offset)).center()
        middle = (box.x + (box.width - 1) / 2) * dy - (box.y + (box.height - 1) / 2) * dx
        half_cell = (abs(dx) + abs(dy)) / 2
        sides = (least - half_cell - middle, most + half_cell - middle)
        first, second = (centre + aside * (side / length * camera.cell_size) for side in sides)
        far = ahead * (centre.manhattanLength() + camera.width + camera.height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(translucent(accent, 0.1))
        painter.drawPolygon([first, first + far, second + far, second])
        painter.setPen(QPen(translucent(accent, 0.55), 1))
        painter.drawLines([first, first + far, second, second + far])
        painter.restore()


class Outlook:
    """The scene some generations after the paste, drawn over a faded present."""

    def __init__(self, box: Toolbox) -> None:
        self.shown = False
        self.generations = 100
        self.result: tuple[Pattern, Rect | None] | None = None
        self._box = box
        self._asked: object = None
        self._job: Job | None = None
        self._picture = box.new_picture()

    def clear(self) -> None:
        if self._job:
            self._job.cancel()
        self.result = self._asked = self._job = None
        self._picture.clear()

    def update(self, what: object, placing: Callable[[], Edit]) -> None:
        """`what` is all that the placing depends on. One look is finished before the next begins."""
        document, generations = self._box.document, self.generations
        asked = what, generations, document.frame.revision, document.frame.generation
        if not self.shown or self._job or asked == self._asked:
            return
        scene, place = document.read(), placing()

        def look(job: Job) -> tuple[Pattern, Rect | None]:
            from engine.steppers.factory import advance

            pattern = advance(place(scene.result()).state, generations, interrupt=job.interrupt).pattern
            return pattern, pattern.bounds

        def show(result: tuple[Pattern, Rect | None]) -> None:
            self._job, self.result = None, result
            self._box.repainted.emit()

        self._asked, self._job = asked, self._box.jobs.start(None, look, show)

    def paint(self, painter: QPainter) -> None:
        if self.result:
            camera, colours, (pattern, bounds) = self._box.document.camera, self._box.theme.colours, self.result
            painter.fillRect(QRectF(0, 0, camera.width, camera.height), translucent(QColor(colours.canvas), 0.7))
            if bounds:
                self._picture.draw(painter, camera, pattern, bounds, tint(colours.warning, 1))
