"""Asks which closed tab to reopen."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.features.recovery.closed_tabs import ClosedTab
from app.text import translate
from app.widgets.form_dialog import FormDialog


class ClosedTabsDialog(FormDialog):
    def __init__(self, parent: QWidget, tabs: Sequence[ClosedTab], reopen: Callable[[Path], object]) -> None:
        super().__init__(parent, translate("Recovery", "Recently closed tabs"))
        rows = self.rows = QTreeWidget(columnCount=3)
        rows.setRootIsDecorated(False)
        rows.setHeaderHidden(True)
        for tab in tabs:
            when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(tab.closed_at)), QLocale.FormatType.ShortFormat)
            rows.addTopLevelItem(QTreeWidgetItem([tab.name, translate("Recovery", "unsaved") * tab.unsaved, when]))
        rows.header().setStretchLastSection(False)
        rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        rows.setMinimumSize(480, 260)
        rows.setCurrentIndex(rows.model().index(0, 0))
        rows.itemDoubleClicked.connect(self.accept)
        self.add_wide_field(self.windowTitle(), rows)
        self.say(translate("Recovery", "Unsaved work that you cleared or replaced is here too, marked “earlier”."))
        self.ok.setText(translate("Recovery", "Reopen"))
        self.accepted.connect(lambda: reopen(tabs[rows.currentIndex().row()].path))
