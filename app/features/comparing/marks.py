"""Shows the differences on the canvas, and goes from each to the next."""

from __future__ import annotations

from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.canvas import Canvas, Depth
from app.canvas.cell_image import CellImage
from app.canvas.colours import tint, translucent
from app.canvas.navigator import showing
from app.canvas.painting import screen_rect
from app.features.comparing.comparison import Comparison, Presentation
from app.features.comparing.other_tab_view import Marks
from app.features.comparing.watcher import Watcher
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.widgets.theme import Theme
from engine.geometry import Rect

# Only here, only there, in another state: orange, blue and purple, which most colour-blind eyes tell apart.
COLOURS = ("#f07c13", "#2f8bf5", "#c257c9")
VEIL = 0.6  # over the cells that are the same in both
SMALLEST_FRAME = 18  # pixels
SMALLEST_PLAIN_CELL = 3  # pixels; smaller marks get a frame round them all


class MarksOverlay:
    def __init__(
        self, comparison: Comparison, watcher: Watcher, documents: Documents, canvas: Canvas, jobs: Jobs, theme: Theme
    ) -> None:
        self._comparison = comparison
        self._watcher = watcher
        self._documents = documents
        self._appearances = canvas.appearances
        self._jobs = jobs
        self._theme = theme
        self._visited = -1
        canvas.add_overlay(self._paint, Depth.CELLS + 5)
        watcher.changed.connect(canvas.update)

    @property
    def marks(self) -> Marks | None:
        view = self._watcher.view
        return view.marks if view and self._comparison.shows(Presentation.DIFFERENCES) else None

    def go_to_next(self) -> None:
        def show(found: tuple[int, Rect] | None) -> None:
            if found and document is self._documents.current:
                self._visited, box = found
                document.look(showing(document.camera, box))

        document, number = self._documents.current, self._visited + 1
        if marks := self.marks:
            self._jobs.quick(lambda _: marks.differences.place(number), show)

    def _paint(self, painter: QPainter, document: Document) -> None:
        marks, camera, appearance = self.marks, document.camera, self._appearances.current
        if marks is None:
            return
        if marks.generation != document.frame.generation:
            painter.fillRect(0, 0, camera.width, camera.height, QColor(appearance.paper.background))
            CellImage(marks.here, appearance.inks(marks.here.shows_states)).draw(painter, camera)
        painter.fillRect(0, 0, camera.width, camera.height, translucent(appearance.paper.background, VEIL))
        for raster, count, colour in zip(marks.rasters, marks.counts, COLOURS, strict=True):
            if count:
                CellImage(raster, tint(colour, 1)).draw(painter, camera)
        if marks.bounds and camera.cell_size < SMALLEST_PLAIN_CELL:
            painter.setPen(QPen(QColor(self._theme.colours.muted), 1))
            painter.drawRect(screen_rect(camera, marks.bounds, SMALLEST_FRAME).adjusted(-3, -3, 3, 3))
