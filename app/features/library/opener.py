"""Opens the library's items, in the one tab that browsing reuses or in a tab of their own."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.features.library.items import BuiltIn, Item, PatternFile, SheetItem, TourItem, TourStop
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.shell.files import Files
from app.text import translate
from engine.geometry import Rect
from engine.state import State

LARGEST_OPENED_CELL = 40  # logical pixels

Add = Callable[[], object]  # adds the tab of an item that has been read


class Opener(QObject):
    opened = Signal(object, object)  # a Document, and the Rect that it should show, or None to show all of it

    def __init__(self, documents: Documents, files: Files, jobs: Jobs) -> None:
        super().__init__()
        self._documents = documents
        self._files = files
        self._jobs = jobs
        self._previewing = JobSlot(jobs)
        self._latest_request: object = None
        self._arriving: Item | None = None
        self._items: dict[Document, Item] = {}
        self._visited = [documents.current]  # the tabs, with the latest to have been in front first
        documents.added.connect(self._note_item)
        documents.removed.connect(self._drop)
        documents.switched.connect(self._note_visit)

    def item_of(self, document: Document | None) -> Item | None:
        """Returns the item that a tab was opened from, while it still holds that pattern."""
        return self._items.get(document) if document and not document.origin else None

    def forget(self, document: Document) -> None:
        self._items.pop(document, None)

    def preview(self, item: Item) -> None:
        """Shows an item in the preview tab. One that was asked for earlier and is still being read is dropped."""
        documents, shown = self._documents, self._documents.preview
        self.cancel()
        if shown and self.item_of(shown) == item and shown.frame.goal == shown.frame.start:
            documents.switch_to(shown)
            return
        request = self._latest_request = object()
        has_arrived = False

        def arrive(add: Add) -> None:
            nonlocal has_arrived
            if request is self._latest_request:
                # Further patterns that are chosen from one file get tabs of their own.
                with nullcontext() if has_arrived else documents.previewing():
                    has_arrived = True
                    add()

        self._read(item, arrive, self._previewing)

    def open_in_new_tab(self, item: Item) -> None:
        self.cancel()
        if (shown := self._documents.preview) and self.item_of(shown) == item:
            self._documents.switch_to(shown)
            self._documents.keep_preview()
        else:
            self._read(item, lambda add: add(), JobSlot(self._jobs))

    def cancel(self) -> None:
        """Drops the preview that is being read, if any."""
        self._latest_request = None
        self._previewing.cancel()

    def leave_preview_of(self, item: Item) -> None:
        """Goes back to the tab that was being worked on, if only a look at this item has taken its place."""
        documents = self._documents
        self.cancel()
        is_shown = documents.current is documents.preview and self.item_of(documents.current) == item
        if is_shown and len(self._visited) > 1:
            documents.switch_to(self._visited[1])

    def _note_visit(self) -> None:
        self._visited = list(dict.fromkeys((self._documents.current, *self._visited)))

    def _drop(self, closed: Document) -> None:
        self.forget(closed)
        self._visited = [each for each in self._visited if each is not closed]

    def _note_item(self, document: Document) -> None:
        if self._arriving:
            self._items[document] = self._arriving

    def _read(self, item: Item, arrive: Callable[[Add], object], slot: JobSlot) -> None:
        if isinstance(item, TourItem):
            self._read(item.stops[0], arrive, slot)
        elif isinstance(item, PatternFile):
            self._files.open(
                item.path, writable=item.writable, arrive=lambda add: arrive(partial(self._add_file, item, add))
            )
        else:

            def read(job: Job) -> tuple[State, Rect | None]:
                state = item.read(job.work)
                return state, item.area_around(state.pattern.bounds)

            title = translate("Files", "Opening {name}…").format(name=item.name)
            slot.start(title, read, lambda found: arrive(partial(self._add_built_in, item, *found)), needs="editing")

    def _add_file(self, item: PatternFile, add: Add) -> None:
        self._add(item, add)
        self.opened.emit(self._documents.current, None)

    def _add_built_in(self, item: BuiltIn | SheetItem, state: State, area: Rect | None) -> None:
        documents = self._documents
        self._add(item, partial(documents.open, state, item.name, camera=documents.current.camera))
        document = documents.current
        if area:  # only now, since a tour's bar comes and goes with the tab
            document.look(document.camera.fitted(area, LARGEST_OPENED_CELL))
        document.set_speed(item.speed)
        if isinstance(item, TourStop):
            document.play()
        self.opened.emit(document, area)

    def _add(self, item: Item, add: Add) -> None:
        self._arriving = item
        try:
            add()
        finally:
            self._arriving = None
