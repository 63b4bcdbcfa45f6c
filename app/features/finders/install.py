"""Adds the Finders menu. Their page joins the inspector only when it is first wanted."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from app.canvas.canvas import Depth
from app.features.finders import page
from app.features.finders.catalysts import judge, own_set
from app.features.finders.goals import Goal
from app.model.frames import Motion
from app.runtime.document import Document
from app.shell.actions import Command
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate

MENU = "pattern.finders"


def install(bench: Workbench) -> None:
    finders, actions = _Finders(bench), bench.actions
    actions.add_submenu(MENU, translate("Menus", "Finders"), "pattern", 15)
    bench.canvas.offer_on_selection(25, MENU)
    for goal in Goal:
        actions.section(MENU).add(f"finders.{goal.name.lower()}", goal.title(), partial(finders.search, goal))
    on_answer = partial(Command, menu=MENU, section=10, priority=3)
    place, dismiss = translate("Commands", "Place the answer"), translate("Commands", "Dismiss the answer")
    add, hints = translate("Commands", "Add to the catalysts"), translate("Commands", "Say if a held catalyst survives")
    actions.add(
        on_answer("finders.place", place, finders.place, keys=("Return",), enabled=finders.can_place),
        on_answer("finders.dismiss", dismiss, finders.dismiss, keys=("Esc",), enabled=finders.can_dismiss),
        Command("finders.add", add, finders.add_catalyst, MENU, 20, enabled=bench.tools.has_selection),
        replace(switch(bench.settings, "catalyst_hints", hints, 20), menu=MENU),
    )
    bench.canvas.add_overlay(finders.paint_judgement, Depth.SIGNS)


class _Finders:
    """Makes the page and the judge when each is first wanted."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._page: page.FindersPage | None = None
        self._judge: judge.Judge | None = None

    def search(self, goal: Goal) -> None:
        bench = self._bench
        if self._page is None:
            self._page = page.FindersPage(bench.documents, bench.tools, bench.canvas, bench.settings)
            bench.inspector.add_page(translate("Docks", "Finders"), self._page)
        bench.inspector.reveal(self._page)
        self._page.search(goal)

    def can_place(self) -> bool:
        return self._page is not None and self._page.cells.can_place and not self._bench.paste.floating

    def place(self) -> None:
        if self._page:
            self._page.cells.place()

    def can_dismiss(self) -> bool:
        return self._page is not None and self._page.can_dismiss and not self._bench.paste.floating

    def dismiss(self) -> None:
        if self._page:
            self._page.dismiss()

    def add_catalyst(self) -> None:
        bench = self._bench
        own_set.add_selection(bench.document, bench.settings, bench.jobs, bench.notices)

    def paint_judgement(self, painter: QPainter, document: Document) -> None:
        """Leaves a part that has snapped to its guide."""
        bench, grip = self._bench, self._bench.tools.grip
        is_wanted = bench.settings.now.catalyst_hints and document.motion is Motion.PAUSED
        if grip and is_wanted and not bench.paste.guide.landing:
            self._judge = self._judge or judge.Judge(bench.tools)
            self._judge.paint(painter, document, grip, self._page.catalysts.options.limits if self._page else None)
        elif self._judge:
            self._judge.judgement.clear()
