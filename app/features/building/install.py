"""Attaches the feature to the Workbench."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial

from app.canvas.canvas import Depth
from app.features.building import browser, loop_period, timing
from app.features.building.framing import show_selection
from app.features.building.guide import BuildingGuide
from app.features.building.hand import Hand
from app.runtime.document import Document
from app.shell.actions import Command
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    _add_collisions(bench)
    _add_snapping(bench)
    _add_timing(bench)


def _has_cells_in_hand(bench: Workbench) -> bool:
    """Returns whether cells float or are selected, or may be about to be, since keys can come faster than frames."""
    return bench.paste.floating or bench.tools.has_selection()


def _add_collisions(bench: Workbench) -> None:
    @cache
    def collisions() -> browser.CollisionBrowser:
        """Returns the browser, whose page joins the inspector only when it is first wanted."""
        made = browser.CollisionBrowser(bench.documents, bench.tools, bench.paste, bench.canvas)
        bench.inspector.add_page(translate("Docks", "Collisions"), made.page)
        return made

    def browse() -> None:
        collisions().search()
        bench.inspector.reveal(collisions().page)
        if _has_cells_in_hand(bench):
            collisions().focus_filter()

    title = translate("Commands", "Browse collisions")
    bench.actions.add(Command("building.collisions", title, browse, "pattern", 15, ("K",), "collisions"))
    button = bench.actions.button("building.collisions")
    bench.options.add_option("collisions", button, lambda: bench.paste.course.result is not None)
    bench.canvas.offer_on_selection(25, "building.collisions")


def _add_snapping(bench: Workbench) -> None:
    hand = Hand(bench.tools)
    guide = bench.paste.guide = BuildingGuide(hand)

    def follow_preference() -> None:
        if hand.is_on != bench.settings.now.snapping:
            hand.is_on = bench.settings.now.snapping
            bench.tools.changed.emit()

    def set_period() -> None:
        loop_period.ask(bench.window, bench.document, hand.own_parts, bench.jobs, bench.notices)

    bench.canvas.add_overlay(guide.paint_lanes, Depth.TOOLS - 1)
    bench.canvas.add_overlay(guide.paint_caption, Depth.SIGNS)
    title = translate("Commands", "Snap parts to signals")
    bench.actions.add(replace(switch(bench.settings, "snapping", title, 10), id="building.snap", menu="edit"))
    bench.settings.changed.connect(follow_preference)
    follow_preference()
    title = translate("Commands", "Set a loop's period…")
    bench.actions.add(Command("building.period", title, set_period, "pattern", 15, ("Shift+P",)))


def _add_timing(bench: Workbench) -> None:
    last = 100

    def move(document: Document, is_for_paste: bool, name: str, direction: int, generations: int) -> None:
        nonlocal last
        last = generations
        if is_for_paste:
            bench.paste.change(partial(timing.moved_ghost, direction * generations, document.rule))
        else:
            document.edit(name, timing.move_selection(direction * generations))
            document.when_applied(lambda: show_selection(document))

    def ask(name: str, direction: int) -> None:
        then = partial(move, bench.document, bench.paste.floating, name, direction)
        timing.ask_for_generations(bench.window, name, last, then)

    def put_at_start() -> None:
        timing.put_at_start(bench.document, bench.jobs, bench.notices)

    def is_later() -> bool:
        frame = bench.document.frame
        return bench.document.selection is not None and frame.generation > frame.start

    advance, rewind = partial(ask, translate("Undo", "Advance"), 1), partial(ask, translate("Undo", "Rewind"), -1)
    moving, in_hand = bench.actions.section("select.time", 20), partial(_has_cells_in_hand, bench)
    moving.add("building.advance", translate("Commands", "Advance by…"), advance, "W", enabled=in_hand)
    moving.add("building.rewind", translate("Commands", "Rewind by…"), rewind, "Shift+W", enabled=in_hand)
    moving.add("building.to_start", translate("Commands", "Put this at the start"), put_at_start, enabled=is_later)
