"""Holds what the bars around the canvas share."""

import html

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QSizePolicy, QWidget


class Bar(QFrame):
    """Holds a row or column of controls. A click on it gives the focus back to the canvas."""

    def __init__(self, name: str, canvas: QWidget, *, upright: bool = False) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._takes_the_focus = canvas
        self.box = QBoxLayout(QBoxLayout.Direction.TopToBottom if upright else QBoxLayout.Direction.LeftToRight, self)
        self.box.setContentsMargins(6, 4, 6, 4)
        self.box.setSpacing(2)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # PySide takes a focus proxy for the bar's child. With a bar that is the canvas's child, it then loops for ever.
        self._takes_the_focus.setFocus()


def plain_label(text: str = "", *, quiet: bool = False, wraps: bool = False) -> QLabel:
    """Returns a label that never takes its text for markup, so it is safe for text from files."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    label.setProperty("quiet", quiet)
    return label


def show_message(label: QLabel, text: str, *, is_error: bool = False) -> None:
    """Sets a label's text, and shows it in the colour of errors if it is one."""
    label.setText(text)
    label.setProperty("error", is_error)
    label.style().polish(label)


class ElidedLabel(QLabel):
    """Shows quiet text that takes the room that is left over, and ends in dots where that is too little.

    Its tooltip then has the whole of it.
    """

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("quiet", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            is_cut = self.fontMetrics().horizontalAdvance(self.text()) > self.width()
            self.setToolTip(f"<p>{html.escape(self.text())}</p>" if is_cut else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), text)
