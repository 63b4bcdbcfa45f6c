"""Runs the search for a weld, a parent, an oscillator or a ship, and places its answer."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial

from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas, Depth
from app.canvas.inquiry import Inquiry
from app.canvas.sight import bring_into_sight
from app.canvas.toolbox import Toolbox
from app.features.finders.brush import MarkBrush
from app.features.finders.cells.overlay import SiteOverlay
from app.features.finders.cells.panel import CellPanel
from app.features.finders.cells.progress import Answer, Progress
from app.features.finders.cells.site import Comparison, Request, Site, Standing, site_of
from app.features.finders.goals import Goal
from app.features.finders.marks import Stroke
from app.model.frames import Motion
from app.model.refusals import as_sentence
from app.model.scene import Scene, Selection, is_same_selection
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job
from app.text import translate
from engine.errors import MemoryLimitError, UserError
from engine.finders.spacetime import searching
from engine.finders.spacetime.problems import Verdict
from engine.pattern import Pattern
from engine.system.work import Work


class CellFinder:
    """Keeps one search, which goes on while the user looks at other tabs or edits elsewhere."""

    def __init__(self, documents: Documents, box: Toolbox, canvas: Canvas) -> None:
        self._documents, self._box, self._canvas = documents, box, canvas
        self._brush, self._overlay = MarkBrush(box, self._add_stroke), SiteOverlay(box)
        self.panel = CellPanel(self._brush)
        self.progress: Progress | None = None
        self.site: Site | None = None
        self._slot = JobSlot(box.jobs)
        self._goal = Goal.WELD
        self._document: Document | None = None
        self._selection: Selection | None = None  # that the site was made of
        self._strokes: tuple[Stroke, ...] = ()
        self._strokes_in_site = 0  # the later ones are drawn as they were painted
        self._placed: tuple[Pattern, ...] = ()  # the answers that have been placed
        self._now: Inquiry[Comparison] = Inquiry(box.jobs, self._follow_document)
        self.panel.changed.connect(self._search_again)
        self.panel.find_or_stop_wanted.connect(self._find_or_stop)
        self.panel.another_wanted.connect(self._find_another)
        self.panel.place_wanted.connect(self.place)
        self.panel.wipe_wanted.connect(partial(self._repaint_with, ()))
        self.panel.shown_or_hidden.connect(self._follow_document)
        documents.changed.connect(self._follow_document)
        documents.removed.connect(lambda document: self.end() if document is self._document else None)
        canvas.add_overlay(self._paint, Depth.TOOLS - 1)

    @property
    def can_place(self) -> bool:
        return self.is_shown and self._answer is not None

    def search(self, goal: Goal) -> None:
        """Searches in the selection, as the tab in front has it now."""
        document = self._documents.current
        strokes = self._strokes if goal is self._goal and self._is_still_selected else ()
        self.end()
        self._goal, self._document, self._selection, self._strokes = goal, document, document.selection, strokes
        self.panel.show_goal(goal)
        document.stop()
        scene = document.read()
        self._start(scene.result).awaited = scene

    def place(self) -> None:
        if self._document and self.site and self._answer and self.can_place:
            self._stop()
            self._document.edit(self._goal.title(), partial(self.site.placed, self._placed, self._answer.cells))
            self._placed += (self._answer.cells,)
            self._now.clear()
            self._now.result = Comparison(Standing.PLACED, self._answer.cells)  # so that the very next Enter plays
            self._brush.lay_down()

    def end(self) -> None:
        self._slot.cancel()
        self.progress = self.site = self._document = None
        self._strokes, self._strokes_in_site, self._placed = (), 0, ()
        self._now.clear()
        self._overlay.clear()
        self._follow_document()

    # Searching.

    def _find_or_stop(self) -> None:
        if self._slot.is_busy:
            self._stop()
        elif self._standing is Standing.OPEN:
            self._search_again()
        else:
            self.search(self._goal)

    def _search_again(self) -> None:
        """Asks about the same cells as before, even if an answer has been placed, unless the user has moved on."""
        is_unchanged = self._is_at_hand and self._standing is not Standing.CHANGED
        if (site := self.site) and is_unchanged and self._is_still_selected:
            self._start(lambda: site.scene)
        else:
            self.search(self._goal)

    def _find_another(self) -> None:
        if (site := self.site) and self.progress and (answer := self._answer):
            self._start(lambda: site.scene, (*self.progress.request.unlike, answer.cells))

    def _add_stroke(self, stroke: Stroke) -> None:
        self._repaint_with((*self._strokes, stroke))

    def _repaint_with(self, strokes: tuple[Stroke, ...]) -> None:
        self._strokes = strokes
        if site := self.site:
            self._start(lambda: site.scene)

    def _start(self, scene: Callable[[], Scene], unlike: tuple[Pattern, ...] = ()) -> Job:
        request = self.panel.request(self._goal)._replace(strokes=self._strokes, unlike=unlike)
        progress = self.progress = Progress(request, answer=self._answer if unlike else None)

        def begin(site: Site) -> None:
            if self.site is None and self._document:
                bring_into_sight(self._document, site.problem.area)
            self.site, self._strokes_in_site = site, len(request.strokes)
            self._follow_document()

        def tell(verdict: Verdict, answer: Answer | None) -> None:
            progress.verdict, progress.answer = verdict, answer or progress.answer
            self._follow_document()

        def finish(*, was_stopped: bool = False, refusal: str = "") -> None:
            progress.is_searching, progress.was_stopped, progress.refusal = False, was_stopped, refusal
            self._follow_document()

        def fail(error: Exception) -> None:
            finish(was_stopped=isinstance(error, MemoryLimitError), refusal=as_sentence(error))
            if not isinstance(error, UserError):
                self._box.notices.report(error)

        job = self._slot.start(
            translate("Finders", "Searching…"),
            lambda job: _search(scene(), request, self._slot.relay(job, begin), self._slot.relay(job, tell), job.work),
            lambda _: finish(),
            fail,
            stopped=partial(finish, was_stopped=True),
            in_turn=True,
        )
        self._follow_document()
        return job

    def _stop(self) -> None:
        """Stops at once, so that no later answer takes the place of the one that is shown."""
        self._slot.cancel()
        if self.progress and self.progress.is_searching:
            self.progress.is_searching, self.progress.was_stopped = False, True
        self._show()

    # Showing.

    @property
    def _answer(self) -> Answer | None:
        return self.progress.answer if self.progress else None

    @property
    def _standing(self) -> Standing:
        return self._now.result.standing if self._now.result else Standing.OPEN

    @property
    def _is_in_front(self) -> bool:
        return self._document is self._documents.current

    @property
    def _is_still_selected(self) -> bool:
        return self._is_in_front and is_same_selection(self._documents.current.selection, self._selection)

    @property
    def _is_at_hand(self) -> bool:
        is_paused = self._documents.current.motion is Motion.PAUSED
        return self.site is not None and self._is_in_front and is_paused and self.panel.isVisible()

    @property
    def is_shown(self) -> bool:
        is_being_edited = self._documents.current.editing
        return self._is_at_hand and self._standing is Standing.OPEN and not is_being_edited

    def _follow_document(self) -> None:
        document, site, answer = self._documents.current, self.site, self._answer
        if site and self._is_at_hand and document.up_to_date:
            look = partial(site.compare, self._placed, answer.cells if answer else None)
            self._now.examine(document, (site, answer), look)
            was_edited = document.frame.generation == site.scene.state.generation
            if was_edited and self._now.current and self._standing is Standing.CHANGED and self._slot.is_busy:
                self._stop()
        self._show()

    def _show(self) -> None:
        panel, progress = self.panel, self.progress
        can_paint = self._is_at_hand and self._standing is not Standing.CHANGED and self._goal is not Goal.PARENT
        if not can_paint:
            self._brush.lay_down()
        for button in panel.brushes.values():
            button.setEnabled(can_paint)
        panel.wipe_button.setEnabled(can_paint and bool(self._strokes))
        has_more = progress is not None and progress.verdict is not Verdict.NONE_IN_AREA
        panel.another_button.setEnabled(has_more and self._answer is not None)
        panel.place_button.setEnabled(self.can_place)
        is_searching = progress is not None and progress.is_searching
        panel.find_button.setText(translate("Finders", "Stop") if is_searching else translate("Finders", "Find"))
        idle = translate("Finders", "Select some cells, and then choose Find.")
        panel.status.setText(f"{progress.text} {self._remark}".strip() if progress else idle)
        self._canvas.update()

    @property
    def _remark(self) -> str:
        if self.site is None or self._document is None:
            return ""
        if not self._is_in_front:
            return translate("Finders", "This is for the tab {name}.").format(name=self._document.name)
        if self._answer and not self._placed and self._document.motion is not Motion.PAUSED:
            return translate("Finders", "Pause to see it.")
        if self._standing is Standing.PLACED:
            return translate("Finders", "It is in place.")
        if self._standing is Standing.CHANGED:
            was_placed = self._answer and any(cells is self._answer.cells for cells in self._placed)
            return "" if was_placed else translate("Finders", "The cells have changed since. Undo, or choose Find.")
        return self.site.warning if self._answer else ""

    def _paint(self, painter: QPainter, document: Document) -> None:
        is_painting = self._box.chosen is self._brush
        if self.site and (self.is_shown or is_painting):
            veiled = self._now.result.present if self._now.result else self.site.replaced
            self._overlay.paint(painter, document.camera, self.site, self._answer, veiled)
            for stroke in self._strokes[self._strokes_in_site :]:
                self._brush.draw(painter, stroke)


def _search(
    scene: Scene,
    request: Request,
    begin: Callable[[Site], object],
    tell: Callable[[Verdict, Answer | None], object],
    work: Work,
) -> None:
    site = site_of(scene, request, work)
    begin(site)
    with closing(searching.search(site.problem, work)) as findings:
        for finding in findings:
            cells = finding.answer.pattern if finding.answer else None
            tell(finding.verdict, None if cells is None else Answer(cells, cells.population, cells - site.alive))
