"""Lists the commands with their menus and keys, and searches them, for the finder and the preferences."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from app.shell.actions import Actions, Command, native
from app.shell.command_search import CommandSearch, Match
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.layouts import column
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme

TITLE, MENU, KEYS = range(3)
MENU_WIDTH, KEYS_WIDTH = 190, 165
PAINTED = Qt.ItemDataRole.UserRole  # holds a title's synonym, or the list of keys
CAP_PADDING, CAP_GAP, SYNONYM_GAP = 6, 4, 18  # pixels


class CommandTable(QWidget):
    filled = Signal()

    def __init__(self, actions: Actions, theme: Theme, commands: Sequence[Command], *, to_run: bool = False) -> None:
        """Lists the commands. If they are there `to_run`, only a search shows those that cannot run, in grey."""
        super().__init__()
        self.shown: list[Command] = []
        self.lines: list[QTreeWidgetItem] = []
        self._actions = actions
        self._theme = theme
        self._idle = {command.id for command in commands if to_run and not actions.is_available(command)}
        self._search = CommandSearch(actions, sorted(commands, key=lambda command: command.id in self._idle))
        self.rows = QTreeWidget(columnCount=3)
        self.rows.setRootIsDecorated(False)
        self.rows.setAllColumnsShowFocus(True)
        self.rows.setAccessibleName(translate("CommandTable", "Commands"))
        self.rows.setHeaderHidden(True)
        self.rows.setItemDelegateForColumn(TITLE, _TitleWithSynonym(self.rows, theme))
        self.rows.setItemDelegateForColumn(KEYS, _KeyCaps(self.rows, theme))
        header = self.rows.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(MENU, MENU_WIDTH)
        header.resizeSection(KEYS, KEYS_WIDTH)
        self.search = SearchField(translate("CommandTable", "Type a command or a key"), self.rows)
        self.search.textChanged.connect(self._fill)
        self.no_match = plain_label(translate("CommandTable", "No command matches."), quiet=True)
        self.no_match.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows.viewport().setLayout(column(self.no_match, margin=0))
        self.setLayout(column(self.search, self.rows, margin=0))
        self.setFocusProxy(self.search)
        self._fill()

    @property
    def chosen(self) -> Command | None:
        row = self.rows.currentIndex().row()
        return self.shown[row] if 0 <= row < len(self.shown) else None

    def show_keys(self, line: QTreeWidgetItem, command: Command, mark: str = "") -> None:
        """Brings a line's keys up to date, with a mark before them."""
        keys = [native(key) for key in self._actions.keys(command.id)]
        in_words = mark + translate("CommandTable", " or ").join(keys)
        line.setText(KEYS, in_words)
        line.setToolTip(KEYS, in_words)
        line.setData(KEYS, PAINTED, [mark + key for key in keys])

    def _fill(self) -> None:
        query = self.search.text().strip()
        matches = [each for each in self._search.find(query) if query or each.command.id not in self._idle]
        self.rows.clear()
        self.shown = [match.command for match in matches]
        self.lines = [self._add_line(match) for match in matches]
        self.no_match.setVisible(not self.shown)
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))
        self.filled.emit()

    def _add_line(self, match: Match) -> QTreeWidgetItem:
        command, colours = match.command, self._theme.colours
        line = QTreeWidgetItem(self.rows, [command.title, self._actions.menu_path(command.menu)])
        line.setData(TITLE, PAINTED, match.synonym)
        line.setForeground(MENU, QColor(colours.muted))
        self.show_keys(line, command)
        if command.id in self._idle:
            for place in (TITLE, MENU, KEYS):
                line.setForeground(place, QColor(colours.faint))
        return line


class _ThemedDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.theme = theme


class _TitleWithSynonym(_ThemedDelegate):
    """Follows a title with the synonym by which it was found, which explains why it is listed."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        if synonym := index.data(PAINTED):
            room = option.rect.adjusted(option.fontMetrics.horizontalAdvance(index.data()) + SYNONYM_GAP, 0, 0, 0)
            text = option.fontMetrics.elidedText(synonym, Qt.TextElideMode.ElideRight, room.width())
            painter.save()
            painter.setPen(QColor(self.theme.colours.accent))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
            painter.restore()


class _KeyCaps(_ThemedDelegate):
    """Draws as many of a command's keys as fit, each on a cap, against the right edge."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        keys, metrics, colours = index.data(PAINTED) or [], option.fontMetrics, self.theme.colours
        widths = [metrics.horizontalAdvance(key) + 2 * CAP_PADDING + CAP_GAP for key in keys]
        while len(widths) > 1 and sum(widths) > option.rect.width():
            widths.pop()
        ink, height = index.data(Qt.ItemDataRole.ForegroundRole), metrics.height() + 4
        left, top = option.rect.right() - sum(widths), option.rect.top() + (option.rect.height() - height) // 2
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colours.window))
        for key, width in zip(keys, widths, strict=False):
            cap = QRect(left, top, width - CAP_GAP, height)
            painter.setPen(QColor(colours.border))
            painter.drawRoundedRect(cap.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.setPen(ink.color() if ink else QColor(colours.muted))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, key)
            left += width
        painter.restore()
