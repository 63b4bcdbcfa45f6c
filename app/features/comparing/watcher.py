"""Keeps the view of the other tab up to date, with one job at a time."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from app.features.comparing.comparison import Comparison, Presentation, generation_wanted
from app.features.comparing.other_tab_view import OtherTabView, look_beside, look_through, marked
from app.features.comparing.replica import Replica
from app.features.comparing.timeline_copy import TimelineCopy
from app.model.frames import Motion
from app.runtime.budget import Budget, Share
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.text import short, translate
from engine.geometry import Viewport

SLICE_SECONDS = 0.1  # after which it shows how far it has come
IDLE_MILLISECONDS = 15_000  # after which its memory is given back


class _Wanted(NamedTuple):
    generation: int
    viewport: Viewport
    laid_over: object  # all that the differences depend on besides; None side by side


class Watcher(QObject):
    changed = Signal()

    def __init__(
        self, comparison: Comparison, documents: Documents, jobs: Jobs, budget: Budget, notices: Notices
    ) -> None:
        super().__init__(comparison)
        self.view: OtherTabView | None = None
        self._comparison = comparison
        self._documents = documents
        self._jobs = jobs
        self._budget = budget
        self._notices = notices
        self._replica: Replica | None = None
        self._copied: tuple[object, ...] | None = None  # what the replica is of
        self._asked: _Wanted | None = None
        self._slot = JobSlot(jobs)
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._idle.timeout.connect(self._rest)
        for signal in (comparison.changed, documents.any_changed, comparison.view_moved):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        other = self._comparison.other
        self._copy_timeline(other)
        if not (other and self._replica and self._documents.current.loaded):
            return
        wanted = self._wanted(other)
        if wanted.laid_over and self._documents.current.frame.motion is Motion.TRAVELLING:
            return
        job, asked = self._slot.job, self._asked
        is_on_the_wrong_way = job and job.title and asked and wanted.generation != asked.generation
        if is_on_the_wrong_way or (not self._slot.is_busy and wanted != asked):
            self._start(self._replica, wanted)

    def _copy_timeline(self, other: Document | None) -> None:
        frame = other.frame if other and other.loaded else None
        copied = (other, frame.keyframe_numbers, frame.gaps, frame.generation) if frame else None
        if copied == self._copied:
            return
        self._slot.cancel()
        if replica := self._replica:
            self._jobs.start(None, lambda _: replica.close(), cancellable=False, needs="editing")
        if not (copied and self._copied and self._copied[0] is other):
            self._show(None)
        self._copied, self._asked = copied, None
        self._replica = Replica(other.ask(TimelineCopy.of, at_once=True), self._budget) if other and copied else None

    def _wanted(self, other: Document) -> _Wanted:
        comparison, here = self._comparison, self._documents.current
        is_linked = comparison.terms and comparison.terms.links_generations
        generation = generation_wanted(here) if is_linked else other.frame.generation
        if comparison.shows(Presentation.SIDE_BY_SIDE):
            return _Wanted(generation, comparison.camera_of(other).viewport, None)
        cells = here.frame.present_revision, here.frame.generation, comparison.shift, is_linked
        return _Wanted(generation, here.camera.viewport, cells)

    def _start(self, replica: Replica, wanted: _Wanted, title: str | None = None) -> None:
        """Starts the job for a view. With a title it takes as long as it needs, and Esc gives it up."""

        def done(view: OtherTabView) -> None:
            self._show(view)
            self._go_on(replica, wanted, view)

        def failed(error: Exception) -> None:
            self._comparison.agree(None)
            self._notices.report(error, translate("Comparing", "Could not compare the tabs."))

        def stopped() -> None:
            self._asked = None
            if job.interrupt.requested:
                self._unlink()
            self.refresh()

        look = self._look(replica, wanted, math.inf if title else SLICE_SECONDS)
        job = self._slot.start(title, look, done, failed, stopped=stopped, share=Share.SMALL)
        self._asked = wanted
        self._idle.start()

    def _look(self, replica: Replica, wanted: _Wanted, seconds: float) -> Callable[[Job], OtherTabView]:
        if wanted.laid_over is None:
            return lambda job: look_beside(replica, wanted.generation, wanted.viewport, seconds, job.work)
        scene, shift, earlier = self._documents.current.glance(), self._comparison.shift, self.view
        is_linked = self._comparison.terms and self._comparison.terms.links_generations
        only_view_moved = self._asked == wanted._replace(viewport=self._asked.viewport) if self._asked else False

        def look(job: Job) -> OtherTabView:
            job.awaited = scene
            here = scene.result().state
            if only_view_moved and earlier and earlier.marks and earlier.marks.generation == here.generation:
                return marked(earlier, earlier.marks.differences, here, wanted.viewport)
            generation = here.generation if is_linked else wanted.generation
            view, differences = look_through(replica, generation, here, shift, seconds, job.work)
            return marked(view, differences, here, wanted.viewport) if differences else view

        return look

    def _go_on(self, replica: Replica, wanted: _Wanted, view: OtherTabView) -> None:
        other = self._comparison.other
        if view.arrived or other is None:
            self.refresh()
        elif self._documents.current.motion in (Motion.PLAYING, Motion.REWINDING):
            self._start(replica, self._wanted(other))
        else:
            wanted, title = self._wanted(other), translate("Comparing", "Bringing {name} to generation {generation}…")
            self._start(replica, wanted, title.format(name=other.name, generation=short(wanted.generation)))

    def _unlink(self) -> None:
        if terms := self._comparison.shown:
            self._comparison.agree(replace(terms, links_generations=False))
            self._notices.show(translate("Comparing", "Stopped. The two tabs no longer run together."))

    def _rest(self) -> None:
        if self._slot.is_busy:
            self._idle.start()
        elif replica := self._replica:
            self._jobs.start(None, lambda _: replica.rest())

    def _show(self, view: OtherTabView | None) -> None:
        self.view = view
        self.changed.emit()
