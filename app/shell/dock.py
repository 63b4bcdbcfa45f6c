"""Holds a side of the window that holds pages: the library on the left, the inspector on the right."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

DOCK_WIDTH = 270

Made = TypeVar("Made")


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, window: QMainWindow, side: Qt.DockWidgetArea) -> None:
        super().__init__(title, window)
        self.pages = QTabWidget()
        self._window = window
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
        super().setVisible(visible)

    def reveal(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        self.show()

    def is_open(self) -> bool:
        return not self.isHidden()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
