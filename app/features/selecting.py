"""The selecting tools, and the commands for what is selected. Those that turn or advance it serve a paste too."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.actions import Command
from app.dialogs.random_fill import RandomFillDialog
from app.model import edits, selecting, symmetry
from app.model.edits import Cell
from app.model.notices import Level
from app.model.scene import Edit
from app.model.soup import SEEDS, Soup
from app.panels.brush_options import labelled
from app.text import translate
from app.tools.select import Lasso, Select, SelectionLayer
from app.workbench import Workbench


def has_selection(bench: Workbench) -> bool:
    """Or may be about to have one: keys can come faster than frames."""
    return bench.document.selection is not None or not bench.document.up_to_date


def arrows() -> list[tuple[str, Cell, str]]:
    return [
        ("Left", (-1, 0), translate("Commands", "Nudge left")),
        ("Right", (1, 0), translate("Commands", "Nudge right")),
        ("Up", (0, -1), translate("Commands", "Nudge up")),
        ("Down", (0, 1), translate("Commands", "Nudge down")),
    ]


def install(bench: Workbench) -> None:
    carrier = selecting.Carrier()
    bench.tool_strip.add_tools(Select(bench.tools, carrier), Lasso(bench.tools, carrier))
    bench.tool_strip.add_tools(bench.tools.pan)
    bench.canvas.add_overlay(SelectionLayer(bench.tools))
    _add_choosing(bench)
    _add_carrying(bench, carrier)
    _add_changing(bench)
    _add_random_fill(bench)
    names = ("flip_across", "flip_down", "rotate_left", "rotate_right")
    bench.options.add_option("selection", labelled("", *(bench.actions.button(f"select.{name}") for name in names)))


def _add_choosing(bench: Workbench) -> None:
    def fit() -> None:
        def fit_now() -> None:
            if document.selection:
                document.look(document.camera.fitted(document.selection.rect))

        document = bench.document
        document.when_applied(fit_now)

    def select_all() -> None:
        bench.document.reselect(selecting.select_all)

    def shrink() -> None:
        bench.document.reselect(selecting.shrunk)

    selected = partial(Command, menu="select", enabled=partial(has_selection, bench))
    bench.actions.add(
        Command("select.all", translate("Commands", "Select all"), select_all, "select", keys=("Ctrl+A",)),
        selected(
            "select.none", translate("Commands", "Deselect"), lambda: bench.document.select(None), keys=("Ctrl+K",)
        ),
        selected("select.shrink", translate("Commands", "Shrink to its cells"), shrink, keys=("S",)),
        selected(
            "view.fit_selection",
            translate("Commands", "Fit the selection"),
            fit,
            menu="view",
            section=10,
            keys=("Shift+F",),
        ),
    )


def _add_carrying(bench: Workbench, carrier: selecting.Carrier) -> None:
    paste = bench.paste

    def add(name: str, title: str, key: str, edit: Edit, on_paste: Callable[[], object], icon: str | None) -> None:
        bench.actions.add(
            Command(
                f"select.{name}",
                title,
                lambda: on_paste() if paste.floating else bench.document.edit(title, edit),
                "select" if icon else "select.nudge",
                20 if name in ("advance", "rewind") else 10,
                (key,),
                icon,
                lambda: paste.floating or has_selection(bench),
            )
        )

    for name, title, key, turn in (
        ("flip_across", translate("Commands", "Flip left and right"), "X", symmetry.FLIP_ACROSS),
        ("flip_down", translate("Commands", "Flip top and bottom"), "Y", symmetry.FLIP_DOWN),
        ("rotate_right", translate("Commands", "Rotate clockwise"), ">", symmetry.CLOCKWISE),
        ("rotate_left", translate("Commands", "Rotate anticlockwise"), "<", symmetry.ANTICLOCKWISE),
    ):
        add(name, title, key, carrier.turn(turn), partial(paste.turn, turn), name)
    bench.actions.add_submenu("select.nudge", translate("Commands", "Nudge"), "select", 10)
    for key, step, title in arrows():
        add(key.lower(), title, f"Shift+{key}", carrier.move(*step), partial(paste.nudge, *step), None)
    advance, rewind = translate("Commands", "Advance by a generation"), translate("Commands", "Rewind by a generation")
    add("advance", advance, "E", carrier.evolve(edits.advanced), paste.advance, "step")
    add("rewind", rewind, "Shift+E", carrier.evolve(edits.rewound), paste.rewind, "step_back")


def _add_changing(bench: Workbench) -> None:
    def apply(title: str, edit: Edit) -> None:
        bench.document.edit(title, edit)

    for name, title, edit, menu, section, keys in (
        ("delete", translate("Commands", "Delete"), selecting.delete, "edit", 40, ("Del", "Backspace")),
        ("clear_outside", translate("Commands", "Clear outside"), selecting.clear_outside, "edit", 40, ("Shift+Del",)),
        (
            "advance_outside",
            translate("Commands", "Advance outside"),
            selecting.advance_outside,
            "select",
            20,
            ("Shift+Space",),
        ),
        ("invert", translate("Commands", "Invert the cells"), selecting.invert, "select", 30, ()),
    ):
        run, enabled = partial(apply, title, edit), partial(has_selection, bench)
        bench.actions.add(Command(f"select.{name}", title, run, menu, section, keys, enabled=enabled))


def _add_random_fill(bench: Workbench) -> None:
    last = Soup(seed=random.randrange(SEEDS))

    def fill(soup: Soup) -> None:
        nonlocal last
        last = soup
        name = translate("Undo", "Random fill, {percent}% from seed {seed}").format(
            percent=soup.percent, seed=soup.seed
        )
        bench.document.edit(name, selecting.fill_at_random(soup))
        bench.notices.show(name, Level.INFO)

    def ask() -> None:
        RandomFillDialog(bench.window, last, fill).open()

    def fill_anew() -> None:
        fill(replace(last, seed=random.randrange(SEEDS)))

    selected = partial(Command, menu="select", section=30, enabled=partial(has_selection, bench))
    bench.actions.add(
        selected("select.random", translate("Commands", "Random fill"), fill_anew, keys=("Ctrl+5",)),
        selected("select.random_options", translate("Commands", "Random fill with options…"), ask, keys=("Ctrl+6",)),
    )
