"""Decides when each tab is written, and has one thread of its own do it, so that no long job can delay it."""

import concurrent.futures
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from app.features.recovery.snapshot import Snapshot, TabFacts, lost_work
from app.features.recovery.tab_folder import TabFolder, Worth
from app.model.frames import Motion
from app.runtime.budget import Budget, Share
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Notices
from app.runtime.preparation import Preparation
from app.shell.files import Unkept
from app.text import translate
from engine.history import Abandoned
from engine.system.interrupt import Interrupt
from engine.system.work import Work

DELAY_MILLISECONDS = 1000
RUN_SECONDS = 30  # between copies of a tab that only runs: its generations can be computed again
RETRY_MILLISECONDS = 5000
POLLING_SECONDS = 0.05


class Mark(NamedTuple):
    """Sums up a tab. While this stays the same, there is nothing new to write."""

    edits: object
    looks: object


@dataclass
class Kept:
    folder: TabFolder
    mark: Mark | None = None
    written_at: float = 0.0
    writing: Future[None] | None = None
    failing: bool = False
    worth: Worth = Worth.UNSAVED  # as it was last written; that of an older copy is unknown
    weighed: set[object] = field(default_factory=set)  # the abandoned timelines that need no more thought
    has_unkept_work: bool = False


class Keeper(QObject):
    def __init__(
        self,
        root: Path,
        documents: Documents,
        jobs: Jobs,
        notices: Notices,
        preparation: Preparation,
        budget: Budget,
        mailbox: Mailbox,
    ) -> None:
        super().__init__()
        self._root = root
        self._documents = documents
        self._jobs = jobs
        self._notices = notices
        self._preparation = preparation
        self._budget = budget
        self._mailbox = mailbox
        self._kept: dict[Document, Kept] = {}
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="recovery")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write_what_is_due)
        self._closed = False
        for signal in (documents.any_changed, documents.camera_changed, documents.removed, documents.moved):
            signal.connect(self._schedule)
        documents.removed.connect(self._forget)

    @property
    def up_to_date(self) -> bool:
        """Returns whether the disk has every tab as the window shows it."""
        is_behind = any(self._is_behind(each) or self._kept[each].writing for each in self._worth_keeping())
        return self._preparation.is_ready("formats") and not is_behind

    def adopt(self, document: Document, folder: TabFolder) -> None:
        self._kept[document] = Kept(folder)

    def keep_now(self, document: Document) -> None:
        """Writes a tab that has just been saved, whose copy must not be older than its file for long."""
        if document in self._documents and not self._closed:
            self._write(document)

    def keep_as_closed(self, document: Document) -> None:
        """Writes a tab that is about to be closed, and puts it among the closed ones."""
        if document in self._worth_keeping():
            self._write(document)
            kept = self._kept.pop(document)
            self._writer.submit(lambda: kept.folder.put_among_closed(kept.worth))

    def after_writes(self) -> Future[None]:
        """Returns a future that is done when the closed tabs, and all work that has been lost so far, are on disk."""
        for document in self._documents:
            if (document.frame.abandoned or not document.up_to_date) and document in self._worth_keeping():
                self._write(document)
        return self._writer.submit(lambda: None)

    def keep(self, documents: list[Document], then: Callable[[Unkept], object]) -> None:
        """Writes these tabs now, and calls back with those that could not be written, unless the user cancels."""

        def report(_: object) -> None:
            failed = [each for each, write in writes.items() if write.exception() and each in self._kept]
            then(Unkept(failed, [each for each in failed if self._kept[each].has_unkept_work]))

        if writes := {each: self._write(each) for each in self._worth_keeping() if each in documents}:
            title = translate("Recovery", "Keeping your tabs for next time…")
            self._jobs.start(
                title, lambda job: wait_for(writes.values(), job), report, needs="formats", share=Share.SMALL
            )
        else:
            then(Unkept([], []))

    def close(self) -> None:
        for document in self._worth_keeping():
            self._write(document)
        self._closed = True
        self._timer.stop()
        self._writer.shutdown()
        for kept in self._kept.values():
            kept.folder.release()

    def _worth_keeping(self) -> list[Document]:
        def has_something(document: Document) -> bool:
            frame = document.frame
            return bool(document.source or frame.population or frame.end or document in self._kept)

        # On a first launch, nothing but an edit is worth a wait for the compiler.
        is_ready = self._preparation.is_ready("formats")
        return [
            each
            for each in self._documents
            if each.unsaved or each.frame.abandoned or (is_ready and has_something(each))
        ]

    def _tab(self, document: Document) -> TabFacts:
        position, is_current = list(self._documents).index(document), document is self._documents.current
        return TabFacts(
            dict(document.filings),
            document.camera,
            position,
            is_current,
            document.rule_folders,
            document.steering.is_directed,
        )

    def _mark(self, document: Document) -> Mark:
        frame, tab = document.frame, self._tab(document)
        edits = frame.revision, frame.keyframe_numbers, frame.abandoned, tab.filings
        return Mark(edits, (frame.generation, replace(tab.camera, width=1, height=1), tab.position, tab.is_current))

    def _is_behind(self, document: Document) -> bool:
        return document not in self._kept or self._kept[document].mark != self._mark(document)

    def _schedule(self) -> None:
        if not self._timer.isActive() and not self._closed:
            self._timer.start(DELAY_MILLISECONDS)

    def _write_what_is_due(self) -> None:
        if not self._preparation.is_ready("formats"):
            self._schedule()  # for the tabs without edits, which are passed over until then
        for document in filter(self._is_behind, self._worth_keeping()):
            kept = self._kept.get(document)
            has_only_run = kept and kept.mark and kept.mark.edits == self._mark(document).edits
            can_wait = has_only_run and document.motion is not Motion.PAUSED
            if kept is None or not (kept.writing or (can_wait and time.perf_counter() < kept.written_at + RUN_SECONDS)):
                self._write(document)

    def _write(self, document: Document) -> Future[None]:
        if document not in self._kept:
            self.adopt(document, TabFolder.new(self._root))
        kept, tab = self._kept[document], self._tab(document)
        snapshot = document.ask(Snapshot.of, at_once=True)

        def write() -> None:
            kept.worth = Worth.UNSAVED
            self._preparation.wait("formats")
            contents = snapshot.result().contents(tab)
            with self._budget.work(Share.SMALL, Interrupt()) as work:
                # First, since the tab's own folder may be the only other copy of that work.
                kept.has_unkept_work = True
                for abandoned in snapshot.result().abandoned:
                    self._weigh(abandoned, kept, tab, work)
                kept.has_unkept_work = False
                kept.folder.write(contents, work)
            kept.worth = contents.worth

        kept.mark, kept.written_at = self._mark(document), time.perf_counter()
        writing = kept.writing = self._writer.submit(write)
        writing.add_done_callback(lambda _: self._mailbox.post(self._written, document, writing))
        return writing

    def _weigh(self, abandoned: Abandoned, kept: Kept, tab: TabFacts, work: Work) -> None:
        """Puts it among the closed tabs, once, if anything of the user's would be lost with it."""
        timeline = abandoned.revision, abandoned.timeline.keyframes[0].number
        step = timeline, abandoned.successor and abandoned.successor.number
        if kept.weighed.isdisjoint((timeline, step)) and (lost := lost_work(abandoned, tab)):
            folder = TabFolder.new(self._root)
            try:
                folder.write(lost, work)
            except Exception:
                folder.remove()
                raise
            folder.put_among_closed(lost.worth, series=f"{kept.folder.path.name}{abandoned.origin}")
            kept.weighed.add(timeline)
        kept.weighed.add(step)

    def _written(self, document: Document, writing: Future[None]) -> None:
        kept, error = self._kept.get(document), writing.exception()
        if kept is None or kept.writing is not writing:
            return
        if isinstance(error, Exception) and not any(each.failing for each in self._kept.values()):
            text = translate("Recovery", "Could not keep a recovery copy of {name}, so save it yourself.")
            self._notices.report(error, text.format(name=document.name))
        kept.writing, kept.failing = None, error is not None
        if isinstance(error, OSError):  # a full disk may be emptied, but a pattern that is too large stays so
            kept.mark = None
            if not self._timer.isActive():
                self._timer.start(RETRY_MILLISECONDS)
        elif self._is_behind(document):
            self._schedule()

    def _forget(self, document: Document) -> None:
        if (kept := self._kept.pop(document, None)) and not self._closed:
            self._writer.submit(kept.folder.remove)


def wait_for(writes: Collection[Future[None]], job: Job) -> None:
    """Waits for some writes. Esc ends the wait, and the writing goes on."""
    while pending := concurrent.futures.wait(writes, POLLING_SECONDS).not_done:
        job.work.report(1 - len(pending) / len(writes))
