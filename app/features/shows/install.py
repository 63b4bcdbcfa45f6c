"""Adds the playing of shows, and the commands that resume one, step through it and edit its waypoints."""

from collections.abc import Callable
from functools import partial

from app.canvas.canvas import Depth
from app.features.shows.captions import paint_caption
from app.features.shows.card import ShowCard
from app.features.shows.players import Players
from app.features.shows.report import Report
from app.features.shows.waypoints import Waypoints
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate

MENU = "run.show"


def install(bench: Workbench) -> None:
    players = Players(bench.documents, bench.canvas)
    bench.actions.add_submenu(MENU, translate("Commands", "Shows and waypoints"), "run", 30)
    _add_playing(bench, players)
    _add_waypoints(bench, players)
    Report(players, bench.notices, bench.canvas)
    ShowCard(players, bench.canvas, bench.actions)
    bench.canvas.add_overlay(partial(paint_caption, players, bench.canvas.appearances), Depth.SIGNS - 1)


def _add_playing(bench: Workbench, players: Players) -> None:
    def add_step(command_id: str, title: str, by: int, key: str, icon: str) -> None:
        def step() -> None:
            players.current.step_to_point(by)

        def has_points() -> bool:
            return bool(players.current.show.points_of_interest)

        bench.actions.add(Command(command_id, title, step, MENU, 10, (key,), icon, has_points, priority=1))

    playing = bench.actions.section(MENU)
    playing.add(
        "show.resume",
        translate("Commands", "Resume the show"),
        lambda: players.current.resume(),
        "Shift+Return",
        icon="play",
        enabled=lambda: players.current.unfolds or players.current.is_interrupted,
    )
    playing.add(
        "show.restart",
        translate("Commands", "Play the show from its start"),
        lambda: players.current.play_from_start(),
        enabled=lambda: players.current.unfolds,
    )
    add_step("show.next_point", translate("Commands", "Next point of interest"), 1, "PgDown", "next")
    add_step("show.previous_point", translate("Commands", "Previous point of interest"), -1, "PgUp", "previous")


def _add_waypoints(bench: Workbench, players: Players) -> None:
    def add(command_id: str, title: str, find: Callable[[], int | None], act: Callable[[int], object]) -> None:
        """Adds a command that acts on a waypoint, while there is one to `find`."""

        def run() -> None:
            if (stage := find()) is not None:
                act(stage)

        section.add(command_id, title, run, enabled=lambda: find() is not None)

    def go(stage: int) -> None:
        players.current.go_to_stage(stage)

    def present() -> int | None:
        return waypoints.present

    def movable() -> int | None:
        return waypoints.present if waypoints.can_move(waypoints.present) else None

    waypoints, section = Waypoints(bench.window, players, bench.timeline_marks), bench.actions.section(MENU, 20)
    title = translate("Commands", "Add this view as a waypoint…")
    section.add("show.add_waypoint", title, waypoints.add, "Shift+K", icon="add")
    bench.timeline_marks.menu = [(title, partial(bench.actions.trigger, "show.add_waypoint"))]
    add("show.next_waypoint", translate("Commands", "Next waypoint"), partial(waypoints.neighbour, is_later=True), go)
    title = translate("Commands", "Previous waypoint")
    add("show.previous_waypoint", title, partial(waypoints.neighbour, is_later=False), go)
    add("show.caption", translate("Commands", "Change the caption…"), present, waypoints.change_caption)
    add("show.move_waypoint", translate("Commands", "Move the waypoint…"), movable, waypoints.move)
    add("show.remove_waypoint", translate("Commands", "Remove the waypoint"), present, waypoints.remove)
