"""Goes through a list of the library's items, or through the tabs, in full screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QMainWindow

from app.canvas.canvas import Canvas
from app.features.library.items import Item, TourStop, can_be_presented
from app.features.library.opener import Opener
from app.features.library.presenting.controls import Controls
from app.features.library.presenting.full_screen import FullScreen
from app.features.library.presenting.slide import Slide
from app.model.camera import LARGEST_CELL, Camera
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.shell.actions import Actions
from app.widgets.theme import Theme
from engine.formats.comments import first_remark, title_in
from engine.geometry import Rect

LEAST_ROOM, MOST_ROOM = 6, 24  # cells around a pattern; with more, those of a small one cannot be seen from afar


@dataclass
class _Presentation:
    """Holds a presentation that is under way, and what to go back to."""

    items: Sequence[Item]  # or none, if it goes through the tabs
    index: int
    tab_in_front: Document
    preview: Document | None
    cameras: dict[Document, Camera]
    framings: dict[Document, tuple[Rect, Camera]] = field(default_factory=dict)  # an area, and the view that fits it


class Presenter:
    def __init__(
        self, window: QMainWindow, documents: Documents, canvas: Canvas, opener: Opener, actions: Actions, theme: Theme
    ) -> None:
        self._documents = documents
        self._opener = opener
        self._under_way: _Presentation | None = None
        self._slide = Slide(window, canvas.appearances)
        self._controls = Controls(canvas, documents, actions, theme)
        self._screen = FullScreen(window, canvas, self._slide)
        self._screen.interrupted.connect(self.stop)
        documents.changed.connect(self._describe)
        opener.opened.connect(self._frame_opened)
        canvas.resized.connect(self._frame_again)

    @property
    def is_on(self) -> bool:
        return self._under_way is not None

    def present_items(self, items: Sequence[Item], first: Item | None) -> None:
        """Presents the items that are patterns, in one tab of its own, beginning with `first` if that is one."""
        if shown := [item for item in items if can_be_presented(item)]:
            self._begin(shown, shown.index(first) if first in shown else 0)
            self.turn(0)

    def present_tab(self) -> None:
        """Presents the tab in front. The other tabs follow it, or the other steps if it is part of a tour."""
        if isinstance(stop := self._opener.item_of(self._documents.current), TourStop):
            self.present_items(stop.tour.stops, stop)
        else:
            self._begin((), 0)
            self.turn(0)

    def turn(self, by: int) -> None:
        """Goes on or back by some patterns. After the last comes the first."""
        under_way, documents = self._under_way, self._documents
        assert under_way
        if under_way.items:
            under_way.index = (under_way.index + by) % len(under_way.items)
            self._opener.preview(under_way.items[under_way.index])
            self._controls.show_place(under_way.index, len(under_way.items))
        else:
            tabs = list(documents)
            index = (tabs.index(documents.current) + by) % len(tabs)
            documents.switch_to(tabs[index])
            self._controls.show_place(index, len(tabs))
            self._frame_as_before(tabs[index], under_way)

    def stop(self) -> None:
        under_way, self._under_way, documents = self._under_way, None, self._documents
        if under_way is None:
            return
        self._opener.cancel()
        self._controls.end()
        self._screen.leave()
        if under_way.tab_in_front in documents:
            documents.switch_to(under_way.tab_in_front)
        if documents.preview:  # one that was drawn on is no preview, and stays
            documents.close(documents.preview)
        documents.set_preview(under_way.preview)
        for document in documents:
            if before := under_way.cameras.get(document):
                camera = before.resized(document.camera.width, document.camera.height, document.camera.ratio)
                document.steering.adjust(camera)

    def _begin(self, items: Sequence[Item], index: int) -> None:
        self.stop()
        documents = self._documents
        self._opener.cancel()
        cameras = {document: document.camera for document in documents}
        self._under_way = _Presentation(items, index, documents.current, documents.preview, cameras)
        documents.keep_blank_tab()
        documents.set_preview(None)  # it waits as it is
        self._screen.enter()
        self._controls.begin()
        self._describe()

    def _describe(self) -> None:
        if self._under_way:
            document = self._documents.current
            item, comments = self._opener.item_of(document), document.frame.comments
            name = title_in(comments) or document.stem if document.source else document.name
            sentence = (item.sentence if item else "") or first_remark(comments)
            self._slide.describe(name, document.frame.generation, sentence)

    def _frame_as_before(self, document: Document, under_way: _Presentation) -> None:
        """Enlarges what the tab showed of its pattern, the first time that it comes up."""
        if document in under_way.cameras and document not in under_way.framings and not document.steering.keeps_fitting:
            seen, bounds = under_way.cameras[document].visible, document.frame.bounds
            near = bounds and seen.intersection(bounds.grown(max(LEAST_ROOM, bounds.width // 4, bounds.height // 4)))
            self._frame(document, near or seen)
        else:
            self._frame_again()

    def _frame_opened(self, document: Document, area: Rect | None) -> None:
        def frame() -> None:
            if (bounds := document.frame.bounds) and area:
                self._frame(document, area.intersection(bounds.grown(MOST_ROOM)) or area)
            elif bounds and document.camera == document.camera.fitted(bounds):  # or else it asks for a view of its own
                self._frame(document, bounds)

        if self._under_way:
            document.when_applied(frame)

    def _frame(self, document: Document, area: Rect) -> None:
        if self._under_way and not document.steering.is_directed:
            document.look(document.camera.fitted(area, LARGEST_CELL))
            self._under_way.framings[document] = area, document.camera

    def _frame_again(self) -> None:
        """Follows the window, which reaches its full size only after a while, unless the user has moved the view."""
        document = self._documents.current
        if self._under_way and document in self._under_way.framings:
            (area, framed), camera = self._under_way.framings[document], document.camera
            if camera == framed.resized(camera.width, camera.height, camera.ratio):
                self._frame(document, area)
