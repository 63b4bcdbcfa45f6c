"""Holds the built-in help: its guides, the rules of Life, and the sheet of keys."""

from __future__ import annotations

import html
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget, QTextBrowser, QWidget

from app.features.help import guides
from app.shell.actions import Actions, Command, native
from app.text import translate, with_native_keys
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column
from app.widgets.theme import Colours, Theme
from engine.rules import LIFE

FIRST_STEPS, RULES, FURTHER, GOLLY, KEYS = range(5)
GUIDES = {FIRST_STEPS: guides.first_steps, FURTHER: guides.going_further, GOLLY: guides.coming_from_golly}
CELL_PIXELS = 16
SHEET_COLUMNS = 3


def page_titles() -> tuple[str, ...]:
    return (
        translate("Help", "First steps"),
        translate("Help", "The rules of Life"),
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
            text.setFrameShape(QFrame.Shape.NoFrame)
            text.document().setDocumentMargin(14)
            self.pages.addTab(text, title)
        self.setLayout(column(self.pages, self.buttons))
        self.resize(960, 620)
        actions.keys_changed.connect(self._write)
        theme.changed.connect(self._write)
        self._write()

    def show_page(self, page: int) -> None:
        self.pages.setCurrentIndex(page)
        self.show()
        self.raise_()
        self.activateWindow()
        self.texts[page].setFocus(Qt.FocusReason.OtherFocusReason)

    def _write(self) -> None:
        colours = self._theme.colours
        for page, topics in GUIDES.items():
            self.texts[page].setHtml(guides.as_html(topics(), self._actions))
        self.texts[RULES].setHtml(_rules(colours))
        self.texts[KEYS].setHtml(_sheet(self._actions, colours))


def _rules(colours: Colours) -> str:
    cases = (
        ("O..|..O|.O.", translate("Help", "Birth: a dead cell with exactly three live neighbours comes to life.")),
        ("O..|.OO|...", translate("Help", "Survival: a live cell with two or three live neighbours stays alive.")),
        ("...|.OO|...", translate("Help", "Loneliness: a live cell with fewer than two live neighbours dies.")),
        ("O.O|.OO|O..", translate("Help", "Crowding: a live cell with more than three live neighbours dies.")),
    )
    rows = []
    for picture, text in cases:
        cells = [mark == "O" for mark in picture.replace("|", "")]
        lives = LIFE.transition.next_state(cells[4], cells[:4] + cells[5:], generation=0)
        after = [*cells[:4], bool(lives), *cells[5:]]
        parts = _grid(cells, colours), "→", _grid(after, colours), html.escape(text)
        rows.append("<tr>" + "".join(f"<td valign='middle'>{part}</td>" for part in parts) + "</tr>")
    before = translate(
        "Help",
        "Life is played on an endless grid of cells, each alive or dead. Every cell has eight neighbours. "
        "All cells change at once, and each such change is one generation. Watch the middle cell:",
    )
    afterwards = translate(
        "Help",
        "That is all, and it is written B3/S23: born with 3, survives with 2 or 3. Out of it come still lifes that "
        "never change, oscillators that repeat, spaceships that travel, and guns that make spaceships for ever. "
        "Click the rule in the status line to try others.",
    )
    return (
        f"<p>{html.escape(before)}</p><table cellspacing='10'>{''.join(rows)}</table><p>{html.escape(afterwards)}</p>"
    )


def _grid(cells: Sequence[bool], colours: Colours) -> str:
    def square(index: int) -> str:
        colour = (colours.accent if index == 4 else colours.muted) if cells[index] else colours.base
        return f"<td bgcolor='{colour}' width='{CELL_PIXELS}' style='line-height: {CELL_PIXELS}px'>&nbsp;</td>"

    rows = "".join(f"<tr>{''.join(map(square, range(start, start + 3)))}</tr>" for start in (0, 3, 6))
    return f"<table bgcolor='{colours.border}' cellspacing='1' cellpadding='0'>{rows}</table>"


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
        translate("Help", "Keys without Ctrl act while the canvas has the focus. Change any in the preferences.")
    )
    cells = "".join(f"<td width='{100 // SHEET_COLUMNS}%'>{each}</td>" for each in columns)
    return f"<p>{html.escape(note)}</p><table width='100%' cellpadding='8'><tr>{cells}</tr></table>"


def _key_cap(key: str, colours: Colours) -> str:
    return f"<span style='background-color: {colours.chosen}; white-space: pre'> {html.escape(native(key))} </span>"
