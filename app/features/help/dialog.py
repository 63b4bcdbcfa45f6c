"""Holds the built-in help: its guides, and the sheet of keys."""

from __future__ import annotations

import html
from collections import defaultdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from app.features.help import guides
from app.shell.actions import Actions, Command, native
from app.text import translate, with_native_keys
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column
from app.widgets.theme import Colours, Theme

FIRST_STEPS, FURTHER, GOLLY, KEYS = range(4)
GUIDES = {FIRST_STEPS: guides.first_steps, FURTHER: guides.going_further, GOLLY: guides.coming_from_golly}
SHEET_COLUMNS = 2


def page_titles() -> tuple[str, ...]:
    return (
        translate("Help", "First steps"),
        translate("Help", "Going further"),
        translate("Help", "Coming from Golly"),
        translate("Help", "Keys"),
    )


class HelpDialog(ButtonDialog):
    """Shows the help. It is not modal, so that its steps can be followed while it is open."""

    def __init__(self, parent: QWidget, actions: Actions, theme: Theme) -> None:
        super().__init__(parent, translate("Help", "Glidery help"), Button.Close)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it is shown again as it was left
        self._actions = actions
        self._theme = theme
        self.pages = QTabWidget()
        titles = page_titles()
        self.texts = [QTextBrowser(openLinks=False) for _ in titles]
        for text, title in zip(self.texts, titles, strict=True):
            text.setAccessibleName(title)
            text.document().setDocumentMargin(14)
            self.pages.addTab(text, title)
        self.setLayout(column(self.pages, self.buttons))
        self.resize(800, 620)
        actions.keys_changed.connect(self._write)
        theme.changed.connect(self._write)
        self._write()

    def show_page(self, page: int) -> None:
        self.pages.setCurrentIndex(page)
        self.bring_up(self.texts[page])

    def _write(self) -> None:
        colours = self._theme.colours
        for page, topics in GUIDES.items():
            self.texts[page].setHtml(guides.as_html(topics(), self._actions))
        self.texts[KEYS].setHtml(_sheet(self._actions, colours))


def _sheet(actions: Actions, colours: Colours) -> str:
    groups: defaultdict[str, list[Command]] = defaultdict(list)
    for command in sorted(actions.in_menu_order(), key=lambda each: each.menu not in ("run", "tools", "view")):
        if actions.keys(command.id):
            groups[actions.menu_path(command.menu)].append(command)
    columns, lengths = [""] * SHEET_COLUMNS, [0] * SHEET_COLUMNS
    for title, commands in groups.items():
        rows = "".join(
            f"<tr><td>{html.escape(command.title)}</td><td align='right'>"
            f"{' '.join(_key_cap(key, colours) for key in actions.keys(command.id))}</td></tr>"
            for command in commands
        )
        shortest = lengths.index(min(lengths))
        columns[shortest] += f"<h4>{html.escape(title)}</h4><table width='100%' cellpadding='2'>{rows}</table>"
        lengths[shortest] += len(commands) + 2
    note = with_native_keys(
        translate(
            "Help", "Keys without Ctrl do not act while you type text. You can change any key in the preferences."
        )
    )
    cells = "".join(f"<td width='{100 // SHEET_COLUMNS}%'>{each}</td>" for each in columns)
    return f"<p>{html.escape(note)}</p><table width='100%' cellpadding='8'><tr>{cells}</tr></table>"


def _key_cap(key: str, colours: Colours) -> str:
    return f"<span style='background-color: {colours.chosen}; white-space: pre'> {html.escape(native(key))} </span>"
