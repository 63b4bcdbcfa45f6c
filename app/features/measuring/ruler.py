"""Measures from one cell to another, and from one ship to another."""

from dataclasses import replace
from fractions import Fraction
from math import isqrt

from PySide6.QtCore import QLocale, QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption, draw_outline
from app.canvas.tool import Pointer, Tool
from app.canvas.toolbox import Toolbox
from app.model import figures, selecting
from app.model.frames import Motion
from app.model.scene import Scene
from app.text import short, translate
from engine.geometry import Cell, Rect
from engine.objects import ships
from engine.objects.courses import Gap, gap_between
from engine.system.work import Work

REACH = 2  # cells, from an end of the ruler to its ship
CAPTION_OFFSET = QPointF(150, 70)  # from the middle of an upright line, and of a level one


class Ruler(Tool):
    name = "ruler"
    allows_names = False
    keys = ("F7",)
    needs_aim = False

    def __init__(self, box: Toolbox) -> None:
        super().__init__(box)
        self._ends: tuple[Cell, Cell] | None = None
        self._measured_in = self.document.number
        self._gap: Inquiry[Gap] = box.new_inquiry()

    def title(self) -> str:
        return translate("Tools", "Ruler")

    def hint(self) -> str:
        return "  ".join(self._readings()) or translate(
            "Ruler", "Drag to measure between two cells, or two spaceships."
        )

    def press(self, pointer: Pointer) -> None:
        self._ends, self._measured_in = (pointer.cell, pointer.cell), self.document.number
        self._gap.clear()

    def drag(self, pointer: Pointer) -> None:
        if self._ends:
            (x, y), lattice = self._ends[0], self.document.camera.lattice
            dx, dy = pointer.cell[0] - x, pointer.cell[1] - y
            dx, dy = figures.straightened(dx, dy, lattice) if pointer.shift else (dx, dy)
            self._ends = (x, y), (x + dx, y + dy)

    def cancel(self) -> None:
        self._ends = None
        self._gap.clear()

    def paint(self, painter: QPainter) -> None:
        if self._measured_in != self.document.number:
            self.cancel()
        ends, camera, colours = self._ends, self.document.camera, self.box.theme.colours
        if ends is None or ends[0] == ends[1]:
            return
        if self.document.motion is Motion.PAUSED:
            self._gap.examine(self.document, ends, lambda scene, work: _gap_at(scene, ends, work))
        else:
            self._gap.clear()
        for cell in ends:
            draw_outline(painter, camera, Rect(*cell, 1, 1), colours.accent)
        first, second = (QPointF(*camera.middle_of(*cell)) for cell in ends)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent), 1.5))
        painter.drawLine(first, second)
        along = (second - first) / max(1, (second - first).manhattanLength())
        beside = QPointF(along.y() * CAPTION_OFFSET.x(), -along.x() * CAPTION_OFFSET.y())
        draw_caption(painter, camera, colours, "\n".join(self._readings()), (first + second) / 2 + beside)

    def _readings(self) -> list[str]:
        if self._ends is None or self._ends[0] == self._ends[1]:
            return []
        (x, y), (end_x, end_y) = self._ends
        dx, dy = end_x - x, end_y - y
        square = self.document.camera.lattice.length_squared(dx, dy)
        text = translate("Ruler", "{dx} across and {dy} down, {distance} apart.")
        distance = text.format(dx=short(dx), dy=short(dy), distance=_rounded(Fraction(isqrt(10_000 * square), 100)))
        return [distance, *(_in_words(self._gap.current) if self._gap.current else ())]


def _gap_at(scene: Scene, ends: tuple[Cell, Cell], work: Work) -> Gap | None:
    first, second = (selecting.object_near(scene, cell, REACH, work) for cell in ends)
    if first is None or second is None or first.rect == second.rect:
        return None
    states = (replace(scene.state, pattern=each.inside(scene.state.pattern)) for each in (first, second))
    start, end = (ships.course_of(state, work) for state in states)
    return gap_between(start, end) if start and end else None


def _in_words(gap: Gap) -> list[str]:
    if gap.lanes is None:
        words = [translate("Ruler", "Their lanes cross.")]
    else:
        words = [translate("Ruler", "Lanes apart: {count}.").format(count=_rounded(gap.lanes))]
    if gap.lead is not None:
        ahead = translate("Ruler", "Generations ahead: {count}.")
        behind = translate("Ruler", "Generations behind: {count}.")
        words.append((ahead if gap.lead >= 0 else behind).format(count=_rounded(abs(gap.lead))))
    if gap.level_in is not None:
        until = translate("Ruler", "Generations until they are level: {count}.")
        since = translate("Ruler", "Generations since they were level: {count}.")
        words.append((until if gap.level_in >= 0 else since).format(count=_rounded(abs(gap.level_in))))
    return words


def _rounded(number: Fraction) -> str:
    """Returns the number as text, to a tenth where that says anything."""
    whole, tenths = divmod(round(10 * number), 10)
    return f"{short(whole)}{QLocale().decimalPoint()}{tenths}" if tenths and whole < 10**6 else short(whole)
