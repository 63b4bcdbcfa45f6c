"""Holds check boxes that are their own labels: tiles with a neighbour count, or a picture of the neighbours."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox

from app.canvas.colours import translucent
from app.features.rules.cell_pictures import paint_cells
from app.widgets.theme import Theme
from engine.lattice import SQUARES, Lattice
from engine.rules.diagram import Offset

CORNER_RADIUS = 5
PICTURE_SIDE = 40


class CountBox(QCheckBox):
    """Shows a count, filled when it is ticked, and tinted within a dashed line when it is half ticked."""

    def __init__(self, label: int | str, theme: Theme) -> None:
        super().__init__(str(label))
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
            self._paint_label(painter, QColor(ink))

    def _paint_label(self, painter: QPainter, ink: QColor) -> None:
        painter.setPen(ink)
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class ArrangementBox(CountBox):
    """Shows one of the letters that follow a count, under a picture of where its live neighbours lie."""

    def __init__(self, theme: Theme) -> None:
        super().__init__("", theme)
        self._cells: dict[Offset, bool] = {}
        self._lattice = SQUARES

    def show_arrangement(self, letter: str, cells: dict[Offset, bool], lattice: Lattice) -> None:
        """Shows a letter's picture. `cells` says which of the neighbours, and whether the centre, are alive."""
        self._cells, self._lattice = cells, lattice
        self.setText(letter)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(PICTURE_SIDE, PICTURE_SIDE + self.fontMetrics().height())

    def _paint_label(self, painter: QPainter, ink: QColor) -> None:
        painter.setPen(ink)
        painter.drawText(self.rect().adjusted(0, PICTURE_SIDE - 4, 0, 0), Qt.AlignmentFlag.AlignCenter, self.text())
        area = QRectF((self.width() - PICTURE_SIDE) / 2, 0, PICTURE_SIDE, PICTURE_SIDE).adjusted(5, 5, -5, -5)
        colours = {cell: ink if alive else translucent(ink, 0.18) for cell, alive in self._cells.items()}
        paint_cells(painter, area, self._lattice, colours)
