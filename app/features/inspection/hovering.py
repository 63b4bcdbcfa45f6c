"""Names the object under the pointer, once the pointer and the pattern are at rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen

from app.canvas.canvas import Canvas, Depth
from app.canvas.painting import screen_rect
from app.canvas.toolbox import Toolbox
from app.model import wording
from app.model.frames import Motion
from app.model.scene import Scene
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from engine.analysis import census
from engine.errors import MemoryLimitError, UnsupportedRuleError
from engine.geometry import Rect
from engine.objects.identity import Identity

if TYPE_CHECKING:
    from engine.analysis.census import Found

REST_MILLISECONDS = 300
REACH_CELLS, REACH_PIXELS = 2, 6


def moment_of(document: Document) -> tuple[int, int, int] | None:
    """Returns what is equal for equal cells, or None while they are changing."""
    at_rest = document.up_to_date and document.motion is Motion.PAUSED
    return (document.number, document.frame.present_revision, document.frame.generation) if at_rest else None


def find_object(scene: Scene, cell: tuple[int, int], reach: int, job: Job) -> Found | None:
    return census.object_at(scene.state, *cell, reach, job.work)


class Hovering(QObject):
    def __init__(self, documents: Documents, jobs: Jobs, notices: Notices, canvas: Canvas, tools: Toolbox) -> None:
        super().__init__(canvas)
        self.enabled = True
        self.text = ""
        self._documents = documents
        self._notices = notices
        self._canvas = canvas
        self._tools = tools
        self._box: Rect | None = None
        self._moment: object = None
        self._slot = JobSlot(jobs)
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        canvas.hovered.connect(self._pointer_moved)
        documents.changed.connect(self._document_changed)
        canvas.add_overlay(self._paint, Depth.SIGNS)

    @property
    def reach(self) -> int:
        """Returns how far from the pointer a live cell may be."""
        camera = self._documents.current.camera
        return max(REACH_CELLS, int(REACH_PIXELS / camera.cell_size) if camera.can_aim else 0)

    def enable(self, enabled: bool) -> None:
        if enabled != self.enabled:
            self.enabled = enabled
            self._start_again()

    def rest(self) -> None:
        self._timer.stop()

    def _pointer_moved(self) -> None:
        cell = self._canvas.hovered_cell
        self._start_again(keep_label=bool(cell and self._box and self._box.grown(self.reach).contains(*cell)))

    def _document_changed(self) -> None:
        if (moment := moment_of(self._documents.current)) != self._moment:
            self._moment = moment
            self._start_again()

    def _start_again(self, keep_label: bool = False) -> None:
        self._slot.cancel()
        if not keep_label:
            self._show(None)
        self._timer.start()

    def _look(self) -> None:
        document, cell, reach = self._documents.current, self._canvas.hovered_cell, self.reach
        is_idle = QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton and moment_of(document)
        if not (self.enabled and cell and is_idle and document.camera.can_aim) or self._tools.is_pointer_explained:
            return

        def work(scene: Scene, job: Job) -> tuple[Identity, Rect] | None:
            found = find_object(scene, cell, reach, job)
            # To call each new drawing "still active" would only be in the way.
            return (
                (found.identity, found.clump.bounds)
                if found and (found.identity.period or found.identity.name)
                else None
            )

        near = range(-reach, reach + 1)
        if any(document.shown_state(cell[0] + dx, cell[1] + dy) for dx in near for dy in near):
            self._slot.examine(self._documents.current, None, work, self._show, self._fail)
        else:
            self._show(None)

    def _show(self, found: tuple[Identity, Rect] | None) -> None:
        if found or self._box:
            self.text, self._box = (wording.one_line(found[0]), found[1]) if found else ("", None)
            self._canvas.setAccessibleDescription(self.text)
            self._canvas.update()

    def _fail(self, error: Exception) -> None:
        """Says nothing if the rule or the memory allows no name, since nobody has asked for one."""
        if not isinstance(error, UnsupportedRuleError | MemoryLimitError):
            self._notices.report(error)

    def _paint(self, painter: QPainter, document: Document) -> None:
        tools = self._tools
        if self._box is None or tools.held or tools.current is not tools.chosen or not tools.current.allows_names:
            return
        camera, colours, metrics = document.camera, tools.theme.colours, painter.fontMetrics()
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
