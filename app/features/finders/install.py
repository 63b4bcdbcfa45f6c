"""Adds the Finders menu. Their page joins the inspector only when it is first wanted."""

from __future__ import annotations

from functools import partial

from app.features.finders import page
from app.features.finders.goals import Goal
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate

MENU = "pattern.finders"


def install(bench: Workbench) -> None:
    made: page.FindersPage | None = None

    def finders() -> page.FindersPage:
        nonlocal made
        if made is None:
            made = page.FindersPage(bench.documents, bench.tools, bench.canvas)
            bench.inspector.add_page(translate("Docks", "Finders"), made)
        return made

    def find(goal: Goal) -> None:
        bench.inspector.reveal(finders())
        finders().search(goal)

    def can_place() -> bool:
        return made is not None and made.cells.can_place and not bench.paste.floating

    def can_dismiss() -> bool:
        return made is not None and made.cells.can_dismiss and not bench.paste.floating

    bench.actions.add_submenu(MENU, translate("Menus", "Finders"), "pattern", 15)
    bench.canvas.offer_on_selection(25, MENU)
    for goal in Goal:
        bench.actions.section(MENU).add(f"finders.{goal.name.lower()}", goal.title(), partial(find, goal))
    on_answer = partial(Command, menu=MENU, section=10, priority=3)
    place, dismiss = translate("Commands", "Place the answer"), translate("Commands", "Dismiss the answer")
    bench.actions.add(
        on_answer("finders.place", place, lambda: finders().cells.place(), keys=("Return",), enabled=can_place),
        on_answer("finders.dismiss", dismiss, lambda: finders().cells.dismiss(), keys=("Esc",), enabled=can_dismiss),
    )
