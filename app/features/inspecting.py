"""Identify, census, run until settled, the population graph, following a ship, and the learners' overlays."""

from dataclasses import replace
from functools import partial

from app.actions import Command
from app.inspection import wording
from app.inspection.census_page import CensusPage
from app.inspection.following import Following
from app.inspection.graph_page import GraphPage
from app.inspection.hovering import Hovering, find_object
from app.inspection.identity_page import IdentityPage
from app.inspection.learning import Afterimages, Forecasts
from app.inspection.settling import run_until_settled
from app.model.scene import Scene
from app.simulation.jobs import Job
from app.text import translate
from app.workbench import Workbench
from engine.analysis.identity import Identity
from engine.geometry import Rect

Ship = tuple[Identity, Rect, int]  # with where it is, and when


def install(bench: Workbench) -> None:
    hovering, following = Hovering(bench), Following(bench)
    _add_pages(bench, hovering, following)
    _add_overlays(bench, hovering)
    bench.actions.add(
        Command(
            "run.settle",
            translate("Commands", "Run until settled"),
            partial(run_until_settled, bench),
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


def _add_pages(bench: Workbench, hovering: Hovering, following: Following) -> None:
    identity, census, graph = IdentityPage(bench), CensusPage(bench, following), GraphPage(bench)
    bench.inspector.add_page(translate("Docks", "Identify"), identity)
    bench.inspector.add_page(translate("Docks", "Census"), census)
    bench.inspector.add_page(translate("Docks", "Graph"), graph)
    bench.inspector.pages.setUsesScrollButtons(False)  # the dock widens to show all of its tabs

    def identify_object() -> None:
        if cell := bench.canvas.hovered_cell:
            identity.identify(cell, hovering.reach)
        else:
            text = translate("Identify", "Point at an object, and press {key}.")
            bench.notices.show(text.format(key=bench.actions.key_text("pattern.identify_object")))

    def take_census() -> None:
        bench.inspector.reveal(census)
        census.count()

    whole, part = translate("Commands", "Identify the pattern"), translate("Commands", "Identify the selection")
    bench.actions.add(
        Command(
            "pattern.identify",
            translate("Commands", "Identify"),
            identity.identify,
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
        Command("pattern.census", translate("Commands", "Census"), take_census, "pattern", 50, ("C",)),
        Command(
            "pattern.graph",
            translate("Commands", "Population graph"),
            partial(bench.inspector.reveal, graph),
            "pattern",
            60,
            ("Shift+G",),
        ),
        Command(
            "pattern.graph_scale",
            translate("Commands", "Logarithmic graph"),
            graph.logarithmic.toggle,
            "pattern",
            60,
            checked=graph.logarithmic.isChecked,
        ),
        Command("pattern.save_graph", translate("Commands", "Save the population as CSV…"), graph.save, "pattern", 60),
    )


def _add_overlays(bench: Workbench, hovering: Hovering) -> None:
    signs, after = Forecasts(bench), Afterimages(bench)
    for name, title, toggle, keys, checked in (
        ("counts", translate("Commands", "Neighbour counts"), signs.toggle_counts, ("Shift+N",), lambda: signs.counts),
        ("fates", translate("Commands", "Births and deaths"), signs.toggle_marks, ("Shift+D",), lambda: signs.marks),
        ("ages", translate("Commands", "Colour by age"), after.toggle_ages, ("A",), lambda: after.by_age),
        ("trails", translate("Commands", "Trails"), after.toggle_trails, ("Shift+A",), lambda: after.trails),
        ("names", translate("Commands", "Names under the pointer"), hovering.toggle, (), lambda: hovering.enabled),
    ):
        bench.actions.add(Command(f"view.{name}", title, toggle, "view", 30, keys, checked=checked))


def _follow(bench: Workbench, hovering: Hovering, following: Following) -> None:
    """The ship under the pointer; or else the selection or the whole pattern, if that moves."""
    document, cell, reach = bench.document, bench.canvas.hovered_cell, hovering.reach

    def work(scene: Scene, job: Job) -> Ship | None:
        from engine.analysis.identify import QUICK_LIMIT, identify

        found = find_object(scene, cell, reach, job) if cell else None
        if found and wording.speed(found.identity):
            return found.identity, found.patch.bounds, scene.state.generation
        state = replace(scene.state, pattern=scene.selected)
        identity = identify(state, job.interrupt, QUICK_LIMIT, bench.documents.worker.job_resources)
        box = scene.selected.bounds
        return (identity, box, scene.state.generation) if box and wording.speed(identity) else None

    def done(ship: Ship | None) -> None:
        if ship is None:
            bench.notices.show(translate("Follow", "Found no ship to follow. Point at one, or select one."))
        elif document is bench.document:
            following.start(*ship)

    if following.active:
        following.stop()
    else:
        bench.examine(translate("Follow", "Looking for a ship…"), work, done)
