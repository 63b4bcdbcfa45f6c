"""Holds the control for the table of a Margolus rule or a PCA: sixteen pictures, each above what it becomes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QPolygonF
from PySide6.QtWidgets import QGridLayout, QLabel, QMenu, QToolButton, QWidget

from app.canvas.colours import translucent
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe
from app.widgets.theme import Theme
from engine.rules.margolus import CORNERS, VALUES, Table
from engine.rules.partitioned import SIDES

SIDE = 24
COLUMNS = 8
_FILLED = 0.84  # of a cell or a part, which leaves a gap


class TableControl(QWidget):
    edited = Signal(object)  # the new table

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._table: Table = tuple(VALUES)
        self._pictures: list[QPixmap] = []
        self._is_partitioned: bool | None = None
        self._caption = plain_label(wraps=True)
        self._befores = [QLabel(alignment=Qt.AlignmentFlag.AlignCenter) for _ in VALUES]
        self.buttons = [self._button(value) for value in VALUES]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setSpacing(4)
        grid.addWidget(self._caption, 0, 0, 1, COLUMNS)
        for value, before, button in zip(VALUES, self._befores, self.buttons, strict=True):
            line, place = divmod(value, COLUMNS)
            before.setContentsMargins(0, 8, 0, 0)
            grid.addWidget(before, 2 * line + 1, place)
            grid.addWidget(button, 2 * line + 2, place, Qt.AlignmentFlag.AlignCenter)

    def show_table(self, table: Table, is_partitioned: bool) -> None:
        self._table = table
        if is_partitioned != self._is_partitioned:
            self._is_partitioned = is_partitioned
            self._pictures = [self._picture(value) for value in VALUES]
            for before, picture in zip(self._befores, self._pictures, strict=True):
                before.setPixmap(picture)
            if is_partitioned:
                self._caption.setText(translate("Rule", "The particles that arrive in a cell leave it as shown below."))
            else:
                self._caption.setText(translate("Rule", "Each block of four cells becomes the one below it."))
        for value, (button, after) in enumerate(zip(self.buttons, table, strict=True)):
            button.setIcon(QIcon(self._pictures[after]))
            text = translate("Rule", "{before} becomes {after}. Click to change that.")
            describe(button, text.format(before=value, after=after))

    def _button(self, value: int) -> QToolButton:
        button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setIconSize(QSize(SIDE, SIDE))
        button.setMenu(menu := QMenu(button))
        menu.aboutToShow.connect(partial(self._list_choices, menu, value))
        return button

    def _list_choices(self, menu: QMenu, value: int) -> None:
        menu.clear()
        for after, picture in enumerate(self._pictures):
            table = (*self._table[:value], after, *self._table[value + 1 :])
            menu.addAction(QIcon(picture), str(after), partial(self.edited.emit, table))

    def _picture(self, value: int) -> QPixmap:
        ratio, ink = self.devicePixelRatioF(), QColor(self._theme.colours.text)
        picture = QPixmap(round(SIDE * ratio), round(SIDE * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.scale(SIDE / 2, SIDE / 2)
            for bit, shape in enumerate(_parts() if self._is_partitioned else _cells()):
                painter.setBrush(ink if value >> bit & 1 else translucent(ink, 0.15))
                painter.drawPolygon(shape)
        return picture


def _cells() -> list[QPolygonF]:
    """Returns the cells of a block that is two units wide."""
    gap = (1 - _FILLED) / 2
    return [QPolygonF(QRectF(x + gap, y + gap, _FILLED, _FILLED)) for x, y in CORNERS]


def _parts() -> list[QPolygonF]:
    """Returns a triangle on each side of a cell that is two units wide."""
    corners = ((1 - _FILLED, 0), (1, _FILLED), (1, -_FILLED))
    return [
        QPolygonF([QPointF(1 + out * dx - along * dy, 1 + out * dy + along * dx) for out, along in corners])
        for dx, dy in SIDES
    ]
