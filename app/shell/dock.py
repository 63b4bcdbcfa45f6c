"""Holds a side of the window that holds pages: the library on the left, the inspector on the right."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from app.widgets.screen_fit import room_for

DOCK_WIDTH = 270
LEAST_HEIGHT_BELOW = 150
BELOW, RIGHT = Qt.DockWidgetArea.BottomDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea

Made = TypeVar("Made")


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, window: QMainWindow, side: Qt.DockWidgetArea) -> None:
        super().__init__(title, window)
        self.pages = QTabWidget()
        self._window = window
        self._side = self._usual_side = side
        self._waiting: list[Callable[[], object]] = []
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setTitleBarWidget(QWidget())  # the pages' tabs are its title, and a button in the tab row closes it
        self.setWidget(self.pages)
        self.pages.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pages.tabBar().setAccessibleName(title)
        window.addDockWidget(side, self)
        self.hide()

    def add_page(self, title: str, page: QWidget, *, index: int = -1) -> None:
        """Adds a page. The dock stays closed until it is shown or one of its pages is revealed."""
        self._add_waiting_pages()
        self.pages.insertTab(index, page, title)
        if self._window.isVisible() and self.pages.minimumSizeHint().width() >= self._room().width():
            self.pages.setUsesScrollButtons(True)  # even where it would rather widen to show all of its tabs
        self._window.resizeDocks([self], [DOCK_WIDTH], Qt.Orientation.Horizontal)

    def put_off(self, add_pages: Callable[[], Made]) -> Callable[[], Made]:
        """Spares the launch a closed dock's pages. They are added when it opens, or when the result is first called."""
        made = cache(add_pages)
        self._waiting.append(made)

        def get() -> Made:
            self._add_waiting_pages()
            return made()

        return get

    def _add_waiting_pages(self) -> None:
        waiting, self._waiting = self._waiting, []
        for add_pages in waiting:
            add_pages()

    def setVisible(self, visible: bool) -> None:
        if visible:
            self._add_waiting_pages()
            if self.isHidden() and self._window.isVisible():
                self._make_room()
        super().setVisible(visible)

    def _make_room(self) -> None:
        """Keeps the window within a small screen: a dock from below stands at the side, and other side docks close."""
        window, room = self._window, self._room()
        if self._usual_side == BELOW:
            bars = window.menuBar().height() + window.statusBar().height()
            self._move_to(BELOW if room.height() - bars >= LEAST_HEIGHT_BELOW else RIGHT)
        if self._side != BELOW:
            beside = [dock for dock in window.findChildren(Dock) if dock.is_open() and dock._side != BELOW]
            is_crowded = (
                sum(max(DOCK_WIDTH, dock.minimumSizeHint().width()) for dock in (self, *beside)) >= room.width()
            )
            for dock in beside:
                if is_crowded or dock._side == self._side:
                    dock.hide()

    def _room(self) -> QSize:
        """Returns what the canvas and its bars can leave for docks."""
        centre = self._window.centralWidget()
        assert centre
        return room_for(self._window).expandedTo(self._window.size()) - centre.minimumSizeHint()

    def _move_to(self, side: Qt.DockWidgetArea) -> None:
        if side != self._side:
            self._side = side
            self._window.addDockWidget(side, self)
            self._window.resizeDocks([self], [DOCK_WIDTH], Qt.Orientation.Horizontal)

    def reveal(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        self.show()

    def is_open(self) -> bool:
        return not self.isHidden()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
