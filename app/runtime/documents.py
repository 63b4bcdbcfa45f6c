"""Holds the open documents, and which of them is visible."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from app.model import edits
from app.model.camera import Camera
from app.model.frames import ProbeKey
from app.runtime.budget import Budget
from app.runtime.document import Document, Filing, Source
from app.runtime.document_view import DocumentView, Probe
from app.runtime.mailbox import Mailbox
from app.runtime.preparation import Preparation
from app.runtime.worker import Watch, Worker
from app.text import translate
from engine.rules import LIFE, Rule
from engine.state import State

Found = TypeVar("Found")


class Documents(QObject):
    """Holds the tabs, of which one is always current. Most listeners need only `changed` and `camera_changed`."""

    added = Signal(object)
    removed = Signal(object)
    moved = Signal(int, int)  # from one index to another, by `move`
    switched = Signal()
    changed = Signal()  # the current document has changed, or another has become current
    camera_changed = Signal()
    any_changed = Signal(object)  # hidden documents too
    worker_failed = Signal(object)
    refused = Signal()  # see `Document.admits_change`
    preview_changed = Signal()
    kept = Signal(object)  # the Document that was the preview, and is now a tab like any other

    def __init__(self, preparation: Preparation, budget: Budget, mailbox: Mailbox) -> None:
        super().__init__()
        self.worker = Worker(preparation, budget, self)
        self._mailbox = mailbox
        self._documents: list[Document] = []
        self._screen = Camera()
        self._probes: dict[ProbeKey[Any], Probe] = {}
        self._watch = Watch()
        self._are_lent = False
        self._is_previewing = False
        self._first_filings: dict[Document, Filing] = {}
        self.preview: Document | None = None  # the tab that browsing reuses; it holds nothing of the user's
        self._placeholder: Document | None = None
        self.current = Document(self.worker, "")  # only for the first tab to take over from
        self._placeholder = self.new()

    def __iter__(self) -> Iterator[Document]:
        return iter(list(self._documents))

    def __len__(self) -> int:
        return len(self._documents)

    @property
    def blank(self) -> bool:
        """Returns whether nothing has been opened yet."""
        return self._documents == [self._placeholder]

    def new(self, rule: Rule = LIFE) -> Document:
        self.keep_blank_tab()
        return self.open(lambda: edits.empty_state(rule), self.untitled(), None, Camera())

    def untitled(self, renamed: Document | None = None) -> str:
        return self.unused_name(translate("Documents", "Untitled"), renamed)

    def unused_name(self, name: str, renamed: Document | None = None) -> str:
        """Returns the name, with a number after it if a tab has it, other than the one that is to be `renamed`."""
        taken = {document.name for document in self._documents if document is not renamed}
        names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
        return next(each for each in names if each not in taken)

    def open(
        self,
        state: State | Callable[[], State],
        name: str,
        source: Source | None = None,
        camera: Camera | None = None,
    ) -> Document:
        """Adds a tab and shows it, fitted unless given a camera. A function is called on the worker."""
        document = Document(self.worker, name, source, self._on_screen(camera or Camera()))
        self.worker.open(document.number, state if callable(state) else lambda: state)
        if camera is None:
            document.fit()
        document.is_lent = self._are_lent
        document.refused.connect(self.refused)
        document.changed.connect(self._document_changed)
        document.camera_changed.connect(self._camera_changed)
        self._documents.append(document)
        self._first_filings[document] = document.filings[0]
        self.added.emit(document)
        self.switch_to(document)
        if self._is_previewing and not self._are_lent:
            self._replace_preview(document)
        # The empty tab that stood in for a real one makes way, if it has never been used.
        placeholder, self._placeholder = self._placeholder, None
        if placeholder and placeholder in self._documents and not _has_been_used(placeholder):
            self.close(placeholder)
        return document

    @contextmanager
    def previewing(self) -> Iterator[None]:
        """Makes a tab that is opened meanwhile the preview, in place of the last one."""
        self._is_previewing = True
        try:
            yield
        finally:
            self._is_previewing = False

    def keep_preview(self) -> None:
        if kept := self.preview:
            self.set_preview(None)
            self.kept.emit(kept)

    def set_preview(self, document: Document | None) -> None:
        """Makes a tab the preview, unless it has been closed, edited or saved."""
        self.preview = document if document and self._is_as_opened(document) else None
        self.preview_changed.emit()

    def keep_blank_tab(self) -> None:
        """Stops the first, empty tab from making way for the next that is opened."""
        self._placeholder = None

    def lend(self, are_lent: bool) -> None:
        """Lends all tabs to a script, or takes them back. See `Document.is_lent`."""
        self._are_lent = are_lent
        self.keep_preview()  # or a tab could vanish under the script
        for document in self:
            document.is_lent = are_lent
            if not are_lent:
                document.returned.emit()

    def close(self, document: Document) -> None:
        """Closes a tab without asking any question."""
        if document is self.preview:
            self.set_preview(None)
        if self._documents == [document]:
            self.keep_blank_tab()
            self._placeholder = self.open(edits.empty_state, self.untitled(document), None, Camera())
        index = self._documents.index(document)
        self._documents.remove(document)
        del self._first_filings[document]
        if document is self.current:
            self.switch_to(self._documents[min(index, len(self._documents) - 1)])
        self.worker.forget(document.number)
        document.closed.emit()
        self.removed.emit(document)

    def switch_to(self, document: Document) -> None:
        self.current = document
        self._show()
        self.switched.emit()
        self.changed.emit()
        self.camera_changed.emit()

    def reorder(self, old_index: int, new_index: int) -> None:
        self._documents.insert(new_index, self._documents.pop(old_index))

    def move(self, document: Document, index: int) -> None:
        """Moves a tab as `reorder` does, and tells the row of tabs to follow."""
        old_index = self._documents.index(document)
        self.reorder(old_index, index)
        self.moved.emit(old_index, self._documents.index(document))

    def resize(self, width: int, height: int, ratio: float) -> None:
        self._screen = self._screen.resized(width, height, ratio)
        for document in self._documents:
            document.steering.adjust(self._on_screen(document.camera))

    def set_probe(self, key: ProbeKey[Found], probe: Callable[[DocumentView], Found | None] | None) -> None:
        """Calls `probe` on the worker for each frame of the visible document. Its result is `frame.found(key)`."""
        self._probes = {name: each for name, each in {**self._probes, key: probe}.items() if each}
        self._show()

    def frames_ready(self) -> None:
        self._mailbox.post(self._deliver_frames)

    def failed(self, error: Exception) -> None:
        self._mailbox.post(self.worker_failed.emit, error)

    def _is_as_opened(self, document: Document) -> bool:
        """Returns whether a tab is open, and has never been edited, saved or renamed. Running it is not editing it."""
        return not document.last_edit and document.filings == {0: self._first_filings.get(document)}

    def _replace_preview(self, document: Document) -> None:
        replaced = self.preview
        self.set_preview(document)
        if replaced:
            self.move(document, self._documents.index(replaced))
            self.close(replaced)

    def _on_screen(self, camera: Camera) -> Camera:
        return camera.resized(self._screen.width, self._screen.height, self._screen.ratio)

    def _deliver_frames(self) -> None:
        frames = self.worker.take_frames()
        for document in self:
            if document.number in frames:
                document.receive(frames[document.number])

    def _show(self) -> None:
        # The first frame has no picture: it brings the bounds, to which the camera is then fitted.
        viewport = self.current.camera.viewport if self.current.loaded else None
        foresight = self.current.steering.foresight if self.current.steering.is_directed else None
        watch = Watch(self.current.number, viewport, self._probes, foresight)
        if watch != self._watch:
            self._watch = watch
            self.worker.watch(watch)

    def _document_changed(self) -> None:
        document = self.sender()
        if self.preview and document is self.preview and not self._is_as_opened(self.preview):
            self.keep_preview()
        self.any_changed.emit(document)
        if document is self.current:
            self._show()
            self.changed.emit()

    def _camera_changed(self) -> None:
        if self.sender() is self.current:
            self._show()
            self.camera_changed.emit()


def _has_been_used(document: Document) -> bool:
    return bool(document.unsaved or document.source or document.origin or document.frame.redo_names)
