"""Installs Identify, the census, settling, the population graph, following a ship, and names under the pointer."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt

from app.features.inspection import census_page, graph_page, identity_page
from app.features.inspection.following import Following
from app.features.inspection.hovering import Hovering, find_object
from app.features.inspection.populations import Populations
from app.features.inspection.settling import run_until_settled
from app.model import wording
from app.model.scene import Scene
from app.runtime.jobs import Job
from app.shell.actions import Command
from app.shell.carrier import Carrier
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate
from engine.analysis import identify
from engine.errors import UnsupportedRuleError
from engine.geometry import Rect
from engine.objects.identity import Identity, Kind

FOLLOW_LIMIT, FOLLOW_SECONDS = 16_384, 5.0  # for which a whole pattern is run, to see whether it moves
NARROWEST_CENTRE = 560  # pixels that the census leaves to the canvas and its tools
Ship = tuple[Identity, Rect, int]  # with where it is, and when


class _Pages(NamedTuple):
    identity: identity_page.IdentityPage
    census: census_page.CensusPage
    graph: graph_page.GraphPage


def install(bench: Workbench) -> None:
    hovering = Hovering(bench.documents, bench.jobs, bench.notices, bench.canvas, bench.tools)
    following = Following(bench.documents, bench.canvas)
    bench.closing.connect(hovering.rest)
    populations = Populations(bench.documents, bench.jobs)  # it takes its samples before there is a graph
    populations.setParent(bench)
    _add_page_commands(bench, hovering, bench.inspector.put_off(partial(_add_pages, bench, following, populations)))
    bench.canvas.offer_on_selection(60, "pattern.identify", "pattern.census")
    _add_names(bench, hovering)
    bench.actions.add(
        Command(
            "run.settle",
            translate("Commands", "Run until settled"),
            partial(run_until_settled, bench.documents, bench.jobs, bench.notices, bench.actions),
            "run",
            0,
            ("U",),
            enabled=lambda: bench.document.frame.population or not bench.document.up_to_date,
        ),
        Command(
            "view.follow",
            translate("Commands", "Follow the ship"),
            partial(_follow, bench, hovering, following),
            "view",
            10,
            ("Shift+T",),
            checked=lambda: following.active,
        ),
    )


def _add_pages(bench: Workbench, following: Following, populations: Populations) -> _Pages:
    documents, jobs, notices, theme = bench.documents, bench.jobs, bench.notices, bench.theme
    identity = identity_page.IdentityPage(
        documents, jobs, bench.mailbox, notices, theme, bench.actions, bench.inspector
    )
    carrier = Carrier(documents, bench.canvas, bench.paste)
    census = census_page.CensusPage(documents, jobs, notices, bench.canvas, theme, following, carrier)
    graph = graph_page.GraphPage(populations, documents, jobs, notices, theme, bench.inspector, bench.files)
    census.shown.connect(partial(_widen_inspector, bench, census), Qt.ConnectionType.SingleShotConnection)
    bench.closing.connect(census.rest)
    bench.closing.connect(graph.rest)
    bench.inspector.add_page(translate("Docks", "Identify"), identity)
    bench.inspector.add_page(translate("Docks", "Census"), census)
    bench.inspector.add_page(translate("Docks", "Graph"), graph)
    bench.inspector.pages.setUsesScrollButtons(False)  # the dock widens to show all of its tabs
    return _Pages(identity, census, graph)


def _widen_inspector(bench: Workbench, census: census_page.CensusPage) -> None:
    """Makes room for the census's columns, as far as the canvas can spare it."""

    def widen() -> None:
        dock, centre, layout = bench.inspector, bench.window.centralWidget(), bench.window.layout()
        assert centre and layout
        spare = centre.width() - max(centre.minimumSizeHint().width(), NARROWEST_CENTRE)
        if (more := min(census.table.usual_width - dock.width(), spare)) > 0:
            bench.window.resizeDocks([dock], [dock.width() + more], Qt.Orientation.Horizontal)
            layout.activate()  # now, so that the canvas has stopped moving by the time that the rows come

    bench.mailbox.post(widen)  # once the dock has been laid out


def _add_page_commands(bench: Workbench, hovering: Hovering, pages: Callable[[], _Pages]) -> None:
    def identify_object() -> None:
        if cell := bench.canvas.hovered_cell:
            pages().identity.identify(cell, hovering.reach)
        else:
            text = translate("Identify", "Point at an object, and press {key}.")
            bench.notices.show(text.format(key=bench.actions.key_text("pattern.identify_object")))

    def take_census() -> None:
        bench.inspector.reveal(pages().census)
        pages().census.count()

    whole, part = translate("Commands", "Identify the pattern"), translate("Commands", "Identify the selection")
    bench.actions.add(
        Command(
            "pattern.identify",
            translate("Commands", "Identify"),
            lambda: pages().identity.identify(),
            "pattern",
            50,
            ("Ctrl+I",),
            live_title=lambda: part if bench.document.selection else whole,
        ),
        Command(
            "pattern.identify_object",
            translate("Commands", "Identify the object under the pointer"),
            identify_object,
            "pattern",
            50,
            ("Q",),
        ),
        Command(
            "pattern.census", translate("Commands", "Census: count the objects"), take_census, "pattern", 50, ("C",)
        ),
        Command(
            "pattern.graph",
            translate("Commands", "Population graph"),
            lambda: bench.inspector.reveal(pages().graph),
            "pattern",
            60,
            ("Shift+G",),
        ),
        Command(
            "pattern.graph_scale",
            translate("Commands", "Logarithmic graph"),
            lambda: pages().graph.logarithmic.toggle(),
            "pattern",
            60,
            checked=lambda: pages().graph.logarithmic.isChecked(),
        ),
        Command(
            "pattern.save_graph",
            translate("Commands", "Save the population as CSV…"),
            lambda: pages().graph.save(),
            "pattern",
            60,
        ),
    )


def _add_names(bench: Workbench, hovering: Hovering) -> None:
    bench.actions.add(switch(bench.settings, "names", translate("Commands", "Names under the pointer"), 0))
    bench.settings.changed.connect(lambda: hovering.enable(bench.settings.now.names))
    hovering.enabled = bench.settings.now.names


def _follow(bench: Workbench, hovering: Hovering, following: Following) -> None:
    """Follows the ship under the pointer, or else the selection or the whole pattern, if that moves."""
    document, cell, reach = bench.document, bench.canvas.hovered_cell, hovering.reach

    def work(scene: Scene, job: Job) -> Ship | None:
        found = None
        with suppress(UnsupportedRuleError):  # the whole pattern may still be a ship
            found = find_object(scene, cell, reach, job) if cell else None
        if found and wording.speed(found.identity):
            return found.identity, found.clump.bounds, scene.state.generation
        state = replace(scene.state, pattern=scene.selected)
        identity = identify.identify(state, job.work, FOLLOW_LIMIT, FOLLOW_SECONDS)
        box = scene.selected.bounds
        is_moving = wording.speed(identity) and identity.kind != Kind.SETTLES  # that is only the velocity it ends with
        return (identity, box, scene.state.generation) if box and is_moving else None

    def done(ship: Ship | None) -> None:
        if ship is None:
            bench.notices.show(translate("Follow", "Found no ship to follow. Point at one, or select one."))
        elif document is bench.document:
            following.start(*ship)

    if following.active:
        following.stop()
    else:
        bench.jobs.examine(bench.document, translate("Follow", "Looking for a ship…"), work, done)
