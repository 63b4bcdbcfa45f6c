"""Holds the preferences' page of keys."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QKeySequenceEdit, QLineEdit, QPushButton, QWidget

from app.features.preferences.keys import KeyMap
from app.shell.actions import Actions, Command, native
from app.shell.command_table import KEYS, TITLE, CommandTable
from app.text import translate, with_native_keys
from app.widgets.bar import plain_label, show_message
from app.widgets.layouts import column, row
from app.widgets.theme import Theme


class KeyEditor(QWidget):
    def __init__(self, actions: Actions, key_map: KeyMap, theme: Theme) -> None:
        super().__init__()
        self._actions = actions
        self._map = key_map
        self._theme = theme
        self.table = CommandTable(actions, theme, actions.in_menu_order())
        self.new_key = QKeySequenceEdit(maximumSequenceLength=1)
        self.new_key.setAccessibleName(translate("Keys", "Press the new key here"))
        self.message = plain_label(wraps=True)
        self.give = QPushButton(autoDefault=False)
        self.clear = QPushButton(translate("Keys", "Remove the keys"), autoDefault=False)
        self.restore = QPushButton(translate("Keys", "Reset"), autoDefault=False)
        self.restore_all = QPushButton(translate("Keys", "Reset all"), autoDefault=False)
        controls = row(self.new_key, self.give, self.clear, self.restore, self.restore_all, grows=self.new_key)
        self.setLayout(column(self.table, controls, self.message, grows=self.table, margin=0))
        self.setContentsMargins(0, 12, 0, 0)
        self.give.clicked.connect(self._give)
        self.clear.clicked.connect(lambda: key_map.clear(self.table.chosen) if self.table.chosen else None)
        self.restore.clicked.connect(lambda: key_map.restore([self.table.chosen]) if self.table.chosen else None)
        self.restore_all.clicked.connect(lambda: key_map.restore(actions))
        self.new_key.keySequenceChanged.connect(self._explain)
        self.table.rows.currentItemChanged.connect(self._explain)
        self.table.rows.doubleClicked.connect(lambda: self.new_key.setFocus())
        self.table.filled.connect(self._mark)
        actions.keys_changed.connect(self._mark)
        self._mark()

    def _give(self) -> None:
        if self.table.chosen:
            self._map.give(self.table.chosen, self.new_key.keySequence().toString())
            self.new_key.clear()

    def _mark(self) -> None:
        conflicts = self._map.conflicts()
        for command, line in zip(self.table.shown, self.table.lines, strict=True):
            is_contested = command.id in conflicts
            self.table.show_keys(line, command, "⚠ " if is_contested else "")
            for place in (TITLE, KEYS):
                line.setData(
                    place,
                    Qt.ItemDataRole.ForegroundRole,
                    QBrush(QColor(self._theme.colours.danger)) if is_contested else None,
                )
        self._explain()

    def _explain(self) -> None:
        command, key = self.table.chosen, self.new_key.keySequence().toString()
        rivals: list[Command] = []
        if command:
            rivals = self._map.rivals(command, key) if key else self._map.conflicts().get(command.id, [])
        names = ", ".join(f"“{rival.title}”" for rival in rivals)
        if rivals and key:
            text = translate("Keys", "{key} is already the key of {commands}.").format(key=native(key), commands=names)
        elif rivals:
            text = translate("Keys", "It shares a key with {commands}, and only one can have it.").format(
                commands=names
            )
        else:
            text = with_native_keys(
                translate(
                    "Keys",
                    "Choose a command, and press its new key. Keys without Ctrl or Alt do not act in text.",
                )
            )
        self.message.setProperty("quiet", not rivals)
        show_message(self.message, text, is_error=bool(rivals))
        self.give.setText(translate("Keys", "Reassign the key") if rivals and key else translate("Keys", "Add the key"))
        self.give.setEnabled(bool(command and key))
        self.clear.setEnabled(bool(command and self._actions.keys(command.id)))
        self.restore.setEnabled(bool(command and self._actions.keys(command.id) != command.keys))
        for field in self.new_key.findChildren(QLineEdit):
            field.setPlaceholderText(self.new_key.accessibleName())
