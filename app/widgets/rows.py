"""Holds what the lists with thumbnails share."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QLayout, QListView, QStyle, QStyleOptionViewItem, QWidget

from app.widgets.layouts import column
from app.widgets.theme import Colours


class CardList(QListView):
    """Lists rows that are all of one height, and that a delegate paints."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("patterns")
        self.setAccessibleName(name)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def draw_row_card(painter: QPainter, option: QStyleOptionViewItem, row: QRect, colours: Colours) -> None:
    """Draws the card behind a row that is chosen, or under the pointer."""
    state = QStyle.StateFlag
    if option.state & (state.State_Selected | state.State_MouseOver):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours.accent if option.state & state.State_HasFocus else "transparent"))
        painter.setBrush(QColor(colours.chosen if option.state & state.State_Selected else colours.hover))
        painter.drawRoundedRect(row.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def lay_out_around(page: QWidget, above: QLayout, rows: CardList, below: QLayout) -> None:
    """Lays out a dock's page, with the list from edge to edge between controls that keep a margin."""
    for controls in (above, below):
        controls.setContentsMargins(8, 0, 8, 0)
    layout = column(above, rows, below, grows=rows)
    layout.setContentsMargins(0, 8, 0, 8)
    page.setLayout(layout)
