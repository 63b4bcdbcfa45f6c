"""Adds, changes and removes waypoints, and shows them as marks on the timeline."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import groupby

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.features.shows.director import screen_of
from app.features.shows.player import Player
from app.features.shows.players import Players
from app.model.frames import Motion
from app.model.numbers import count_or_none
from app.runtime.notices import Offer
from app.shell.timeline_marks import Mark, TimelineMarks
from app.text import short, translate
from app.widgets.form_dialog import Entry, EntryDialog, TextDialog
from engine.shows import editing
from engine.shows.camera import Waypoint
from engine.shows.camera_path import CameraPath, Pace, has_view
from engine.shows.show import show_in
from engine.shows.words import Comments

LONGEST_TIP = 200  # characters of a caption
MOST_PAUSES_IN_MENU = 5
FINEST_PART = 100  # of a cell, in a waypoint's place


class Waypoints(QObject):
    """Counts the opening as a waypoint if it has a view or a caption. A *stage* is an index of `CameraPath.stages`."""

    def __init__(self, window: QWidget, players: Players, marks: TimelineMarks) -> None:
        super().__init__(players)
        self._window = window
        self._players = players
        self._marks = marks
        self._marked: CameraPath | None = None
        players.changed.connect(self._mark)

    # ---- Finding

    @property
    def present(self) -> int | None:
        """Returns the stage that the tab stands at, or whose pause it is in."""
        player = self._players.current
        stages, moment = _stages_of(player.path), player.moment
        index = bisect_left(stages, moment, key=player.path.arrival_at)
        is_here = index < len(stages) and player.path.stages[stages[index]].generation == moment.generation
        return stages[index] if is_here else None

    def neighbour(self, *, is_later: bool) -> int | None:
        player = self._players.current
        stages, arrival_at = _stages_of(player.path), player.path.arrival_at
        if is_later:
            return next(iter(stages[bisect_right(stages, player.moment, key=arrival_at) :]), None)
        earlier = stages[: bisect_left(stages, player.moment, key=arrival_at)]
        return earlier[-1] if earlier and arrival_at(earlier[-1]).generation >= player.document.frame.start else None

    def can_move(self, stage: int | None) -> bool:
        return bool(stage and self._players.current.path.stages[stage].pause is None)

    # ---- Editing

    def add(self) -> None:
        """Pauses, and asks for the caption of a waypoint that has the present view, generation and speed."""
        player = self._players.current
        if player.document.admits_change():
            if player.document.motion is not Motion.PAUSED:
                player.document.stop()
            player.document.when_applied(partial(self._ask_to_add, player))

    def change_caption(self, stage: int) -> None:
        player = self._players.current
        waypoint, name = player.path.stages[stage], translate("Undo", "Change caption")

        def change(caption: str) -> None:
            _change(player, waypoint, name, partial(editing.with_caption, caption=caption.strip()))

        TextDialog(self._window, translate("Shows", "Caption"), waypoint.caption, change).open()

    def move(self, stage: int) -> None:
        player = self._players.current
        stages, name = player.path.stages, translate("Undo", "Move waypoint")
        waypoint = stages[stage]
        later = next((each.generation for each in stages[stage:] if each.generation > waypoint.generation), None)
        read = partial(_read_generation, stages[stage - 1].generation, later)

        def move(generation: int) -> None:
            _change(player, waypoint, name, partial(editing.with_waypoint_moved, generation=generation))

        title, label = translate("Shows", "Move the waypoint"), translate("Status", "Generation")
        EntryDialog(self._window, title, label, str(waypoint.generation), read).ask(move)

    def remove(self, stage: int) -> None:
        player = self._players.current
        _change(player, player.path.stages[stage], translate("Undo", "Remove waypoint"), editing.without_waypoint)

    def _ask_to_add(self, player: Player) -> None:
        document = player.document
        camera, generation, speed = document.camera, document.frame.generation, document.speed
        zoom = player.path.written_zoom(camera.zoom, screen_of(camera))
        x, y = (Fraction(round(place * FINEST_PART), FINEST_PART) for place in (camera.x, camera.y))
        pace = Pace(speed.step, Fraction(speed.rate))

        def add(caption: str) -> None:
            comments = editing.with_waypoint(document.frame.comments, generation, (x, y), zoom, caption.strip(), pace)
            player.rewrite(translate("Undo", "Add waypoint"), comments)

        replaced = (each.caption for each in player.path.stages if each.generation == generation and each.pause is None)
        title = translate("Shows", "Waypoint at generation {generation}").format(generation=short(generation))
        dialog = TextDialog(self._window, title, next(replaced, ""), add)
        if player.show.tracking and generation > player.show.start:
            dialog.say(translate("Shows", "This show tracks its pattern. A waypoint will end that."))
        else:
            dialog.say(translate("Shows", "The camera will glide to this view, with any text as its caption."))
        dialog.open()

    # ---- The timeline

    def _mark(self) -> None:
        player = self._players.current
        if (path := player.path) is self._marked:
            return
        self._marked, marks = path, []
        for generation, group in groupby(_stages_of(path), lambda stage: path.stages[stage].generation):
            stages = list(group)
            title = translate("Shows", "Waypoint at generation {generation}").format(generation=short(generation))
            caption = next(filter(None, (path.stages[stage].caption for stage in stages)), "")
            tip = f"{title}: {caption[:LONGEST_TIP]}" if caption else title
            marks.append(Mark(generation, tip, partial(player.go_to_stage, stages[0]), partial(self._menu, stages)))
        self._marks.show(marks)

    def _menu(self, stages: list[int]) -> list[Offer]:
        """Returns what can be done to the waypoint of one generation, and to the pauses that follow it there."""
        offers: list[Offer] = []
        paused = 0
        for stage in stages[: 1 + MOST_PAUSES_IN_MENU]:
            caption, remove = translate("Commands", "Change the caption…"), translate("Commands", "Remove the waypoint")
            if self._players.current.path.stages[stage].pause is not None:
                paused += 1
                caption = translate("Shows", "Change the caption of pause {number}…").format(number=paused)
                remove = translate("Shows", "Remove pause {number}").format(number=paused)
            offers.append((caption, partial(self.change_caption, stage)))
            if self.can_move(stage):
                offers.append((translate("Commands", "Move the waypoint…"), partial(self.move, stage)))
            offers.append((remove, partial(self.remove, stage)))
        return offers


def _stages_of(path: CameraPath) -> range:
    opening = path.show.opening
    return range(0 if has_view(opening) or opening.caption else 1, len(path.stages))


def _change(player: Player, waypoint: Waypoint, name: str, edit: Callable[[Comments, Waypoint], Comments]) -> None:
    """Edits a waypoint, if the comments still have it. They may have been read again while a dialog was open."""
    comments = player.document.frame.comments
    show = show_in(comments)
    if any(each.commands == waypoint.commands for each in (show.opening, *show.waypoints)):
        player.rewrite(name, edit(comments, waypoint))


def _read_generation(after: int, before: int | None, text: str) -> Entry[int]:
    generation = count_or_none(text)
    if before is None:
        message = translate("Shows", "Type a generation after {after}.").format(after=short(after))
    else:
        message = translate("Shows", "Type a generation between {after} and {before}, where its neighbours are.")
        message = message.format(after=short(after), before=short(before))
    fits = generation is not None and after < generation and (before is None or generation < before)
    return Entry(generation if fits else None, message)
