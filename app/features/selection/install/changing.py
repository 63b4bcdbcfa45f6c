"""Adds the commands that delete, fill, tile and restate the selected cells."""

import random
from functools import partial

from app.features.selection import states
from app.features.selection.random_fill import FillSettings, RandomFillDialog
from app.features.selection.tiling import Repetition, TilingDialog
from app.model import selecting
from app.model.scene import Edit
from app.runtime.document import Document
from app.runtime.notices import Level
from app.shell.actions import Command, Section
from app.shell.workbench import Workbench
from app.text import translate
from engine.soups.random_fill import SEEDS


def install(bench: Workbench) -> None:
    _add_changing(bench)
    _add_random_fill(bench)
    _add_tiling(bench)
    _add_states(bench)


def _apply(bench: Workbench, title: str, edit: Edit) -> None:
    bench.document.edit(title, edit)


def _add_changing(bench: Workbench) -> None:
    def add(section: Section, name: str, title: str, edit: Edit, *keys: str) -> None:
        run = partial(_apply, bench, title, edit)
        section.add(f"select.{name}", title, run, *keys, enabled=bench.tools.has_selection)

    deleting = bench.actions.section("edit", 40)
    advancing, filling = bench.actions.section("select.time", 30), bench.actions.section("select.fill", 10)
    add(deleting, "delete", translate("Commands", "Delete the selected cells"), selecting.delete, "Del", "Backspace")
    title = translate("Commands", "Delete all but the selection")
    add(deleting, "clear_outside", title, selecting.clear_outside, "Shift+Del")
    title = translate("Commands", "Advance all but the selection")
    add(advancing, "advance_outside", title, selecting.advance_outside, "Shift+Space")
    add(filling, "invert", translate("Commands", "Swap live and dead cells"), selecting.invert)


def _add_random_fill(bench: Workbench) -> None:
    last = FillSettings(random.randrange(SEEDS))

    def fill(document: Document, settings: FillSettings) -> None:
        nonlocal last
        last, soup = settings, settings.soup(document.camera.lattice)
        name = translate("Undo", "Random fill, {percent}% from seed {seed}").format(
            percent=soup.percent, seed=soup.seed
        )
        document.edit(name, selecting.fill_at_random(soup, document.camera.lattice))
        bench.notices.show(name, Level.INFO)

    def ask() -> None:
        RandomFillDialog(bench.window, last, bench.document.camera.lattice, partial(fill, bench.document)).open()

    def fill_anew() -> None:
        fill(bench.document, last._replace(seed=random.randrange(SEEDS)))

    add = partial(bench.actions.section("select.fill").add, enabled=bench.tools.has_selection)
    add("select.random", translate("Commands", "Random fill"), fill_anew, "Ctrl+5")
    add("select.random_options", translate("Commands", "Random fill with options…"), ask, "Ctrl+6")


def _add_tiling(bench: Workbench) -> None:
    last = Repetition()

    def tile(document: Document, repetition: Repetition) -> None:
        nonlocal last
        last = repetition
        document.edit(translate("Undo", "Repeat the selection"), repetition.apply)

    def ask() -> None:
        TilingDialog(bench.window, last, partial(tile, bench.document)).open()

    title = translate("Commands", "Repeat in rows and columns…")
    bench.actions.add(Command("select.tile", title, ask, "select.fill", 20, enabled=bench.tools.has_selection))


def _add_states(bench: Workbench) -> None:
    def ask() -> None:
        def replace_state(old: int, new: int) -> None:
            document.edit(translate("States", "Replace a state"), states.replace_state(old, new))

        document, appearance = bench.document, bench.canvas.appearances.current
        states.ReplaceStateDialog(bench.window, document.rule, appearance, bench.tools.state, replace_state).open()

    for name, title, edit in (
        ("mark", translate("Commands", "Mark the live cells"), states.mark),
        ("unmark", translate("Commands", "Remove the marks"), states.unmark),
        ("clear_trails", translate("Commands", "Clear the trails"), states.clear_trails),
    ):
        bench.actions.add(Command(f"states.{name}", title, partial(_apply, bench, title, edit), "select.states"))
    title = translate("Commands", "Replace a state…")
    bench.actions.add(
        Command("states.replace", title, ask, "select.states", enabled=lambda: bench.document.rule.states > 2)
    )
