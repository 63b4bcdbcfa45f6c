"""Tells a drag of a list's row from a click on it."""

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication


class RowDrag(QObject):
    """Is told of a view's mouse events. It holds what was pressed, so the rows may change during the drag."""

    moved = Signal(object, QPoint)  # what is held, and where on the screen the pointer is
    dropped = Signal()

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view
        self._held: object = None
        self._pressed_at = QPoint()
        self._is_dragging = False

    def press(self, event: QMouseEvent, held: object) -> None:
        if not self._is_dragging:
            self._held, self._pressed_at = held, event.position().toPoint()

    def move(self, event: QMouseEvent) -> bool:
        """Returns whether the event is used up, since a row is being held."""
        if self._held is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return False
        distance = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if self._is_dragging or distance >= QApplication.startDragDistance():
            self._is_dragging = True
            self._view.viewport().setCursor(Qt.CursorShape.DragCopyCursor)
            self.moved.emit(self._held, event.globalPosition().toPoint())
        return True

    def release(self, event: QMouseEvent) -> object:
        """Returns what was pressed, if that has turned out to be a click."""
        if event.buttons() & Qt.MouseButton.LeftButton:
            return None
        was_dragging, held, self._is_dragging, self._held = self._is_dragging, self._held, False, None
        self._view.viewport().unsetCursor()
        if was_dragging:
            self.dropped.emit()
        return None if was_dragging else held
