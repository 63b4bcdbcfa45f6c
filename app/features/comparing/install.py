"""Adds the commands that duplicate a tab and compare two."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial

from app.canvas.canvas import Depth
from app.features.comparing import bar, pane
from app.features.comparing.comparison import Comparison, Presentation
from app.features.comparing.duplicating import duplicate
from app.features.comparing.marks import MarksOverlay
from app.features.comparing.watcher import Watcher
from app.runtime.document import Document
from app.shell.actions import Command
from app.shell.tab_menu import TabEntry
from app.shell.workbench import Workbench
from app.text import translate

MENU = "view.compare"


def install(bench: Workbench) -> None:
    documents, canvas = bench.documents, bench.canvas
    comparison = Comparison(documents, canvas.appearances)
    watcher = Watcher(comparison, documents, bench.jobs, bench.budget, bench.notices)
    overlay = MarksOverlay(comparison, watcher, documents, canvas, bench.jobs, bench.theme)

    @cache
    def other_side() -> pane.Pane:
        """Returns the pane, which is made with the bar at the first comparison."""
        made = pane.Pane(comparison, watcher, documents, canvas, bench.theme)
        canvas.add_overlay(made.name_the_canvas, Depth.SIGNS - 1)
        row = bar.CompareBar(comparison, watcher, overlay, documents, bench.actions, canvas)
        bench.stage.add_bar(row)
        row.refresh()
        return made

    def arrange() -> None:
        terms, document = comparison.shown, bench.document
        was_whole, beside = _shows_all(document), other_side() if terms else None
        is_beside = comparison.shows(Presentation.SIDE_BY_SIDE)
        bench.stage.put_beside(beside if is_beside else None, on_left=bool(terms and terms.left is comparison.other))
        if is_beside and was_whole and not (document.steering.is_directed or _shows_all(document)):
            document.fit(keep_fitting=document.steering.keeps_fitting)
        bench.actions.refresh()

    bench.actions.add_submenu(MENU, translate("Commands", "Compare tabs"), "view", 80)
    _add_ways_to_start(bench, comparison)
    _add_terms(bench, comparison, watcher, overlay)
    comparison.changed.connect(arrange)
    watcher.changed.connect(bench.actions.refresh)
    bench.closing.connect(lambda: comparison.agree(None))


def _shows_all(document: Document) -> bool:
    bounds = document.frame.bounds
    return bounds is not None and document.camera.visible.intersection(bounds) == bounds


def _add_ways_to_start(bench: Workbench, comparison: Comparison) -> None:
    copy = partial(duplicate, bench.documents, bench.jobs)

    def toggle(presentation: Presentation) -> None:
        """Starts or ends a comparison. A lone tab is compared with a new copy of itself."""
        original = bench.document
        if comparison.shows(presentation):
            comparison.agree(None)
        elif partner := comparison.likely_partner:
            comparison.start(partner, presentation)
        else:
            copy(original, lambda twin: start_from_copy(twin, original, presentation))

    def start_from_copy(twin: Document, original: Document, presentation: Presentation) -> None:
        if twin is bench.document and original in bench.documents:
            comparison.start(original, presentation)

    def is_behind(document: Document) -> bool:
        return document is not bench.document

    def add_way(name: str, presentation: Presentation, key: str, title: str, for_a_tab: str) -> None:
        run, is_shown = partial(toggle, presentation), partial(comparison.shows, presentation)
        bench.actions.add(Command(f"compare.{name}", title, run, MENU, 0, (key,), name, checked=is_shown))
        bench.tab_menu.append(TabEntry(0, for_a_tab, partial(comparison.start, presentation=presentation), is_behind))

    title = translate("Commands", "Duplicate the tab")
    bench.actions.add(Command("file.duplicate", title, lambda: copy(bench.document), "file", 80, ("Ctrl+Shift+K",)))
    bench.tab_menu.append(TabEntry(0, title, copy, command_id="file.duplicate"))
    title, for_a_tab = translate("Commands", "Two tabs side by side"), translate("Tabs", "Show beside the current tab")
    add_way("side_by_side", Presentation.SIDE_BY_SIDE, "Ctrl+B", title, for_a_tab)
    title = translate("Commands", "Differences between two tabs")
    for_a_tab = translate("Tabs", "Show how it differs from the current tab")
    add_way("differences", Presentation.DIFFERENCES, "Ctrl+Shift+D", title, for_a_tab)


def _add_terms(bench: Workbench, comparison: Comparison, watcher: Watcher, overlay: MarksOverlay) -> None:
    def toggle_views() -> None:
        if terms := comparison.shown:
            comparison.agree(replace(terms, links_views=not terms.links_views))

    def toggle_generations() -> None:
        if terms := comparison.shown:
            comparison.agree(replace(terms, links_generations=not terms.links_generations))

    def are_linked() -> bool:
        return comparison.shown is not None and comparison.shown.links_generations

    def has_differences() -> bool:
        return bool(overlay.marks and overlay.marks.bounds)

    def is_lined_up() -> bool:
        return comparison.shown is not None and comparison.shown.offset is not None

    def toggle_lining_up() -> None:
        here, there = bench.document.frame.bounds, watcher.view.bounds if watcher.view else None
        comparison.line_up((here.x - there.x, here.y - there.y) if here and there and not is_lined_up() else None)

    links, steps = bench.actions.section(MENU, 10), bench.actions.section(MENU, 20)
    links.add(
        "compare.link_views",
        translate("Commands", "Move and zoom together"),
        toggle_views,
        icon="link_views",
        enabled=lambda: comparison.shows(Presentation.SIDE_BY_SIDE),
        checked=lambda: comparison.shown and comparison.shares_view,
    )
    add_term = partial(links.add, enabled=lambda: comparison.shown)
    title = translate("Commands", "Run together")
    add_term("compare.link_generations", title, toggle_generations, icon="link_generations", checked=are_linked)
    title = translate("Commands", "Line up their top-left corners")
    add_term("compare.line_up", title, toggle_lining_up, icon="line_up", checked=is_lined_up)
    title = translate("Commands", "Go to the next difference")
    steps.add("compare.next", title, overlay.go_to_next, "Shift+J", icon="next_difference", enabled=has_differences)
    title = translate("Commands", "Stop comparing")
    steps.add("compare.stop", title, lambda: comparison.agree(None), icon="close", enabled=lambda: comparison.shown)
