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

LEAST_ROOM = 6  # cells, around the pattern of a tab


@dataclass
class _Show:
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
        self._show: _Show | None = None
        self._slide = Slide(window, canvas.appearances)
        self._controls = Controls(canvas, documents, actions, theme)
        self._screen = FullScreen(window, canvas, self._slide)
        self._screen.interrupted.connect(self.stop)
        documents.changed.connect(self._describe)
        opener.opened.connect(self._frame_opened)
        canvas.resized.connect(self._frame_again)

    @property
    def is_on(self) -> bool:
        return self._show is not None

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
        show, documents = self._show, self._documents
        assert show
        if show.items:
            show.index = (show.index + by) % len(show.items)
            self._opener.preview(show.items[show.index])
            self._controls.show_place(show.index, len(show.items))
        else:
            tabs = list(documents)
            index = (tabs.index(documents.current) + by) % len(tabs)
            documents.switch_to(tabs[index])
            self._controls.show_place(index, len(tabs))
            self._frame_as_before(tabs[index], show)

    def stop(self) -> None:
        show, self._show, documents = self._show, None, self._documents
        if show is None:
            return
        self._opener.cancel()
        self._controls.end()
        self._screen.leave()
        if show.tab_in_front in documents:
            documents.switch_to(show.tab_in_front)
        if documents.preview:  # one that was drawn on is no preview, and stays
            documents.close(documents.preview)
        documents.set_preview(show.preview)
        for document in documents:
            if before := show.cameras.get(document):
                camera = before.resized(document.camera.width, document.camera.height, document.camera.ratio)
                document.look(camera, keep_fitting=document.keeps_fitting)

    def _begin(self, items: Sequence[Item], index: int) -> None:
        self.stop()
        documents = self._documents
        self._opener.cancel()
        cameras = {document: document.camera for document in documents}
        self._show = _Show(items, index, documents.current, documents.preview, cameras)
        documents.keep_blank_tab()
        documents.set_preview(None)  # it waits as it is
        self._screen.enter()
        self._controls.begin()
        self._describe()

    def _describe(self) -> None:
        if self._show:
            document = self._documents.current
            item, comments = self._opener.item_of(document), document.frame.comments
            name = title_in(comments) or document.stem if document.source else document.name
            sentence = (item.sentence if item else "") or first_remark(comments)
            self._slide.describe(name, document.frame.generation, sentence)

    def _frame_as_before(self, document: Document, show: _Show) -> None:
        """Enlarges what the tab showed of its pattern, the first time that it comes up."""
        if document in show.cameras and document not in show.framings and not document.keeps_fitting:
            seen, bounds = show.cameras[document].visible, document.frame.bounds
            near = bounds and seen.intersection(bounds.grown(max(LEAST_ROOM, bounds.width // 4, bounds.height // 4)))
            self._frame(document, near or seen)
        else:
            self._frame_again()

    def _frame_opened(self, document: Document, area: Rect | None) -> None:
        if area:
            self._frame(document, area)
        elif self._show:
            document.when_applied(lambda: self._frame_if_fitted(document))

    def _frame_if_fitted(self, document: Document) -> None:
        """Leaves a file that has asked for a view of its own."""
        if (bounds := document.frame.bounds) and document.camera == document.camera.fitted(bounds):
            self._frame(document, bounds)

    def _frame(self, document: Document, area: Rect) -> None:
        if self._show:
            document.look(document.camera.fitted(area, LARGEST_CELL))
            self._show.framings[document] = area, document.camera

    def _frame_again(self) -> None:
        """Follows the window, which reaches its full size only after a while, unless the user has moved the view."""
        document = self._documents.current
        if self._show and document in self._show.framings:
            (area, framed), camera = self._show.framings[document], document.camera
            if camera == framed.resized(camera.width, camera.height, camera.ratio):
                self._frame(document, area)
