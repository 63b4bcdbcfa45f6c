"""Lists the commands with their menus and keys, and searches them, for the finder and the preferences."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from app.shell.actions import Actions, Command, native
from app.text import holds_words, translate
from app.widgets.bar import plain_label
from app.widgets.layouts import column
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme

TITLE, MENU, KEYS = range(3)
MENU_WIDTH, KEYS_WIDTH = 160, 215


def keys_in_words(actions: Actions, command: Command) -> str:
    return translate("CommandTable", " or ").join(map(native, actions.keys(command.id)))


class CommandTable(QWidget):
    def __init__(self, actions: Actions, theme: Theme, commands: Sequence[Command]) -> None:
        super().__init__()
        self.shown: list[Command] = []
        self.lines: list[QTreeWidgetItem] = []
        self._actions = actions
        self._theme = theme
        self._commands = commands
        self.rows = QTreeWidget()
        self.rows.setRootIsDecorated(False)
        self.rows.setAllColumnsShowFocus(True)
        self.rows.setObjectName("commands")
        self.rows.setAccessibleName(translate("CommandTable", "Commands"))
        self.rows.setHeaderLabels(
            [translate("CommandTable", "Command"), translate("CommandTable", "Menu"), translate("CommandTable", "Keys")]
        )
        header = self.rows.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(MENU, MENU_WIDTH)
        header.resizeSection(KEYS, KEYS_WIDTH)
        self.search = SearchField(translate("CommandTable", "Type a command or a key"), self.rows)
        self.search.textChanged.connect(self._fill)
        self.no_match = plain_label(translate("CommandTable", "No command matches."))
        QVBoxLayout(self.rows.viewport()).addWidget(self.no_match, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.search, self.rows, margin=0))
        self.setFocusProxy(self.search)
        self._fill()

    @property
    def chosen(self) -> Command | None:
        row = self.rows.currentIndex().row()
        return self.shown[row] if 0 <= row < len(self.shown) else None

    def _fill(self) -> None:
        query, actions = self.search.text().strip(), self._actions
        texts = {
            command.id: [command.title, actions.menu_path(command.menu), keys_in_words(actions, command)]
            for command in self._commands
        }

        def rank(command: Command) -> tuple[bool, ...]:
            title, keys = command.title.casefold(), [native(key).casefold() for key in actions.keys(command.id)]
            typed = query.casefold()
            is_whole = title.rstrip("…") == typed
            return typed not in keys, not is_whole, not title.startswith(typed), not holds_words(title, query)

        self.rows.clear()
        self.shown = sorted((each for each in self._commands if holds_words(" ".join(texts[each.id]), query)), key=rank)
        self.lines = [QTreeWidgetItem(self.rows, texts[command.id]) for command in self.shown]
        for line in self.lines:
            line.setForeground(MENU, QColor(self._theme.colours.muted))
        self.no_match.setVisible(not self.shown)
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))
