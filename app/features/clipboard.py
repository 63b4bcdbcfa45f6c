"""Cut, copy and paste as pattern text, and the commands of a floating paste."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QSpinBox

from app.actions import Command
from app.features.rules import another_rule_offers
from app.features.selecting import arrows, has_selection
from app.model import selecting
from app.model.ghost import Ghost, PasteMode
from app.model.notices import Level
from app.model.scene import Scene
from app.panels.brush_options import labelled
from app.simulation.jobs import Job
from app.text import translate
from app.workbench import Workbench
from engine.formats import Loaded, clipboard_text, read_text
from engine.rules import Rule
from engine.state import State

FURTHEST_OUTLOOK = 1_000_000


class Clipboard:
    """Its own copy is pasted from memory, which is quick and keeps the selection's empty margins."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._copied: Future[Scene] | None = None
        self._text: str | None = None
        self._job: Job | None = None

    def copy(self) -> None:
        bench = self._bench

        def done(text: str) -> None:
            if self._copied is scene:
                self._text = text
                QGuiApplication.clipboard().setText(text)

        def failed(error: Exception) -> None:
            self._copied = None
            bench.notices.report(error, translate("Clipboard", "Could not copy."))

        scene = self._copied = bench.document.read()
        self._text = None
        title = translate("Clipboard", "Copying…")
        self._job = bench.jobs.start(title, lambda _: _text(scene.result()), done, failed)

    def cut(self) -> None:
        self.copy()
        self._bench.document.edit(translate("Undo", "Cut"), selecting.delete)

    def paste(self) -> None:
        text, scene = QGuiApplication.clipboard().text(), self._copied
        if scene and (text == self._text or self._job in self._bench.jobs.running):
            self._bench.paste.float_ghost(lambda: _ghost(scene.result()))
        elif self._has(text):
            self._bench.paste.float_state(lambda: self._warned(read_text(text)))

    def open(self) -> None:
        text = QGuiApplication.clipboard().text()
        if self._has(text):
            self._open(text)

    def _open(self, text: str, rule: Rule | None = None) -> None:
        bench = self._bench

        def refuse(error: Exception) -> None:
            offers = another_rule_offers(bench, error, partial(self._open, text))
            bench.notices.report(error, translate("Clipboard", "Could not open the clipboard."), offers)

        bench.jobs.start(
            translate("Clipboard", "Opening the clipboard…"),
            lambda _: self._warned(read_text(text, rule)),
            lambda state: bench.documents.open(state, translate("Clipboard", "Clipboard")),
            refuse,
        )

    def _has(self, text: str) -> bool:
        if not text.strip():
            self._bench.notices.show(translate("Clipboard", "There is no text on the clipboard."))
        return bool(text.strip())

    def _warned(self, loaded: Loaded) -> State:
        if loaded.warnings:
            self._bench.mailbox.post(self._bench.notices.show, "; ".join(loaded.warnings), Level.WARNING)
        return loaded.state


def portable_selection(scene: Scene) -> State:
    """Without position or generation, which other programs would take up."""
    cells = scene.selected
    corner = cells.bounds[:2] if cells.bounds and not scene.state.rule.topology.bounded else (0, 0)
    return replace(scene.state, pattern=cells.translated(-corner[0], -corner[1]), generation=0, comments=())


def _text(scene: Scene) -> str:
    text = clipboard_text(portable_selection(scene))
    return text if scene.state.rule.topology.bounded else text.removeprefix("#CXRLE Pos=0,0\n")


def _ghost(scene: Scene) -> Ghost:
    return Ghost.of(replace(scene.state, pattern=scene.selected), scene.selection.rect if scene.selection else None)


def install(bench: Workbench) -> None:
    clipboard, selected = Clipboard(bench), partial(has_selection, bench)
    bench.actions.add(
        Command("edit.cut", translate("Commands", "Cut"), clipboard.cut, "edit", 10, ("Ctrl+X",), enabled=selected),
        Command("edit.copy", translate("Commands", "Copy"), clipboard.copy, "edit", 10, ("Ctrl+C",)),
        Command("edit.paste", translate("Commands", "Paste"), clipboard.paste, "edit", 10, ("Ctrl+V",)),
        Command(
            "file.clipboard", translate("Commands", "Open the clipboard"), clipboard.open, "file", 10, ("Ctrl+Shift+O",)
        ),
    )
    _add_paste_commands(bench)
    _add_paste_options(bench)


def _add_paste_commands(bench: Workbench) -> None:
    paste = bench.paste

    def toggle_outlook() -> None:
        paste.outlook.shown = not paste.outlook.shown
        paste.outlook.clear()
        bench.canvas.update()

    def next_mode() -> None:
        modes = list(PasteMode)
        paste.set_mode(modes[(modes.index(paste.mode) + 1) % len(modes)])

    def is_mode(mode: PasteMode) -> bool:
        return paste.mode is mode

    floating = partial(Command, menu="edit.floating", enabled=lambda: paste.floating, priority=1)
    bench.actions.add_submenu("edit.floating", translate("Commands", "Floating paste"), "edit", 10)
    bench.actions.add(
        floating("paste.place", translate("Commands", "Place the paste"), paste.place, keys=("Return",), icon="check"),
        floating("paste.stamp", translate("Commands", "Place a copy and go on"), paste.stamp, keys=("D",)),
        floating("paste.drop", translate("Commands", "Drop the paste"), paste.cancel, keys=("Esc",), icon="close"),
        floating(
            "paste.outlook",
            translate("Commands", "Show what it leads to"),
            toggle_outlook,
            keys=("P",),
            icon="future",
            checked=lambda: paste.outlook.shown,
        ),
        floating("paste.mode", translate("Commands", "Next paste mode"), next_mode, section=20, keys=("Shift+M",)),
    )
    for key, (dx, dy), title in arrows():
        bench.actions.add(
            floating(f"paste.{key.lower()}", title, partial(paste.nudge, dx, dy), section=10, keys=(key,))
        )
    for mode in PasteMode:
        name, choose = f"paste.{mode.name.lower()}", partial(paste.set_mode, mode)
        bench.actions.add(Command(name, mode.title(), choose, "edit.floating", 20, checked=partial(is_mode, mode)))


def _add_paste_options(bench: Workbench) -> None:
    paste, modes = bench.paste, list(PasteMode)

    def set_generations(generations: int) -> None:
        paste.outlook.generations = generations
        paste.outlook.clear()
        bench.canvas.update()

    mode = QComboBox()
    mode.setAccessibleName(translate("Paste", "Paste mode"))
    mode.addItems([each.title() for each in modes])
    mode.activated.connect(lambda index: paste.set_mode(modes[index]))
    bench.tools.changed.connect(lambda: mode.setCurrentIndex(modes.index(paste.mode)))
    generations = QSpinBox(minimum=1, maximum=FURTHEST_OUTLOOK, value=paste.outlook.generations)
    generations.setAccessibleName(translate("Paste", "Generations to look ahead"))
    generations.valueChanged.connect(set_generations)
    names = ("flip_across", "flip_down", "rotate_left", "rotate_right", "rewind", "advance")
    button = bench.actions.button
    turns = [button(f"select.{name}") for name in names]
    controls = [mode, *turns, button("paste.outlook"), generations, button("paste.place"), button("paste.drop")]
    bench.options.add_option("paste", labelled("", *controls))
