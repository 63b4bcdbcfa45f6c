"""Gives the whole screen to a slide, and then puts the window back as it was."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from app.canvas.canvas import Canvas
from app.features.library.presenting.slide import Slide


class FullScreen(QObject):
    interrupted = Signal()  # the user has left full screen in another way, or has asked for a dock

    def __init__(self, window: QMainWindow, canvas: Canvas, slide: Slide) -> None:
        super().__init__(window)
        self._window = window
        self._canvas = canvas
        self._slide = slide
        self._hidden: list[QWidget] = []
        self._dock_widths: dict[QDockWidget, int] = {}
        self._state, self._geometry = window.windowState(), window.geometry()

    def enter(self) -> None:
        window, canvas = self._window, self._canvas
        self._state, self._geometry = window.windowState(), window.geometry()
        parts = (window.menuBar(), window.statusBar(), window.centralWidget(), *self._docks)
        self._hidden = [part for part in parts if part and not part.isHidden()]
        self._dock_widths = {dock: dock.width() for dock in self._docks if dock in self._hidden}
        canvas.grid.is_strong = canvas.is_bare = True
        for part in self._hidden:
            part.hide()
        self._slide.setGeometry(window.rect())
        self._slide.borrow(canvas)
        self._slide.show()
        self._slide.raise_()
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)
        for watched in (window, *self._docks):
            watched.installEventFilter(self)
        canvas.setFocus()

    def leave(self) -> None:
        window, canvas = self._window, self._canvas
        for watched in (window, *self._docks):
            watched.removeEventFilter(self)
        canvas.grid.is_strong = canvas.is_bare = False
        self._slide.give_back(canvas)
        self._slide.hide()
        window.setWindowState(self._state)
        if self._state == Qt.WindowState.WindowNoState:
            window.setGeometry(self._geometry)  # the desktop would do it too late for the docks, and for a quit
        for part in self._hidden:
            part.show()
        window.resizeDocks(list(self._dock_widths), list(self._dock_widths.values()), Qt.Orientation.Horizontal)
        canvas.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._window:
            if event.type() == QEvent.Type.Show:
                self.interrupted.emit()
        elif event.type() == QEvent.Type.Resize:
            self._slide.setGeometry(self._window.rect())
        elif event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            self.interrupted.emit()
        return False

    @property
    def _docks(self) -> list[QDockWidget]:
        return self._window.findChildren(QDockWidget)
