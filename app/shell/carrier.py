"""Carries a pattern from a list to the canvas of any tab, where it floats as a paste."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from app.canvas.canvas import Canvas
from app.canvas.paste import FloatingPaste
from app.canvas.tool import Pointer
from app.model.ghost import Ghost
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.shell.tab_row import DocumentTabBar
from engine.system.work import Work

MakeGhost = Callable[[Work], Ghost]

REST_MILLISECONDS = 250  # on a tab's title, so that one which is only crossed stays behind


class Carrier(QObject):
    """Follows a drag. It is not the desktop's own kind, so the keys that turn a paste still work."""

    switching = Signal()  # it is about to bring another tab to the front

    def __init__(self, documents: Documents, canvas: Canvas, paste: FloatingPaste) -> None:
        super().__init__(canvas)
        self._documents = documents
        self._canvas = canvas
        self._paste = paste
        self._make: MakeGhost | None = None
        self._is_over_canvas = False
        self._tab: Document | None = None  # whose title is under the pointer
        self._timer = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._timer.timeout.connect(lambda: self._bring_forward(self._tab))

    @property
    def is_carrying(self) -> bool:
        return self._make is not None

    def move(self, make: MakeGhost, on_screen: QPoint) -> None:
        canvas, paste, self._make = self._canvas, self._paste, make
        if (tab := self._tab_at(on_screen)) is not self._tab:
            self._tab = tab
            self._timer.start()
        point = canvas.mapFromGlobal(on_screen)
        cell = self._documents.current.camera.cell_at(point.x(), point.y())
        was_over_canvas, self._is_over_canvas = self._is_over_canvas, canvas.rect().contains(point)
        if self._is_over_canvas and not was_over_canvas:
            paste.float_ghost(make, cell)
            canvas.setFocus()
        elif self._is_over_canvas:
            paste.hover(Pointer(cell, QPointF(point), Qt.MouseButton.NoButton, QGuiApplication.keyboardModifiers()))
            paste.box.repainted.emit()
        elif was_over_canvas:
            paste.cancel()

    def drop(self) -> None:
        """Places the pattern. One that is dropped on a tab's title is left floating in that tab."""
        if self._is_over_canvas:
            self._paste.place()
        elif self._make and self._tab:
            self.float_in(self._tab, self._make)
        self._make, self._tab, self._is_over_canvas = None, None, False

    def float_in(self, tab: Document | None, make: MakeGhost) -> None:
        """Floats a pattern in a tab, or in a new one that has the rule of the tab in front."""
        if tab is None:
            self.switching.emit()
            self._documents.new(self._documents.current.rule)
        self._bring_forward(tab)
        self._paste.float_ghost(make)
        self._canvas.setFocus()

    def _bring_forward(self, tab: Document | None) -> None:
        if tab and tab in self._documents and tab is not self._documents.current:
            self.switching.emit()
            self._documents.switch_to(tab)

    def _tab_at(self, on_screen: QPoint) -> Document | None:
        titles = self._canvas.window().findChild(DocumentTabBar)
        if not (titles and titles.isVisible() and titles.rect().contains(point := titles.mapFromGlobal(on_screen))):
            return None
        return list(self._documents)[index] if (index := titles.tabAt(point)) >= 0 else None
