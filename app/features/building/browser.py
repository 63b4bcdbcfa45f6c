"""Runs the search for a ship's collisions, and moves the ship to the one that is chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakSet

from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas, Depth
from app.canvas.guide import Landing
from app.canvas.paste import FloatingPaste, OneMore
from app.canvas.sight import bring_into_sight
from app.canvas.toolbox import Toolbox
from app.features.building.framing import selection_of
from app.features.building.page import CollisionsPage
from app.features.building.searching import Aim, Situation, find_collisions
from app.model.frames import Motion
from app.model.ghost import Ghost
from app.model.refusals import as_sentence
from app.model.scene import Scene, Selection
from app.outcomes.ash import AshOverlay
from app.outcomes.tryout import Tryout
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job
from app.text import translate
from engine.edits.trails import set_down
from engine.errors import UserError
from engine.rules import Rule
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.collisions import Collision


class CollisionBrowser:
    """Keeps a list of collisions, which stays good while the document's only edits are those that moved the ship.

    So one may place it, run it, and choose another: that goes back to the generation, and moves the placed ship.
    """

    def __init__(self, documents: Documents, box: Toolbox, paste: FloatingPaste, canvas: Canvas) -> None:
        self._documents, self._box, self._paste, self._canvas = documents, box, paste, canvas
        self.page = CollisionsPage(box.jobs, box.theme)
        self._slot = JobSlot(box.jobs)
        self._search: Tryout | None = None
        self._situation: Situation | None = None
        self._ghost: Ghost | None = None  # the floating ship, as it was last pinned
        self._aimed: WeakSet[Ghost] = WeakSet()  # what the list's own choices have made of the floating ship
        self._ash = AshOverlay(box, self.page)
        self.page.search_wanted.connect(self.search)
        self.page.chose.connect(self._move_ship)
        self.page.confirmed.connect(self._place)
        self.page.filter.escaped.connect(canvas.setFocus)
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
        search = self._search = Tryout(document)
        if paste.floating and paste.ghost is None:
            paste.pin()  # it is still being read, and `_follow_paste` will come back here
            return
        self._ghost = paste.ghost
        paste.pin()
        floating = Landing(paste.ghost, paste.offset) if paste.ghost else None
        aim = Aim(floating, page.target, document.camera.visible, page.all_directions.isChecked())
        title = translate("Collisions", "Finding collisions…")
        document.stop()
        scene = document.read()

        def find(job: Job) -> None:
            begin, tell = (self._slot.relay(job, act) for act in (partial(self._begin, search), page.add))
            find_collisions(scene.result(), aim, begin, tell, job.work)

        page.say(title)
        job = self._slot.start(
            title,
            find,
            lambda _: self._finish(""),
            self._fail,
            stopped=partial(self._finish, translate("Collisions", "Stopped before the end.")),
        )
        job.awaited = scene

    def focus_filter(self) -> None:
        self.page.filter.setFocus()
        self.page.filter.selectAll()

    def _begin(self, search: Tryout, situation: Situation) -> None:
        self._situation = situation
        search.begin(situation.revision, situation.generation)
        self.page.show_target(situation.against)
        self._follow_document()

    def _finish(self, remark: str) -> None:
        if not remark and not self.page.outcomes.all:
            remark = translate("Collisions", "The ship never hits these cells.")
        self.page.say(f"{remark} {self._situation.note if self._situation else ''}".strip())

    def _fail(self, error: Exception) -> None:
        self._finish(as_sentence(error))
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
            (self._search.adopt_edit if paste.was_placed else self._end)()

    def _follow_document(self) -> None:
        document, situation = self._documents.current, self._situation
        if situation is None or self._search is None or not document.up_to_date:
            return
        is_edited = self._search.is_spoilt
        if self._ghost is None:
            if is_edited:
                self._end()
        elif document.motion is Motion.PAUSED and (is_edited or document.frame.generation != situation.generation):
            self.search()

    def _move_ship(self, collision: Collision) -> None:
        document, situation, search = self._documents.current, self._situation, self._search
        if situation is None or search is None:
            return

        def show(ghost: Ghost) -> None:
            if search is not self._search:
                return
            if not is_floating and search.is_spoilt:
                self._end()  # to move the ship would wipe out that edit
                return
            if not is_floating:
                search.choose(translate("Undo", "Aim the ship"), partial(_with_ship, situation, ghost))
            bring_into_sight(document, ghost.box.union(collision.stage.translated(*collision.origin)))

        if is_floating := self._ghost is not None:
            self._aim_paste(collision)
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
        """Leaves the ship where it is, and browses the collisions of a copy."""
        search, ways = self._search, self.page.chosen

        def browse(ghost: Ghost) -> None:
            if search is self._search:
                self._paste.float_ghost(lambda _: ghost, at=(0, 0))
                self.search()

        self.focus_filter()
        if self._paste.floating:
            self._paste.stamp()
        elif ways:
            self._box.jobs.quick(partial(_ghost_of, ways.current, self._documents.current.rule), browse)

    def _place(self) -> None:
        self._paste.place()
        self._canvas.setFocus()

    def _paint_ash(self, painter: QPainter, document: Document) -> None:
        if self._situation and document.frame.generation == self._situation.generation:
            self._ash.paint(painter)


def _ghost_of(collision: Collision, rule: Rule, _work: Work) -> Ghost:
    ship = collision.ship
    assert ship.bounds
    return Ghost(ship, Selection(ship.bounds), rule)


def _with_ship(situation: Situation, ghost: Ghost, scene: Scene, _work: Work) -> Scene:
    ground, rule = situation.ground, scene.state.rule
    moved = scene.with_pattern(set_down(ground, ghost.pattern, rule))
    return moved.with_selection(selection_of(ghost.pattern, ground, rule))
