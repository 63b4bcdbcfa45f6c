"""Runs any command by a few letters of its name, or of another word for it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFrame, QGraphicsDropShadowEffect, QWidget

from app.shell.actions import Actions
from app.shell.command_table import CommandTable
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.layouts import column
from app.widgets.theme import Theme

WIDTH = 680
TOP = 64  # pixels above the card
SPARE = 16  # pixels at least beside it and below it
MOST_ROWS = 11


class CommandFinder(QDialog):
    """Lies over the window, as a card on a veil. Esc closes it, and so does a click on the veil."""

    def __init__(self, window: QWidget, actions: Actions, theme: Theme) -> None:
        super().__init__(window)
        self._window = window
        self._actions = actions
        self._had_focus = window.focusWidget()
        self.setWindowFlags(Qt.WindowType.Widget)  # a window of its own could have no round corners on some desktops
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("veil")
        self.setAccessibleName(translate("CommandFinder", "Find a command"))
        actions.menu("scripts").aboutToShow.emit()  # which lists the scripts that are on disk now
        commands = [command for command in actions.in_menu_order() if command.id != "help.finder"]
        self.table = CommandTable(actions, theme, commands, to_run=True)
        self.table.search.setPlaceholderText(translate("CommandFinder", "What do you want to do? Try “gif” or “speed”"))
        self.table.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.rows.setMinimumHeight(1)
        self.footer = plain_label(quiet=True)
        self.card = QFrame(self)
        self.card.setObjectName("finder")
        self.card.setLayout(column(self.table, self.footer, grows=self.table, margin=8))
        self.card.setGraphicsEffect(
            QGraphicsDropShadowEffect(self.card, blurRadius=36, xOffset=0, yOffset=8, color=QColor(0, 0, 0, 90))
        )
        self.table.search.returnPressed.connect(self._run)
        self.table.rows.clicked.connect(self._run)
        self.table.rows.currentItemChanged.connect(self._explain)
        self.table.filled.connect(self._lay_out)
        window.installEventFilter(self)
        self.table.search.installEventFilter(self)
        self._explain()

    def showEvent(self, event: QShowEvent) -> None:
        self._lay_out()
        self.raise_()
        self.table.search.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        # A command that has just taken the focus, by its key, keeps it.
        if self._had_focus and self._window.focusWidget() is self.table.search:
            self._had_focus.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window and event.type() == QEvent.Type.Resize:
            self._lay_out()
        elif event.type() == QEvent.Type.FocusOut and self._window.focusWidget() is not self.table.search:
            QTimer.singleShot(0, self, self.reject)  # once the focus has arrived where it is going
        return False

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return True  # Tab would go to what is under the veil

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.card.geometry().contains(event.position().toPoint()):
            self.reject()

    def _lay_out(self) -> None:
        """Covers the window, and makes the card as tall as what was found."""
        self.setGeometry(self._window.rect())
        rows = self.table.rows
        row_height = max(rows.sizeHintForRow(0), 2 * self.fontMetrics().height())
        around = self.card.sizeHint().height() - rows.sizeHint().height()
        fitting = (self.height() - TOP - SPARE - around) // row_height
        count = max(1, min(len(self.table.shown), MOST_ROWS, fitting))
        width = min(WIDTH, self.width() - 2 * SPARE)
        self.card.setGeometry((self.width() - width) // 2, TOP, width, around + count * row_height)

    def _explain(self) -> None:
        command = self.table.chosen
        if command and not self._actions.is_available(command):
            self.footer.setText(
                translate("CommandFinder", "“{title}” cannot be used just now.").format(title=command.title)
            )
        else:
            self.footer.setText(translate("CommandFinder", "↑ ↓ to choose  ·  Enter to run  ·  Esc to close"))

    def _run(self) -> None:
        if (command := self.table.chosen) and self._actions.is_available(command):
            self.accept()
            self._actions.trigger(command.id)
