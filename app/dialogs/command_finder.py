"""Runs any command by a few letters of its name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from app.actions import Actions
from app.dialogs.command_table import CommandTable
from app.text import translate
from app.theme import Theme


class CommandFinder(QDialog):
    def __init__(self, parent: QWidget, actions: Actions, theme: Theme) -> None:
        super().__init__(parent)
        self._actions = actions
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("CommandFinder", "Find a command"))
        self.table = CommandTable(actions, theme, [command for command in actions.in_menu_order() if command.available])
        self.table.rows.setHeaderHidden(True)
        self.table.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.search.returnPressed.connect(self._run)
        self.table.rows.clicked.connect(self._run)
        QVBoxLayout(self).addWidget(self.table)
        self.resize(660, 400)

    def _run(self) -> None:
        if command := self.table.chosen:
            self.accept()
            self._actions.trigger(command.id)
