"""Holds the library's list: a thumbnail, a name and a line of facts for each item."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from app.features.library.items import Item
from app.features.library.thumbnails import SIDE, Thumbnails
from app.text import translate
from app.widgets.row_drag import RowDrag
from app.widgets.rows import CardList, draw_row_card
from app.widgets.theme import Theme

GAP = 4
PICKING_BUTTONS = (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton)
Index = QModelIndex | QPersistentModelIndex


class ItemList(CardList):
    picked = Signal()  # a click on the chosen item that has not become a drag
    picked_for_new_tab = Signal()  # the same with Ctrl, or with the middle button

    def __init__(self, thumbnails: Thumbnails, theme: Theme, summary_of: Callable[[Item], str]) -> None:
        super().__init__(translate("Library", "Patterns"))
        self.items: Sequence[Item] = ()
        self.thumbnails = thumbnails
        self.summary_of = summary_of
        self.drag = RowDrag(self)
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_Row(self, theme))
        thumbnails.changed.connect(self.viewport().update)
        self.drag.dropped.connect(lambda: thumbnails.hover(None))

    @property
    def chosen(self) -> Item | None:
        return self._item(self.currentIndex())

    def show_items(self, items: Sequence[Item]) -> None:
        self.items = items
        self.thumbnails.hover(None)
        self._names.setStringList([item.name for item in items])
        self.choose(0)

    def update_items(self, items: Sequence[Item]) -> None:
        """Shows a newer version of the same list, and keeps the user's place in it."""
        if items != self.items:
            chosen, scrolled = self.chosen, self.verticalScrollBar().value()
            self.show_items(items)
            if chosen in items:
                self.choose(items.index(chosen))
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.viewport().update()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._names.index(row))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() in PICKING_BUTTONS:
            self.drag.press(event, self._item(self.indexAt(event.position().toPoint())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.drag.move(event):
            self.thumbnails.hover(self._item(self.indexAt(event.position().toPoint())))
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() in PICKING_BUTTONS and (clicked := self.drag.release(event)) and clicked == self.chosen:
            with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            wants_new_tab = with_control or event.button() == Qt.MouseButton.MiddleButton
            (self.picked_for_new_tab if wants_new_tab else self.picked).emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.WindowDeactivate):
            self.thumbnails.hover(None)
        return super().viewportEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.thumbnails.hover(None)

    def _item(self, index: Index) -> Item | None:
        return self.items[index.row()] if index.isValid() else None


class _Row(QStyledItemDelegate):
    def __init__(self, view: ItemList, theme: Theme) -> None:
        super().__init__(view)
        self._view = view
        self._theme = theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(SIDE, max(SIDE, 3 * option.fontMetrics.height()) + 2 * GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, colours, metrics = self._view.items[index.row()], self._theme.colours, option.fontMetrics
        row = option.rect.adjusted(GAP, 0, -GAP, 0)
        painter.save()
        draw_row_card(painter, option, row, colours)
        self._view.thumbnails.paint(painter, QPointF(row.x() + GAP, row.y() + (row.height() - SIDE) // 2), item)
        text, wrapped = row.adjusted(SIDE + 3 * GAP, 0, -GAP, 0), Qt.TextFlag.TextWordWrap
        summary = self._view.summary_of(item)
        facts_height = min(metrics.boundingRect(text, wrapped, summary).height(), 2 * metrics.lineSpacing())
        text.setTop(row.y() + (row.height() - metrics.height() - facts_height) // 2)
        painter.setPen(QColor(colours.text))
        painter.drawText(text, 0, metrics.elidedText(item.name, Qt.TextElideMode.ElideMiddle, text.width()))
        text.setTop(text.top() + metrics.height())
        text.setHeight(facts_height)
        painter.setPen(QColor(colours.muted))
        painter.drawText(text, wrapped, summary)
        painter.restore()
