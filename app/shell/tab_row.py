"""Shows a tab for each document."""

import html
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QTabBar, QToolButton, QWidget

from app.runtime.document import Document
from app.runtime.documents import Documents
from app.shell.preview_pin import pin_the_preview
from app.text import translate
from app.widgets.bar import Bar
from app.widgets.controls import icon_button
from app.widgets.theme import Theme

LONGEST_TITLE = 220  # pixels
NARROWEST_TAB = 150


class DocumentTabBar(QTabBar):
    """Shows tabs that shrink before they scroll, and scroll no further than the one in front needs."""

    crowded = Signal(bool)
    menu_wanted = Signal(int, QPoint)  # for a tab, at a place on the screen

    def __init__(self) -> None:
        super().__init__(movable=True, expanding=False, usesScrollButtons=True)
        self.setElideMode(Qt.TextElideMode.ElideMiddle)

    def minimumTabSizeHint(self, index: int) -> QSize:
        whole = self.tabSizeHint(index)
        return whole if index == self.currentIndex() else QSize(min(whole.width(), NARROWEST_TAB), whole.height())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.menu_wanted.emit(self.currentIndex(), self.mapToGlobal(self.tabRect(self.currentIndex()).bottomLeft()))
        elif (index := self.tabAt(event.pos())) >= 0:
            self.menu_wanted.emit(index, event.globalPos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
            self.tabCloseRequested.emit(index)
        else:
            super().mouseReleaseEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scrolls afresh, since Qt scrolls to the tab in front while the bar is still narrow, and stays there."""
        super().resizeEvent(event)
        in_front = self.currentIndex()
        with QSignalBlocker(self):
            self.setCurrentIndex(0)
            self.setCurrentIndex(in_front)
        self.tabLayoutChange()

    def tabLayoutChange(self) -> None:
        wanted = sum(self.tabSizeHint(index).width() for index in range(self.count()))
        self.crowded.emit(self.count() > 1 and wanted > self.width())


class TabRow(Bar):
    def __init__(
        self,
        documents: Documents,
        theme: Theme,
        canvas: QWidget,
        close: Callable[[Document], object],
        menu_for: Callable[[Document], QMenu],
    ) -> None:
        super().__init__("tabs", canvas)
        self._documents = documents
        self._theme = theme
        self._close = close
        self._menu_for = menu_for
        self._shown: list[Document] = []
        self.tabs = DocumentTabBar()
        self.tabs.setAccessibleName(translate("Tabs", "Open patterns"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.setContentsMargins(6, 0, 6, 0)
        self.box.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        self.list_button = icon_button(translate("Tabs", "All open patterns"), self._list_tabs)
        self.list_button.hide()
        self.tabs.crowded.connect(self.list_button.setVisible, Qt.ConnectionType.QueuedConnection)
        self.box.addWidget(self.list_button)
        for document in documents:
            self._add(document)
        self.tabs.currentChanged.connect(self._chosen)
        self.tabs.tabMoved.connect(self._moved)
        self.tabs.menu_wanted.connect(lambda index, position: self._menu_for(self._shown[index]).popup(position))
        self.tabs.tabCloseRequested.connect(lambda index: self._close(self._shown[index]))
        documents.added.connect(self._add)
        documents.removed.connect(self._remove)
        documents.moved.connect(self._follow_move)
        documents.switched.connect(self._follow)
        documents.any_changed.connect(self._label)
        theme.changed.connect(self._recolour)
        pin_the_preview(self.tabs, documents, theme)

    def _list_tabs(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, document in enumerate(self._shown):
            action = menu.addAction(self.tabs.tabText(index), partial(self._documents.switch_to, document))
            action.setCheckable(True)
            action.setChecked(document is self._documents.current)
        menu.popup(self.list_button.mapToGlobal(self.list_button.rect().bottomLeft()))

    def _add(self, document: Document) -> None:
        self._shown.append(document)
        button = icon_button(translate("Tabs", "Close tab"), partial(self._close, document))
        button.setIconSize(QSize(16, 16))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setTabButton(self.tabs.addTab(""), QTabBar.ButtonPosition.RightSide, button)
        self._label(document)
        self._recolour()

    def _remove(self, document: Document) -> None:
        index = self._shown.index(document)
        del self._shown[index]
        with QSignalBlocker(self.tabs):
            self.tabs.removeTab(index)
        self.tabs.tabLayoutChange()  # whose signal was blocked too
        self._follow()

    def _follow(self) -> None:
        self.tabs.setCurrentIndex(self._shown.index(self._documents.current))

    def _chosen(self, index: int) -> None:
        if self._shown[index] is not self._documents.current:
            self._documents.switch_to(self._shown[index])

    def _moved(self, old_index: int, new_index: int) -> None:
        self._shown.insert(new_index, self._shown.pop(old_index))
        self._documents.reorder(old_index, new_index)

    def _follow_move(self, old_index: int, new_index: int) -> None:
        self._shown.insert(new_index, self._shown.pop(old_index))
        with QSignalBlocker(self.tabs):
            self.tabs.moveTab(old_index, new_index)

    def _label(self, document: Document) -> None:
        if document in self._shown:
            index = self._shown.index(document)
            name = self.fontMetrics().elidedText(document.name, Qt.TextElideMode.ElideMiddle, LONGEST_TITLE)
            text = name.replace("&", "&&") + (" •" if document.unsaved else "")
            if text != self.tabs.tabText(index):
                self.tabs.setTabText(index, text)
                where = str(document.source.path) if document.source else document.name
                self.tabs.setTabToolTip(index, f"<nobr>{html.escape(where)}</nobr>")

    def _recolour(self) -> None:
        self.list_button.setIcon(self._theme.icon("chevron_down"))
        for index in range(self.tabs.count()):
            button = self.tabs.tabButton(index, QTabBar.ButtonPosition.RightSide)
            assert isinstance(button, QToolButton)
            button.setIcon(self._theme.icon("close", self._theme.colours.muted))
