"""Tells how a run has ended: that all has died, or that it has settled."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from app.features.running import forecast
from app.model.frames import Death, Motion
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notice, Notices
from app.text import short, translate

PATIENCE_MILLISECONDS = 400  # of running untouched, before it is worth looking ahead
MOST_REMEMBERED = 200


class DeathNotice(QObject):
    """Says when all has died, and offers the drawing back for as long as the tab stays there."""

    def __init__(self, documents: Documents, notices: Notices) -> None:
        super().__init__(documents)
        self._documents = documents
        self._notices = notices
        self._death: Death | None = None
        self._notice: Notice | None = None
        documents.changed.connect(self._review)

    def _review(self) -> None:
        document = self._documents.current
        death = document.frame.death
        if death is self._death:
            return
        self._death = death
        if self._notice:
            self._notices.withdraw(self._notice)
        self._notice = self._announce(document, death) if death else None

    def _announce(self, document: Document, death: Death) -> Notice:
        frame = document.frame
        text = translate("Endings", "All the cells have died, at generation {generation}.")
        if document.unsaved or frame.last_edit_at != frame.start:
            title = translate("Endings", "Bring back my drawing")
        else:
            title = translate("Endings", "Back to the start")
        offer = (
            title,
            document.reset if frame.last_edit_at == frame.start else partial(document.go_to, frame.last_edit_at),
        )
        return self._notices.show(text.format(generation=short(death.generation)), Level.INFO, [offer])


class SettlingNotice(QObject):
    """Works out in the background where the pattern that is playing settles, and says so once the run passes there."""

    def __init__(self, documents: Documents, jobs: Jobs, notices: Notices) -> None:
        super().__init__(documents)
        self._documents = documents
        self._notices = notices
        self._slot = JobSlot(jobs)
        self._keyframe: int | None = None  # the number of the one that the run follows from, while there is a run
        self._began_at = 0
        self._settles_at: dict[int, int | None] = {}  # by keyframe, with None where there is nothing more to say
        self._timer = QTimer(self, interval=PATIENCE_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._look_ahead)
        documents.changed.connect(self._review)

    def _review(self) -> None:
        document = self._documents.current
        frame = document.frame
        runs_freely = document.motion is Motion.PLAYING and not document.gates.has_one_from(frame.generation)
        keyframe = frame.keyframe_numbers[-1] if runs_freely else None
        if keyframe != self._keyframe:
            self._keyframe, self._began_at = keyframe, frame.generation
            self._slot.cancel()
            self._timer.stop()
            if keyframe is not None and keyframe not in self._settles_at:
                self._timer.start()
        generation = None if keyframe is None else self._settles_at.get(keyframe)
        if keyframe is not None and generation is not None and self._began_at < generation <= frame.generation:
            self._settles_at[keyframe] = None
            text = translate("Endings", "It has settled: since generation {generation} it only repeats itself.")
            if self._notices.current is None or self._notices.current.level is Level.INFO:
                self._notices.mention(text.format(generation=short(generation)))

    def _look_ahead(self) -> None:
        document = self._documents.current
        start, comments = document.ask(lambda view: view.timeline.last, at_once=True), document.frame.comments

        def work(job: Job) -> int | None:
            state = replace(start.result().state(), comments=comments)
            return forecast.settling_generation(state, job.work, lambda: document.frame.generation)

        def done(generation: int | None) -> None:
            self._settles_at = dict([*self._settles_at.items(), (start.result().number, generation)][-MOST_REMEMBERED:])
            self._review()

        self._slot.start(None, work, done).awaited = start
