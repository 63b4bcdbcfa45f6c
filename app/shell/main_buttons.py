"""Holds the buttons at the right of the tabs, of which a newcomer's first few have a word beside their icon."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QToolButton

from app.shell.actions import Actions
from app.text import translate
from app.widgets.bar import Bar

ROOM_FOR_WORDS = 700  # the width of the row, below which the tabs need the room more
NARROWEST_ROW = 460  # with icons alone
GROUP_GAP = 10


class MainButtons(QObject):
    def __init__(self, row: Bar, actions: Actions) -> None:
        super().__init__(row)
        self._row = row
        self._worded: list[QToolButton] = []
        words = {
            "file.soup": translate("Buttons", "Random"),
            "edit.clear_all": translate("Buttons", "Clear"),
            "view.looks": translate("Buttons", "Looks"),
        }
        for group in (("file.soup", "edit.clear_all"), ("edit.undo", "edit.redo"), ("view.looks", "view.inspector")):
            row.box.addSpacing(GROUP_GAP)
            for command_id in group:
                button = actions.button(command_id, words.get(command_id))
                row.box.addWidget(button)
                if command_id in words:
                    self._worded.append(button)
        row.setMinimumWidth(NARROWEST_ROW)  # or the words would make the window grow for a dock
        row.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            styles, has_room = Qt.ToolButtonStyle, self._row.width() >= ROOM_FOR_WORDS
            for button in self._worded:
                button.setToolButtonStyle(styles.ToolButtonTextBesideIcon if has_room else styles.ToolButtonIconOnly)
        return False
