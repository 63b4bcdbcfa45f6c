"""Holds a field for a search, from which the keys also walk the list of what was found."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QLineEdit

WALKING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class SearchField(QLineEdit):
    escaped = Signal()

    def __init__(self, name: str, results: QAbstractItemView) -> None:
        super().__init__(placeholderText=name, clearButtonEnabled=True)
        self._results = results
        self.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in WALKING_KEYS:
            self._results.event(event)  # if it were sent, the window's shortcuts would be offered it again
            event.accept()
            return
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        super().keyPressEvent(event)
