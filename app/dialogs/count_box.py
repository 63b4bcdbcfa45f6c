"""A check box that is its own label: a tile with a neighbour count on it."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox

from app.theme import Theme

CORNER_RADIUS = 5


class CountBox(QCheckBox):
    """Filled when it is ticked, and tinted within a dashed line when it is half ticked."""

    def __init__(self, count: int, theme: Theme) -> None:
        super().__init__(str(count))
        self._theme = theme
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height() + 12
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, state = self._theme.colours, self.checkState()
        fill, edge, ink = colours.hover if self.underMouse() else colours.base, colours.border, colours.text
        if not self.isEnabled():
            fill, ink = colours.window, colours.faint
        elif state is Qt.CheckState.Checked:
            fill, edge, ink = colours.accent, colours.accent, colours.on_accent
        elif state is Qt.CheckState.PartiallyChecked:
            fill, edge = colours.chosen, colours.accent
        line = Qt.PenStyle.DashLine if state is Qt.CheckState.PartiallyChecked else Qt.PenStyle.SolidLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.text if self.hasFocus() else edge), 1, line))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER_RADIUS, CORNER_RADIUS)
            painter.setPen(QColor(ink))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
