"""A tab for each document."""

import html
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTabBar, QToolButton, QWidget

from app.model.document import Document
from app.model.documents import Documents
from app.panels.bar import Bar
from app.text import translate
from app.theme import Theme

LONGEST_TITLE = 220  # pixels


class TabRow(Bar):
    def __init__(
        self, documents: Documents, theme: Theme, canvas: QWidget, close: Callable[[Document], object]
    ) -> None:
        super().__init__("tabs", canvas)
        self._documents = documents
        self._theme = theme
        self._close = close
        self._shown: list[Document] = []
        self.tabs = QTabBar(movable=True, expanding=False, usesScrollButtons=True)
        self.tabs.setAccessibleName(translate("Tabs", "Open patterns"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.setContentsMargins(6, 0, 6, 0)
        self.box.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        for document in documents:
            self._add(document)
        self.tabs.currentChanged.connect(self._chosen)
        self.tabs.tabMoved.connect(self._moved)
        documents.added.connect(self._add)
        documents.removed.connect(self._remove)
        documents.switched.connect(self._follow)
        documents.any_changed.connect(self._label)
        theme.changed.connect(self._recolour)

    def _add(self, document: Document) -> None:
        self._shown.append(document)
        button = QToolButton()
        button.setIconSize(QSize(16, 16))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setToolTip(translate("Tabs", "Close tab"))
        button.setAccessibleName(button.toolTip())
        button.clicked.connect(lambda: self._close(document))
        self.tabs.setTabButton(self.tabs.addTab(""), QTabBar.ButtonPosition.RightSide, button)
        self._label(document)
        self._recolour()

    def _remove(self, document: Document) -> None:
        index = self._shown.index(document)
        del self._shown[index]
        self.tabs.blockSignals(True)
        self.tabs.removeTab(index)
        self.tabs.blockSignals(False)
        self._follow()

    def _follow(self) -> None:
        self.tabs.setCurrentIndex(self._shown.index(self._documents.current))

    def _chosen(self, index: int) -> None:
        if self._shown[index] is not self._documents.current:
            self._documents.switch_to(self._shown[index])

    def _moved(self, old_index: int, new_index: int) -> None:
        self._shown.insert(new_index, self._shown.pop(old_index))
        self._documents.reorder(old_index, new_index)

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
        for index in range(self.tabs.count()):
            button = self.tabs.tabButton(index, QTabBar.ButtonPosition.RightSide)
            assert isinstance(button, QToolButton)
            button.setIcon(self._theme.icon("close", self._theme.colours.muted))
