"""Holds a text field that can point at one of its characters."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontDatabase, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from app.canvas.colours import translucent
from app.widgets.theme import Theme


class RuleField(QLineEdit):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.wrong_position: int | None = None
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.25)
        self.setFont(font)

    def point_at(self, position: int | None) -> None:
        """Points at a character. The position may be the text's length, where something is missing."""
        self.wrong_position = position
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.wrong_position is None or self.hasSelectedText():  # a tint on a selection hides the character
            return
        box, danger = self._box_of(self.wrong_position), self._theme.colours.danger
        with QPainter(self) as painter:
            painter.fillRect(box, translucent(danger, 0.28))
            painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 2), QColor(danger))

    def _box_of(self, position: int) -> QRectF:
        """Returns a character's box, measured from the cursor, which the field reveals however far it has scrolled."""
        text, width_of, cursor = self.text(), QFontMetricsF(self.font()).horizontalAdvance, QRectF(self.cursorRect())
        left = cursor.center().x() + width_of(text[:position]) - width_of(text[: self.cursorPosition()])
        return QRectF(left, cursor.top(), width_of(text[position : position + 1] or "0"), cursor.height())
