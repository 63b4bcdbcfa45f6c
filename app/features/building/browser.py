"""Runs the search for a ship's collisions, and moves the ship to the one that is chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas, Depth
from app.canvas.colours import tint
from app.canvas.guide import Landing
from app.canvas.paste import FloatingPaste, OneMore
from app.canvas.toolbox import Toolbox
from app.features.building.framing import bring_into_sight, selection_of
from app.features.building.page import CollisionsPage
from app.features.building.replays import Replays
from app.features.building.searching import Aim, Situation, find_collisions
from app.model import wording
from app.model.frames import Motion
from app.model.ghost import Ghost
from app.model.refusals import translated
from app.model.scene import Scene, Selection
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.mailbox import Mailbox
from app.text import translate
from engine.edits.trails import set_down
from engine.errors import UserError
from engine.rules import Rule
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.collisions import Collision

ASH_OPACITY = 0.8


class CollisionBrowser:
    """Keeps a list of collisions, which stays good while the document's only edits are those that moved the ship.

    So one may place it, run it, and choose another: that goes back to the generation, and moves the placed ship.
    """

    def __init__(
        self, documents: Documents, box: Toolbox, paste: FloatingPaste, canvas: Canvas, mailbox: Mailbox
    ) -> None:
        self._documents, self._box, self._paste, self._canvas, self._mailbox = documents, box, paste, canvas, mailbox
        self._replays = Replays(box.jobs)
        self.page = CollisionsPage(self._replays, box.theme)
        self._slot = JobSlot(box.jobs)
        self._search: object = None  # also the gesture of the moves, so that they are one step of undo
        self._situation: Situation | None = None
        self._revisions: set[int] = set()
        self._last_edit = 0  # of those that the list allows for
        self._ghost: Ghost | None = None  # the floating ship, as it was last pinned
        self._aimed: WeakSet[Ghost] = WeakSet()  # what the list's own choices have made of the floating ship
        self._ash_image = box.new_image()
        self.page.search_wanted.connect(self.search)
        self.page.chose.connect(self._move_ship)
        self.page.place_wanted.connect(self._place)
        self.page.filter.escaped.connect(canvas.setFocus)
        self._replays.made.connect(canvas.update)
        box.changed.connect(self._follow_paste)
        documents.changed.connect(self._follow_document)
        documents.switched.connect(self._end)
        documents.switched.connect(self.page.reset_filters)
        paste.one_more = OneMore(self._has_choice, self._aim_one_more)
        canvas.add_overlay(self._paint_ash, Depth.TOOLS - 1)
        self._end()

    def search(self) -> None:
        self._end()
        paste, document, page = self._paste, self._documents.current, self.page
        if not (paste.floating or document.selection or not document.up_to_date):
            return
        search = self._search = object()
        if paste.floating and paste.ghost is None:
            paste.pin()  # it is still being read, and `_follow_paste` will come back here
            return
        self._ghost = paste.ghost
        paste.pin()
        floating = Landing(paste.ghost, paste.offset) if paste.ghost else None
        aim = Aim(floating, page.target, document.camera.visible, page.all_directions.isChecked())

        def if_current(act: Callable[..., object], *arguments: Any) -> None:
            if search is self._search:
                act(*arguments)

        begin, tell = (partial(self._mailbox.post, if_current, act) for act in (self._begin, page.add))
        title = translate("Collisions", "Finding collisions…")
        document.stop()
        scene, self._last_edit = document.read(), document.last_edit
        page.say(title)
        job = self._slot.start(
            title,
            lambda job: find_collisions(scene.result(), aim, begin, tell, job.work),
            lambda _: self._finish(""),
            self._fail,
            stopped=partial(self._finish, translate("Collisions", "Stopped before the end.")),
        )
        job.awaited = scene

    def _begin(self, situation: Situation) -> None:
        self._situation, self._revisions = situation, {situation.revision}
        self.page.show_target(situation.against)
        self._follow_document()

    def _finish(self, remark: str) -> None:
        if not remark and not self.page.outcomes.all:
            remark = translate("Collisions", "The ship never hits these cells.")
        self.page.say(f"{remark} {self._situation.note if self._situation else ''}".strip())

    def _fail(self, error: Exception) -> None:
        self._finish(wording.capitalised(translated(error)).rstrip(".") + ".")
        if self.page.filter.hasFocus():  # there is nothing to filter
            self._canvas.setFocus()
        if not isinstance(error, UserError):
            self._box.notices.report(error)

    def _end(self) -> None:
        self._slot.cancel()
        self._search = self._situation = self._ghost = None
        self._aimed = WeakSet()
        self.page.clear(
            translate(
                "Collisions",
                "Paste or select a spaceship, such as a glider, and choose Pattern > Browse collisions. "
                "Each way in which it can hit the other cells is listed here.",
            )
        )
        self._canvas.update()

    def _follow_paste(self) -> None:
        paste = self._paste
        if self._search is None:
            return
        if paste.floating and not paste.is_pinned:
            self._end()
        elif paste.ghost and paste.ghost in self._aimed:
            self._ghost = paste.ghost
        elif paste.floating and paste.ghost is not self._ghost:
            self.search()
        elif not paste.floating and self._ghost:
            self._ghost = None
            (self._adopt_edit if paste.was_placed else self._end)()

    def _follow_document(self) -> None:
        document, situation = self._documents.current, self._situation
        if situation is None or not document.up_to_date:
            return
        is_edited = document.frame.present_revision not in self._revisions or document.last_edit != self._last_edit
        if self._ghost is None:
            if is_edited:
                self._end()
        elif document.motion is Motion.PAUSED and (is_edited or document.frame.generation != situation.generation):
            self.search()

    def _adopt_edit(self) -> None:
        document, revisions = self._documents.current, self._revisions
        self._last_edit = document.last_edit
        document.when_applied(lambda: revisions.add(document.frame.present_revision))

    def _move_ship(self, collision: Collision) -> None:
        document, situation, search = self._documents.current, self._situation, self._search
        if situation is None:
            return

        def show(ghost: Ghost) -> None:
            if search is not self._search:
                return
            if not is_floating and document.last_edit != self._last_edit:
                self._end()  # to move the ship would wipe out that edit
                return
            if not is_floating and document.admits_change():
                document.go_to(situation.generation, search)
                document.edit(translate("Undo", "Aim the ship"), partial(_with_ship, situation, ghost), search)
                self._adopt_edit()
            bring_into_sight(document, ghost.box.union(collision.stage.translated(*collision.origin)))

        if is_floating := self._ghost is not None:
            self._aim_paste(collision)
        self._ash_image.clear()
        self._box.jobs.quick(partial(_ghost_of, collision, document.rule), show)

    def _aim_paste(self, collision: Collision) -> None:
        """Moves the floating ship by one of the paste's own changes, so that the very next key acts on it there."""
        (x, y), rule, aimed = self._paste.offset, self._documents.current.rule, self._aimed

        def aim(_before: Ghost, work: Work) -> Ghost:
            ghost = _ghost_of(collision, rule, work).translated(-x, -y)
            aimed.add(ghost)
            return ghost

        self._paste.change(aim)

    def _has_choice(self) -> bool:
        return self.page.isVisible() and self.page.chosen is not None

    def _aim_one_more(self) -> None:
        """Leaves the ship that is in the document where it is, and browses the collisions of a copy."""
        search, ways = self._search, self.page.chosen

        def browse(ghost: Ghost) -> None:
            if search is self._search:
                self._paste.float_ghost(lambda _: ghost, at=(0, 0))
                self.search()

        if ways:
            self._box.jobs.quick(partial(_ghost_of, ways.current, self._documents.current.rule), browse)

    def _place(self) -> None:
        self._paste.place()
        self._canvas.setFocus()

    def _paint_ash(self, painter: QPainter, document: Document) -> None:
        ways, situation = self.page.chosen, self._situation
        if ways and situation and self.page.isVisible() and document.frame.generation == situation.generation:
            replay = self._replays.of(ways.current)
            if replay and replay.end.bounds and not self._box.outlook.shown:
                ink = tint(self._box.theme.colours.warning, ASH_OPACITY)
                self._ash_image.draw(painter, document.camera, replay.end.pattern, replay.end.bounds, ink)


def _ghost_of(collision: Collision, rule: Rule, _work: Work) -> Ghost:
    ship = collision.ship
    assert ship.bounds
    return Ghost(ship, Selection(ship.bounds), rule)


def _with_ship(situation: Situation, ghost: Ghost, scene: Scene, _work: Work) -> Scene:
    ground, rule = situation.ground, scene.state.rule
    if scene.state.generation != situation.generation:  # the way back was given up
        return scene
    moved = scene.with_pattern(set_down(ground, ghost.pattern, rule))
    return moved.with_selection(selection_of(ghost.pattern, ground, rule))
