"""Shows the other tab beside the canvas. It can be panned and zoomed, and a click brings it to the front."""

from __future__ import annotations

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from app.canvas.base_overlays import draw_edge, draw_grid
from app.canvas.canvas import Canvas
from app.canvas.cell_image import CellImage
from app.canvas.navigator import Navigator
from app.canvas.painting import draw_caption, draw_outline
from app.features.comparing.comparison import Comparison, Presentation
from app.features.comparing.watcher import Watcher
from app.model.camera import Camera
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.text import short, translate
from app.widgets.theme import Theme
from engine.geometry import Rect

LONGEST_NAME = 200  # pixels


class Pane(QWidget):
    def __init__(
        self, comparison: Comparison, watcher: Watcher, documents: Documents, canvas: Canvas, theme: Theme
    ) -> None:
        super().__init__()
        self._comparison = comparison
        self._watcher = watcher
        self._documents = documents
        self._canvas = canvas
        self._theme = theme
        self._navigator = Navigator(documents, self._steered)
        self._image: CellImage | None = None
        self._held_at: QPointF | None = None
        self._dragged = False
        self.setAccessibleName(translate("Comparing", "The other tab"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(canvas.minimumSize())
        for signal in (watcher.changed, canvas.hovered, theme.changed, comparison.view_moved, documents.changed):
            signal.connect(self._redraw)

    @property
    def caption(self) -> str:
        other, view = self._comparison.other, self._watcher.view
        name = self._brief(other.name) if other else ""
        if view is None:
            return name
        text = translate("Comparing", "{name}: generation {generation}, population {population}")
        generation = short(view.generation) + ("" if view.arrived else "…")
        return text.format(name=name, generation=generation, population=short(view.population))

    def name_the_canvas(self, painter: QPainter, document: Document) -> None:
        """Paints the canvas's name over it, and a line which says that it is the side to work on."""
        if self._comparison.shows(Presentation.SIDE_BY_SIDE):
            painter.fillRect(0, 0, document.camera.width, 2, QColor(self._theme.colours.accent))
            self._draw_caption(painter, document.camera, self._brief(document.name))

    def paintEvent(self, event: QPaintEvent) -> None:
        other, view = self._comparison.other, self._watcher.view
        if other is None:
            return
        camera, appearance = self._comparison.camera_of(other), self._canvas.appearances.of(other)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(appearance.paper.background))
            if view and (raster := view.raster):
                inks = appearance.inks(raster.shows_states)
                if self._image is None or self._image.raster is not raster or self._image.inks is not inks:
                    self._image = CellImage(raster, inks)
                self._image.draw(painter, camera)
            if self._canvas.grid.shown:
                painter.save()
                draw_grid(painter, camera, appearance, view.generation if view else 0)
                painter.restore()
            painter.save()
            draw_edge(painter, camera, other.rule.topology, appearance)
            painter.restore()
            self._echo_pointer(painter, camera)
            self._draw_caption(painter, camera, self.caption)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._navigator.wheel_pans = self._canvas.navigator.wheel_pans
        self._navigator.turn_wheel(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            moved = event.position() - self._held_at
            if self._dragged or moved.manhattanLength() >= QApplication.startDragDistance():
                self._held_at, self._dragged = event.position(), True
                self._navigator.pan(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held_at = None
        if not self._dragged and (other := self._comparison.other):
            self._documents.switch_to(other)
        self._canvas.setFocus()

    def _steered(self) -> Document:
        other = self._comparison.other
        return other if other and not self._comparison.shares_view else self._documents.current

    def _redraw(self) -> None:
        if self.isVisible():
            self.update()

    def _echo_pointer(self, painter: QPainter, camera: Camera) -> None:
        cell, (dx, dy) = self._canvas.hovered_cell, self._comparison.shift
        if cell and self._comparison.shares_view:
            draw_outline(painter, camera, Rect(cell[0] - dx, cell[1] - dy, 1, 1), self._theme.colours.accent)

    def _draw_caption(self, painter: QPainter, camera: Camera, text: str) -> None:
        draw_caption(painter, camera, self._theme.colours, text, QPointF(0, camera.height))

    def _brief(self, name: str) -> str:
        return self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, LONGEST_NAME)
