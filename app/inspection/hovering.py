"""Names the object under the pointer, once the pointer and the pattern are at rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen

from app.canvas.canvas import Depth
from app.canvas.painting import screen_rect
from app.inspection import wording
from app.model.document import Document
from app.model.scene import Scene
from app.simulation.frames import Motion
from app.simulation.jobs import Job
from app.workbench import Workbench
from engine.analysis.identity import Identity
from engine.geometry import Rect

if TYPE_CHECKING:
    from engine.analysis.census import Found

REST_MILLISECONDS = 300
REACH_CELLS, REACH_PIXELS = 2, 6


def moment_of(document: Document) -> tuple[int, int, int] | None:
    """Equal for equal cells, and None while they are changing."""
    at_rest = document.up_to_date and document.motion is Motion.PAUSED
    return (document.number, document.frame.revision, document.frame.generation) if at_rest else None


def find_object(scene: Scene, cell: tuple[int, int], reach: int, job: Job) -> Found | None:
    from engine.analysis.census import object_at

    return object_at(scene.state, *cell, reach, job.interrupt)


class Hovering(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.enabled = True
        self.text = ""
        self._bench = bench
        self._box: Rect | None = None
        self._moment: object = None
        self._job: Job | None = None
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        bench.canvas.hovered.connect(self._pointer_moved)
        bench.documents.changed.connect(self._document_changed)
        bench.closing.connect(self._timer.stop)
        bench.canvas.add_overlay(self._paint, Depth.SIGNS)

    @property
    def reach(self) -> int:
        """How far from the pointer a live cell may be."""
        camera = self._bench.document.camera
        return max(REACH_CELLS, int(REACH_PIXELS / camera.cell_size) if camera.can_aim else 0)

    def toggle(self) -> None:
        self.enabled = not self.enabled
        self._start_again()

    def _pointer_moved(self) -> None:
        cell = self._bench.canvas.hovered_cell
        self._start_again(keep_label=bool(cell and self._box and self._box.grown(self.reach).contains(*cell)))

    def _document_changed(self) -> None:
        if (moment := moment_of(self._bench.document)) != self._moment:
            self._moment = moment
            self._start_again()

    def _start_again(self, keep_label: bool = False) -> None:
        if self._job:
            self._job.cancel()
        if not keep_label:
            self._show(None)
        self._timer.start()

    def _look(self) -> None:
        document, cell, reach = self._bench.document, self._bench.canvas.hovered_cell, self.reach
        is_idle = QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton and moment_of(document)
        if not (self.enabled and cell and is_idle and document.camera.can_aim):
            return

        def work(scene: Scene, job: Job) -> tuple[Identity, Rect] | None:
            found = find_object(scene, cell, reach, job)
            # To call each new drawing "still active" would only be in the way.
            return (
                (found.identity, found.patch.bounds)
                if found and (found.identity.period or found.identity.name)
                else None
            )

        near = range(-reach, reach + 1)
        if any(document.shown_state(cell[0] + dx, cell[1] + dy) for dx in near for dy in near):
            self._job = self._bench.examine(None, work, self._show)
        else:
            self._show(None)

    def _show(self, found: tuple[Identity, Rect] | None) -> None:
        if found or self._box:
            self.text, self._box = (wording.one_line(found[0]), found[1]) if found else ("", None)
            self._bench.canvas.setAccessibleDescription(self.text)
            self._bench.canvas.update()

    def _paint(self, painter: QPainter, document: Document) -> None:
        if self._box is None:
            return
        camera, colours, metrics = document.camera, self._bench.theme.colours, painter.fontMetrics()
        outline = screen_rect(camera, self._box).adjusted(-4, -4, 4, 4)
        label = QRectF(0, 0, metrics.horizontalAdvance(self.text) + 18, metrics.height() + 8)
        above, below = outline.top() - label.height() - 5, outline.bottom() + 5
        left = max(4, min(outline.center().x() - label.width() / 2, camera.width - label.width() - 4))
        label.moveTo(round(left), round(above if above >= 4 else min(below, camera.height - label.height() - 4)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.muted), 1))
        painter.drawRoundedRect(outline.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setPen(QColor(colours.border))
        painter.setBrush(QColor(colours.raised))
        painter.drawRoundedRect(label.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setPen(QColor(colours.text))
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, self.text)
