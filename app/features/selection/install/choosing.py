"""Adds the commands that choose what is selected, and the selection's right-click menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF

from app.canvas.painting import screen_rect
from app.features.selection import outline
from app.features.selection.selection_menu import pop_up_menu
from app.model import selecting
from app.model.nudges import nudges
from app.runtime.document import Document
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from engine.geometry import Cell


def install(bench: Workbench) -> None:
    _add_choosing(bench)
    _add_outlining(bench)
    _add_selection_menu(bench)


def _add_choosing(bench: Workbench) -> None:
    def fit() -> None:
        def fit_now() -> None:
            if document.selection:
                document.look(document.camera.fitted(document.selection.rect))

        document = bench.document
        document.when_applied(fit_now)

    def select_all() -> None:
        bench.document.reselect(selecting.select_all)

    def deselect() -> None:
        bench.document.select(None)

    def shrink() -> None:
        bench.document.reselect(selecting.shrunk)

    choosing, fitting = bench.actions.section("select"), bench.actions.section("view", 10)
    selected = bench.tools.has_selection
    choosing.add("select.all", translate("Commands", "Select all"), select_all, "Ctrl+A")
    choosing.add("select.none", translate("Commands", "Deselect"), deselect, "Ctrl+K", enabled=selected)
    title = translate("Commands", "Shrink to the live cells")
    choosing.add("select.shrink", title, shrink, "S", enabled=selected)
    fitting.add("view.fit_selection", translate("Commands", "Fit the selection"), fit, "Shift+F", enabled=selected)


def _add_outlining(bench: Workbench) -> None:
    def run(move: Callable[[Document, Cell], None], step: Cell) -> None:
        move(bench.document, step)

    command = partial(Command, enabled=lambda: not bench.paste.floating)
    moving = {
        "Left": translate("Commands", "Move the outline left"),
        "Right": translate("Commands", "Move the outline right"),
        "Up": translate("Commands", "Move the outline up"),
        "Down": translate("Commands", "Move the outline down"),
    }
    resizing = {
        "Left": translate("Commands", "Make the outline narrower"),
        "Right": translate("Commands", "Make the outline wider"),
        "Up": translate("Commands", "Make the outline shorter"),
        "Down": translate("Commands", "Make the outline taller"),
    }
    for name, section, titles, modifiers, move in (
        ("outline", 20, moving, "Ctrl", outline.move_outline),
        ("corner", 30, resizing, "Ctrl+Shift", outline.move_corner),
    ):
        for key, step, _ in nudges():
            command_id, keys = f"select.{name}_{key.lower()}", (f"{modifiers}+{key}",)
            bench.actions.add(command(command_id, titles[key], partial(run, move, step), "select.move", section, keys))


def _add_selection_menu(bench: Workbench) -> None:
    canvas = bench.canvas

    def pop_up_on_selection() -> None:
        if selection := bench.document.selection:
            seen = screen_rect(bench.document.camera, selection.rect).intersected(canvas.rect().toRectF())
            pop_up_menu(canvas, bench.actions, QPointF(canvas.rect().center()) if seen.isEmpty() else seen.center())

    bench.tools.menu_wanted.connect(partial(pop_up_menu, canvas, bench.actions))
    title, selected = translate("Commands", "Show the right-click menu"), bench.tools.has_selection
    bench.actions.add(
        Command("select.menu", title, pop_up_on_selection, "select", 90, ("Menu", "Shift+F10"), enabled=selected)
    )
    canvas.offer_on_selection(
        10, "edit.cut", "edit.copy", "edit.paste_to_selection", "edit.copy_forum", "select.delete"
    )
    turns = ("flip_across", "flip_down", "rotate_right", "rotate_left", "move_by")
    canvas.offer_on_selection(20, *(f"select.{name}" for name in turns))
    canvas.offer_on_selection(30, "select.shrink", "select.time", "select.fill")
    canvas.offer_on_selection(30, "select.states", when=lambda: bench.document.rule.states > 2)
