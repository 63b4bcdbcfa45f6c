"""Adds the commands that turn, move and advance the selected cells, or a floating paste if there is one."""

from collections.abc import Callable
from functools import partial

from app.features.selection.carrier import Carrier
from app.features.selection.typed_moves import TypedMoves
from app.model import phases
from app.model.nudges import nudges
from app.model.scene import Edit
from app.runtime.notices import Level
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.option_group import labelled
from engine.edits.turning import Turn


def install(bench: Workbench, carrier: Carrier) -> None:
    paste = bench.paste
    carrying = partial(
        Command, menu="select", section=10, enabled=lambda: paste.floating or bench.tools.has_selection()
    )

    def carry(title: str, edit: Edit, on_paste: Callable[[], object]) -> None:
        if paste.floating:
            on_paste()
        else:
            bench.document.edit(title, edit)

    def turn(title: str, which: Turn) -> None:
        rule = bench.document.rule
        # Hexagons that are drawn as squares turn as they look. Triangles cannot, since half are upside down.
        lattice = bench.document.camera.lattice if rule.lattice.is_uniform else rule.lattice
        symmetry = which.symmetry(lattice)
        carry(title, carrier.turn(lattice, symmetry), partial(paste.turn, lattice, symmetry))
        bench.jobs.start(None, lambda _: rule.transition.can_turn(symmetry), warn_unless)

    def move_in_time(title: str, edit: Edit, on_paste: Callable[[], object]) -> None:
        if bench.document.rule.beat > 1 and not paste.floating:
            text = translate("Tools", "In this rule odd and even generations differ, so a part moves by two at a time.")
            bench.notices.show(text, Level.INFO)
        carry(title, edit, on_paste)

    def warn_unless(is_the_same: bool) -> None:
        if not is_the_same:
            bench.notices.show(
                translate("Tools", "In this rule, a pattern may behave differently once it is turned or flipped.")
            )

    for name, title, key, which in (
        ("flip_across", translate("Commands", "Flip left and right"), "X", Turn.FLIP_ACROSS),
        ("flip_down", translate("Commands", "Flip top and bottom"), "Y", Turn.FLIP_DOWN),
        ("rotate_right", translate("Commands", "Rotate clockwise"), ">", Turn.CLOCKWISE),
        ("rotate_left", translate("Commands", "Rotate anticlockwise"), "<", Turn.ANTICLOCKWISE),
    ):
        bench.actions.add(carrying(f"select.{name}", title, partial(turn, title, which), keys=(key,), icon=name))
    for key, step, title in nudges():
        run = partial(carry, title, carrier.stride(*step), partial(paste.stride, *step))
        bench.actions.add(carrying(f"select.{key.lower()}", title, run, menu="select.move", keys=(f"Shift+{key}",)))
    typed = TypedMoves(bench.window, paste, carrier)
    for name, title, key, ask in (
        ("move_by", translate("Commands", "Move by an offset…"), "Ctrl+Shift+M", typed.ask_for_offset),
        ("move_to", translate("Commands", "Move to a position…"), "Ctrl+Shift+J", typed.ask_for_position),
    ):
        bench.actions.add(carrying(f"select.{name}", title, ask, menu="select.move", section=0, keys=(key,)))
    advance = translate("Commands", "Advance one generation")
    rewind = translate("Commands", "Rewind one generation")
    for name, title, key, icon, evolved, on_paste in (
        ("advance", advance, "E", "step", carrier.evolve(phases.advanced), paste.advance),
        ("rewind", rewind, "Shift+E", "step_back", carrier.evolve(phases.rewound), paste.rewind),
    ):
        run = partial(move_in_time, title, evolved, on_paste)
        bench.actions.add(carrying(f"select.{name}", title, run, menu="select.time", keys=(key,), icon=icon))
    names = ("flip_across", "flip_down", "rotate_left", "rotate_right")
    bench.options.add_option("selection", labelled("", *(bench.actions.button(f"select.{name}") for name in names)))
