"""Keeps which two tabs are compared, and how."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from app.canvas.appearances import Appearances
from app.model.camera import Camera
from app.model.frames import Motion
from app.runtime.document import Document
from app.runtime.documents import Documents
from engine.geometry import Cell


class Presentation(Enum):
    SIDE_BY_SIDE = auto()
    DIFFERENCES = auto()


@dataclass(frozen=True)
class Terms:
    left: Document
    right: Document
    presentation: Presentation
    links_views: bool = True
    links_generations: bool = True
    offset: Cell | None = None  # from the right one's cells to the left one's, if they have been lined up


class Comparison(QObject):
    """Holds a comparison, which shows while either of its tabs is in front.

    Looking changes neither, but the one that comes to the front takes the view and the generation that it had there.
    """

    changed = Signal()
    view_moved = Signal()  # in any tab

    def __init__(self, documents: Documents, appearances: Appearances) -> None:
        super().__init__(documents)
        self.terms: Terms | None = None
        self._documents = documents
        self._appearances = appearances
        self._in_front = documents.current
        self._earlier: Document | None = None
        documents.switched.connect(self._follow_switch)
        documents.removed.connect(self._forget)
        documents.added.connect(lambda document: document.camera_changed.connect(self.view_moved))
        documents.current.camera_changed.connect(self.view_moved)

    @property
    def other(self) -> Document | None:
        """Returns the tab that is shown with the one in front, if any."""
        terms = self.terms
        return {terms.left: terms.right, terms.right: terms.left}.get(self._in_front) if terms else None

    @property
    def shown(self) -> Terms | None:
        return self.terms if self.other else None

    @property
    def likely_partner(self) -> Document | None:
        """Returns the tab that was last in front, or else any other."""
        others = [each for each in self._documents if each is not self._in_front]
        return self.other or (self._earlier if self._earlier in others else next(iter(others), None))

    @property
    def shift(self) -> Cell:
        """Returns the move from the other tab's cells to those of the one in front."""
        dx, dy = (self.terms and self.terms.offset) or (0, 0)
        return (dx, dy) if self.terms and self.terms.left is self._in_front else (-dx, -dy)

    @property
    def shares_view(self) -> bool:
        return bool(self.terms and (self.terms.links_views or self.terms.presentation is Presentation.DIFFERENCES))

    def shows(self, presentation: Presentation) -> bool:
        return self.shown is not None and self.shown.presentation is presentation

    def camera_of(self, other: Document) -> Camera:
        camera, (dx, dy) = self._in_front.camera, self.shift
        camera = camera.centred_on(camera.x - dx, camera.y - dy) if self.shares_view else other.camera
        return replace(camera, lattice=self._appearances.of(other).lattice)

    def start(self, other: Document, presentation: Presentation) -> None:
        if self.terms and other is self.other:
            self.agree(replace(self.terms, presentation=presentation))
        else:
            left, right = (each for each in self._documents if each in (other, self._in_front))
            self.agree(Terms(left, right, presentation))

    def agree(self, terms: Terms | None) -> None:
        if (other := self.other) and terms and not terms.links_views and self.terms and self.terms.links_views:
            other.look(self.camera_of(other))  # so that it does not jump
        self.terms = terms
        self.changed.emit()

    def line_up(self, shift: Cell | None) -> None:
        if terms := self.shown:
            is_left = terms.left is self._in_front
            self.agree(replace(terms, offset=shift if is_left or shift is None else (-shift[0], -shift[1])))

    def _follow_switch(self) -> None:
        leaving, coming = self._in_front, self._documents.current
        if coming is leaving:
            return
        if self.terms and coming is self.other and not coming.is_lent:  # a script has its own view and generation
            coming.look(self.camera_of(coming))
            generation = generation_wanted(leaving)
            if self.terms.links_generations and generation != coming.frame.goal:
                coming.go_to(generation)
        self._earlier, self._in_front = leaving, coming
        self.changed.emit()

    def _forget(self, document: Document) -> None:
        self._earlier = None if document is self._earlier else self._earlier
        if self.terms and document in (self.terms.left, self.terms.right):
            self.agree(None)


def generation_wanted(document: Document) -> int:
    frame = document.frame
    return frame.goal if frame.motion is Motion.TRAVELLING else frame.generation
