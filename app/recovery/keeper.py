"""Decides when each tab is written, and has one thread of its own do it, so that no long job can delay it."""

from __future__ import annotations

import concurrent.futures
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer

from app.model.document import Document
from app.recovery.record import Tab
from app.recovery.tab_folder import Contents, TabFolder
from app.simulation.frames import Motion
from app.text import translate
from app.workbench import Workbench
from engine.state import State

if TYPE_CHECKING:
    from app.simulation.session import Session
    from engine.history.store import Keyframe

DELAY_MILLISECONDS = 1000
RUN_SECONDS = 30  # between copies of a tab that only runs: its generations can be computed again
RETRY_MILLISECONDS = 5000
RECENT_KEYFRAMES = 16
SMALL_LEAVES = 4096  # a larger pattern keeps only the keyframes that it cannot do without


class Taken(NamedTuple):
    """A document at one moment, as the worker had it."""

    keyframes: tuple[Keyframe, ...]
    in_force: Keyframe
    present: State
    revision: int


class Mark(NamedTuple):
    """While this stays the same, there is nothing new to write."""

    edits: object
    looks: object


@dataclass
class Kept:
    folder: TabFolder
    mark: Mark | None = None
    written_at: float = 0.0
    writing: Future[None] | None = None
    failing: bool = False


class Keeper(QObject):
    def __init__(self, bench: Workbench, root: Path) -> None:
        super().__init__(bench)
        self._bench = bench
        self._root = root
        self._kept: dict[Document, Kept] = {}
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="recovery")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write_what_is_due)
        self._closed = False
        documents = bench.documents
        for signal in (documents.any_changed, documents.camera_changed, documents.removed):
            signal.connect(self._schedule)
        documents.removed.connect(self._forget)

    @property
    def up_to_date(self) -> bool:
        """Whether the disk has every tab as the window shows it."""
        return not any(self._is_behind(document) or self._kept[document].writing for document in self._worth_keeping())

    def adopt(self, document: Document, folder: TabFolder) -> None:
        self._kept[document] = Kept(folder)

    def keep_all(self, then: Callable[[list[Document]], object]) -> None:
        """Writes every tab now, and calls back with those that could not be written."""

        def report(_: object) -> None:
            then([document for document, write in writes.items() if write.exception()])

        self._bench.document.stop()
        if writes := self._write_all():
            title = translate("Recovery", "Keeping your tabs for next time…")
            self._bench.jobs.start(
                title, lambda _: concurrent.futures.wait(writes.values()), report, cancellable=False, needs="formats"
            )
        else:
            then([])

    def close(self) -> None:
        self._write_all()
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
        is_ready = self._bench.preparation.is_ready("formats")
        return [each for each in self._bench.documents if each.unsaved or (is_ready and has_something(each))]

    def _tab(self, document: Document) -> Tab:
        documents, camera = self._bench.documents, replace(document.camera, width=1, height=1)
        return Tab(
            document.name, document.source, camera, list(documents).index(document), document is documents.current
        )

    def _mark(self, document: Document) -> Mark:
        frame = document.frame
        edits = frame.revision, frame.keyframes, document.saved_revision, document.source
        return Mark(edits, (frame.generation, self._tab(document)))

    def _is_behind(self, document: Document) -> bool:
        return document not in self._kept or self._kept[document].mark != self._mark(document)

    def _schedule(self) -> None:
        if not self._timer.isActive() and not self._closed:
            self._timer.start(DELAY_MILLISECONDS)

    def _write_what_is_due(self) -> None:
        for document in filter(self._is_behind, self._worth_keeping()):
            kept = self._kept.get(document)
            has_only_run = kept and kept.mark and kept.mark.edits == self._mark(document).edits
            can_wait = has_only_run and document.motion is not Motion.PAUSED
            if kept is None or not (kept.writing or (can_wait and time.monotonic() < kept.written_at + RUN_SECONDS)):
                self._write(document)

    def _write_all(self) -> dict[Document, Future[None]]:
        return {document: self._write(document) for document in self._worth_keeping()}

    def _write(self, document: Document) -> Future[None]:
        if document not in self._kept:
            self.adopt(document, TabFolder.new(self._root))
        kept, tab, saved_revision = self._kept[document], self._tab(document), document.saved_revision
        taken = document.ask(_take, at_once=True)

        def write() -> None:
            self._bench.preparation.wait("formats")
            kept.folder.write(_contents(taken.result(), tab, saved_revision))

        kept.mark, kept.written_at = self._mark(document), time.monotonic()
        writing = kept.writing = self._writer.submit(write)
        writing.add_done_callback(lambda _: self._bench.mailbox.post(self._written, document, writing))
        return writing

    def _written(self, document: Document, writing: Future[None]) -> None:
        kept, error = self._kept.get(document), writing.exception()
        if kept is None or kept.writing is not writing:
            return
        if isinstance(error, Exception) and not any(each.failing for each in self._kept.values()):
            text = translate("Recovery", "Could not keep a recovery copy of {name}, so save it yourself.")
            self._bench.notices.report(error, text.format(name=document.name))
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


def _take(session: Session) -> Taken:
    history = session.history
    return Taken(history.keyframes, history.keyframe, session.playhead.state(), history.revision)


def _contents(taken: Taken, tab: Tab, saved_revision: int | None) -> Contents:
    recent = RECENT_KEYFRAMES if taken.present.pattern.leaf_count <= SMALL_LEAVES else 1
    chosen = {taken.keyframes[0], taken.in_force, *taken.keyframes[-recent:]}
    states = [each.state_at(each.generation) for each in taken.keyframes if each in chosen]
    return Contents(tab, taken.revision != saved_revision, states, taken.present)
