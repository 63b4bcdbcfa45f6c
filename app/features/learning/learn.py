"""Holds the dock's page for Learn. While it is in front, the marks are on and the pointer's cell is explained."""

import math
from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.canvas.canvas import Canvas
from app.canvas.tool import ToolContext
from app.features.learning import lesson
from app.features.learning.marks import Marks
from app.model import wording
from app.runtime.documents import Documents
from app.runtime.jobs import Job
from app.widgets.layouts import column
from engine.formats import read_text
from engine.geometry import Rect
from engine.library.catalogue import built_in
from engine.state import State
from engine.system.lazy import lazy_property

READABLE_CELL = 24  # logical pixels
ROOM_FOR_EXAMPLE = 4  # cells


class LearnPage(QWidget):
    """Is empty until it is first shown, which spares the launch its parts and numpy."""

    def __init__(self, documents: Documents, canvas: Canvas, tools: ToolContext, marks: Marks) -> None:
        super().__init__()
        self._documents = documents
        self._canvas = canvas
        self._tools = tools
        self._marks = marks
        self._restore_marks: Callable[[], object] | None = None

    @lazy_property
    def lesson(self) -> "lesson.Lesson":
        made = lesson.Lesson(self._documents, self._canvas, self._tools, self._marks, self._open_example)
        self.setLayout(column(made, margin=0))
        made.resize(self.size())  # the layout would not until this page next changed its size
        made.show()
        return made

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            counts, changes = self._marks.shows_counts, self._marks.shows_changes
            self._restore_marks = lambda: self._marks.show(counts=counts, changes=changes)
            self._marks.show(counts=True, changes=True)
            self.lesson.explainer.enable(True)
            self._come_closer()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self._restore_marks:
            self.lesson.explainer.enable(False)
            self._restore_marks()

    def _come_closer(self) -> None:
        """Zooms in towards cells that a number fits in, as far as the whole pattern stays in view."""
        document = self._documents.current
        camera, bounds = document.camera, document.frame.bounds
        fitted = camera.fitted(bounds) if bounds else camera.zoomed(math.inf)
        closer = fitted.zoomed(min(fitted.zoom, math.log2(round(READABLE_CELL * camera.ratio))))
        if closer.zoom > camera.zoom:
            document.look(closer)

    def _open_example(self, name: str) -> None:
        def read(job: Job) -> tuple[State, Rect | None]:
            state = read_text(built_in().named(name).text, job.work).state
            return state, state.pattern.bounds

        def show(example: tuple[State, Rect | None]) -> None:
            (state, bounds), camera = example, self._documents.current.camera
            with self._documents.previewing():
                title = wording.capitalised(wording.pattern_name(name))
                self._documents.open(state, title, camera=bounds and camera.fitted(bounds.grown(ROOM_FOR_EXAMPLE)))

        self._tools.jobs.start(None, read, show, needs="formats")
