"""Adds cut, copy and paste, and the commands of a floating paste."""

from functools import partial

from PySide6.QtWidgets import QSpinBox

from app.features.clipboard.clipboard import Clipboard
from app.features.clipboard.exact import ExactPaste
from app.model import numbers, wording
from app.model.ghost import PasteMode
from app.model.nudges import nudges
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.elided import ElidedComboBox
from app.widgets.form_dialog import Entry, EntryDialog
from app.widgets.option_group import labelled
from engine.geometry import Cell

FURTHEST_OUTLOOK = 1_000_000


def install(bench: Workbench) -> None:
    clipboard = Clipboard(bench.paste, bench.files, bench.mailbox, bench.preparation)
    plain, special = bench.actions.section("edit", 10), bench.actions.section("edit", 15)
    plain.add("edit.cut", translate("Commands", "Cut"), clipboard.cut, "Ctrl+X", enabled=bench.tools.has_selection)
    plain.add("edit.copy", translate("Commands", "Copy"), clipboard.copy, "Ctrl+C")
    plain.add("edit.paste", translate("Commands", "Paste"), clipboard.paste, "Ctrl+V")
    special.add("edit.copy_forum", translate("Commands", "Copy for a forum"), clipboard.copy_for_forum)
    _add_exact_pasting(bench, ExactPaste(clipboard, bench.paste, bench.mailbox))
    _add_paste_commands(bench)
    _add_paste_options(bench)
    _add_outlook(bench)


def _add_exact_pasting(bench: Workbench, exact: ExactPaste) -> None:
    last_offset = ""

    def read_offset(text: str) -> Entry[Cell]:
        if offset := numbers.place(text):
            message = translate("Paste", "It lands {offset} from where it was copied.")
            return Entry(offset, message.format(offset=wording.place(*offset)))
        return Entry(None, translate("GoTo", "Two numbers, such as -120 45, or 1e9 2^40."))

    def ask_for_offset() -> None:
        def paste(offset: Cell) -> None:
            nonlocal last_offset
            last_offset = dialog.field.text()
            exact.at_offset(document, offset)

        title, label = translate("Undo", "Paste at an offset"), translate("Moving", "Right and down")
        document, dialog = bench.document, EntryDialog(bench.window, title, label, last_offset, read_offset)
        dialog.ask(paste)

    bench.actions.add_submenu("edit.exactly", translate("Menus", "Paste exactly"), "edit", 10)
    add = bench.actions.section("edit.exactly").add
    add("edit.paste_in_place", translate("Commands", "Paste in place"), exact.in_place, "Ctrl+Shift+V")
    title = translate("Commands", "Paste to the selection")
    add("edit.paste_to_selection", title, exact.to_selection, "Shift+V", enabled=bench.tools.has_selection)
    add("edit.paste_at_offset", translate("Commands", "Paste at an offset…"), ask_for_offset)


def _add_paste_commands(bench: Workbench) -> None:
    paste = bench.paste

    def next_mode() -> None:
        modes = list(PasteMode)
        paste.set_mode(modes[(modes.index(paste.mode) + 1) % len(modes)])

    def is_mode(mode: PasteMode) -> bool:
        return paste.mode is mode

    def stamp() -> None:
        (paste.one_more.run if paste.one_more.is_offered() else paste.stamp)()

    def can_stamp() -> bool:
        return paste.floating or paste.one_more.is_offered()

    floating = partial(Command, menu="edit.floating", enabled=lambda: paste.floating, priority=1)
    bench.actions.add_submenu("edit.floating", translate("Commands", "While pasting"), "edit", 10)
    stamp_title = translate("Commands", "Place a copy and keep pasting")
    bench.actions.add(
        floating("paste.place", translate("Commands", "Place the paste"), paste.place, keys=("Return",), icon="check"),
        floating("paste.stamp", stamp_title, stamp, keys=("D",), enabled=can_stamp),
        floating("paste.drop", translate("Commands", "Cancel the paste"), paste.cancel, keys=("Esc",), icon="close"),
        floating("paste.mode", translate("Commands", "Next paste mode"), next_mode, section=20, keys=("Shift+M",)),
    )
    for key, (dx, dy), title in nudges():
        bench.actions.add(
            floating(f"paste.{key.lower()}", title, partial(paste.stride, dx, dy), section=10, keys=(key,))
        )
    for mode in PasteMode:
        name, choose = f"paste.{mode.name.lower()}", partial(paste.set_mode, mode)
        bench.actions.add(Command(name, mode.title(), choose, "edit.floating", 20, checked=partial(is_mode, mode)))


def _add_paste_options(bench: Workbench) -> None:
    paste, modes = bench.paste, list(PasteMode)

    mode = ElidedComboBox()
    mode.setAccessibleName(translate("Paste", "Paste mode"))
    mode.addItems([each.title() for each in modes])
    mode.activated.connect(lambda index: paste.set_mode(modes[index]))
    bench.tools.changed.connect(lambda: mode.setCurrentIndex(modes.index(paste.mode)))
    names = ("flip_across", "flip_down", "rotate_left", "rotate_right", "rewind", "advance")
    button = bench.actions.button
    turns = [button(f"select.{name}") for name in names]
    controls = [mode, *turns, button("paste.place"), button("paste.drop")]
    bench.options.add_option("paste", labelled("", *controls))


def _add_outlook(bench: Workbench) -> None:
    def toggle() -> None:
        outlook.set(not outlook.shown, outlook.generations)

    outlook, title = bench.tools.outlook, translate("Commands", "Preview the future")
    previews = bench.actions.section("view.show", 30)
    previews.add("paste.outlook", title, toggle, "P", icon="future", checked=lambda: outlook.shown)
    generations = QSpinBox(minimum=1, maximum=FURTHEST_OUTLOOK, value=outlook.generations)
    generations.setAccessibleName(translate("Paste", "Generations to look ahead"))
    generations.valueChanged.connect(lambda count: outlook.set(outlook.shown, count))
    button = labelled("", bench.actions.button("paste.outlook"))
    bench.options.add_option("outlook", button, lambda: outlook.shown or bench.paste.floating)
    bench.options.add_option("outlook_generations", labelled("", generations), lambda: outlook.shown)
