"""Runs the search for a reaction's catalysts, and places those that are chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce

from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas, Depth
from app.canvas.colours import tint
from app.canvas.painting import draw_outline
from app.canvas.sight import bring_into_sight
from app.canvas.toolbox import Toolbox
from app.features.finders.brush import MarkBrush
from app.features.finders.catalysts.dialog import CatalystsDialog, Options
from app.features.finders.catalysts.panel import CatalystPanel
from app.features.finders.catalysts.searching import Request, Site, find_catalysts
from app.features.finders.catalysts.subject import Catalysis
from app.features.finders.marks import Mark, Stroke
from app.model.refusals import as_sentence
from app.model.scene import Scene, is_same_selection
from app.outcomes.ash import AshOverlay
from app.outcomes.tryout import Tryout
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job
from app.shell.settings import Settings
from app.text import translate
from engine.edits.trails import set_down
from engine.errors import MemoryLimitError, UserError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.system.work import Work


class CatalystFinder:
    """Keeps a list of solutions, which stays good while its tab's only edits are those that placed them."""

    def __init__(self, documents: Documents, box: Toolbox, canvas: Canvas, settings: Settings) -> None:
        self._documents, self._box, self._canvas, self._settings = documents, box, canvas, settings
        self._brush = MarkBrush(box, self._add_stroke)
        panel = self.panel = CatalystPanel(self._brush, box.jobs, box.theme)
        self.options = Options()
        self.site: Site | None = None
        self._slot = JobSlot(box.jobs)
        self._tryout: Tryout | None = None
        self._kept: tuple[Pattern, ...] = ()
        self._strokes: tuple[Stroke, ...] = ()  # they last for as long as the searches are in one tab
        self._strokes_in_site = 0  # the later ones are drawn as they were painted
        self._painted_tab = 0
        self._chosen_boxes: list[Rect] = []
        self._ash, self._forbidden_image = AshOverlay(box, panel), box.new_image()
        panel.count.activated.connect(self._search_again)
        panel.find_or_stop_wanted.connect(self._find_or_stop)
        panel.options_wanted.connect(self._ask_for_options)
        panel.one_more_wanted.connect(self._find_one_more)
        panel.chose.connect(self._place)
        panel.shown_or_hidden.connect(self._follow_document)
        for signal in (panel.confirmed, panel.filter.escaped):
            signal.connect(canvas.setFocus)
        documents.changed.connect(self._follow_document)
        documents.removed.connect(
            lambda closed: self.end() if self._tryout and self._tryout.document is closed else None
        )
        canvas.add_overlay(self._paint, Depth.TOOLS - 1)
        self.end()

    def search(self, kept: tuple[Pattern, ...] = ()) -> None:
        """Searches for the selection, as the tab in front has it now."""
        document = self._documents.current
        self.end()
        if document.number != self._painted_tab:
            self._strokes, self._painted_tab = (), document.number
            self.panel.reset_filters()
        self._tryout, self._kept = Tryout(document), kept
        document.stop()
        scene = document.read()
        self._start(self._tryout, scene.result).awaited = scene

    def end(self) -> None:
        self._slot.cancel()
        self._tryout = self.site = None
        self._strokes_in_site = 0
        self._forbidden_image.clear()
        self._clear(
            translate(
                "Finders",
                "Select a reaction, such as a Herschel, and choose Find. "
                "Each still life that it can hit, and that comes back, is listed here.",
            )
        )

    # Searching.

    def _find_or_stop(self) -> None:
        if self._slot.job and self._slot.is_busy:
            self._slot.job.cancel()
        else:
            self._search_again()

    def _search_again(self) -> None:
        """Asks about the same cells as before, without those that were chosen since, unless the user has moved on."""
        site, tryout, document = self.site, self._tryout, self._documents.current
        if site and tryout and self._is_in_front and is_same_selection(document.selection, site.scene.selection):
            self._start(tryout, lambda: site.scene)
        else:
            self.search()

    def _find_one_more(self) -> None:
        if (ways := self.panel.chosen) and self._tryout and self.site:
            kept, document = (*self._kept, *ways.current.catalysts), self._tryout.document
            self._place(ways.current)  # in case it was undone, or has been run
            document.end_gesture()
            document.select(self.site.scene.selection)
            self.panel.count.setCurrentIndex(0)
            self.search(kept)

    def _ask_for_options(self) -> None:
        def take(options: Options) -> None:
            self.options = options
            self._search_again()

        CatalystsDialog(self.panel.window(), self._settings, self._box.theme, self.options, take).open()

    def _add_stroke(self, stroke: Stroke) -> None:
        self._strokes += (stroke,)
        self._search_again()

    def _start(self, tryout: Tryout, scene: Callable[[], Scene]) -> Job:
        count = self.panel.count.currentIndex() + 1
        request = Request(count, self.options, self._settings.now, self._strokes, self._kept)
        title, unfinished = translate("Finders", "Finding catalysts…"), translate("Finders", "The rest is undecided.")

        def begin(site: Site) -> None:
            self.site, self._strokes_in_site = site, len(request.strokes)
            tryout.begin(site.scene.revision, site.scene.state.generation)
            self._follow_document()

        def find(job: Job) -> str:
            relay = partial(self._slot.relay, job)
            return find_catalysts(scene(), request, relay(begin), relay(self.panel.add), job.work)

        def fail(error: Exception) -> None:
            self._finish(f"{as_sentence(error)} {unfinished if isinstance(error, MemoryLimitError) else ''}".strip())
            if not isinstance(error, UserError):
                self._box.notices.report(error)

        stopped = partial(self._finish, translate("Finders", "Stopped.") + f" {unfinished}")
        job = self._slot.start(title, find, self._finish, fail, stopped=stopped, in_turn=True)
        self._clear(title)
        return job

    def _finish(self, remark: str) -> None:
        if not remark and not self.panel.outcomes.all:
            remark = translate("Finders", "There is none within the limits. Options has more catalysts to try.")
        self.panel.say(f"{remark} {self.site.note if self.site else ''}".strip())
        self._follow_document()

    def _place(self, catalysis: Catalysis) -> None:
        site, tryout = self.site, self._tryout
        if site is None or tryout is None:
            return

        def place(scene: Scene, _work: Work) -> Scene:
            state = site.scene.state
            return scene.with_pattern(set_down(state.pattern, Pattern.union(catalysis.catalysts), state.rule))

        def point_out(boxes: list[Rect | None]) -> None:
            if (ways := self.panel.chosen) and ways.current is catalysis:
                self._chosen_boxes = [box.grown(1) for box in boxes if box]
                bring_into_sight(tryout.document, reduce(Rect.union, self._chosen_boxes))
                self._canvas.update()

        if not self._is_in_front:
            self._documents.switch_to(tryout.document)
        if not tryout.is_spoilt:
            tryout.choose(translate("Undo", "Place catalysts"), place)
            self._box.jobs.quick(lambda _: [cells.bounds for cells in catalysis.catalysts], point_out)

    # Showing.

    @property
    def _is_in_front(self) -> bool:
        return self._tryout is not None and self._tryout.document is self._documents.current

    def _clear(self, note: str) -> None:
        self._chosen_boxes = []
        self.panel.clear(note)
        self._follow_document()

    def _follow_document(self) -> None:
        if self._tryout and self._tryout.document.up_to_date and self._tryout.is_spoilt:
            self.end()
        can_paint = self.site is not None and self._is_in_front and self.panel.isVisible()
        if not can_paint:
            self._brush.lay_down()
        self.panel.forbid_button.setEnabled(can_paint)
        self.panel.find_button.setText(
            translate("Finders", "Stop") if self._slot.is_busy else translate("Finders", "Find")
        )
        self._canvas.update()

    def _paint(self, painter: QPainter, document: Document) -> None:
        site, colours, camera = self.site, self._box.theme.colours, document.camera
        if not (site and self._is_in_front and self.panel.isVisible()):
            return
        if site.forbidden_bounds:
            ink = tint(Mark.EMPTY.colour(colours), Mark.EMPTY.opacity)
            self._forbidden_image.draw(painter, camera, site.forbidden, site.forbidden_bounds, ink)
        for stroke in self._strokes[self._strokes_in_site :]:
            self._brush.draw(painter, stroke)
        is_placed = self.panel.chosen and document.frame.present_revision != site.scene.revision
        if is_placed and document.frame.generation == site.scene.state.generation:
            self._ash.paint(painter)
            for box in self._chosen_boxes:
                draw_outline(painter, camera, box, colours.accent, dashed=True)
