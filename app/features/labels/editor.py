"""Changes a document's annotations, and holds the one that is selected and the style for the next."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.features.labels.overlay import AnnotationOverlay
from app.features.labels.reshaping import moved
from app.runtime.documents import Documents
from engine.annotations import writing
from engine.shows import editing
from engine.shows.annotations import LINE_STYLE, TEXT_STYLE, Annotation, Arrow, Label, Period, Point
from engine.shows.look import Rgb
from engine.shows.show import show_in
from engine.shows.words import Comments

LONGEST_HEAD = 24  # pixels


class AnnotationEditor(QObject):
    """Makes each change one undo step. An annotation is given by its number among the show's."""

    changed = Signal()  # the selection or the style

    def __init__(self, documents: Documents, overlay: AnnotationOverlay) -> None:
        super().__init__()
        self.colour: Rgb | None = None
        self.duration: int | None = None  # in generations; None is for ever
        self._documents = documents
        self._overlay = overlay
        self._selected: tuple[int, Annotation] | None = None
        documents.switched.connect(lambda: self.select(None))

    @property
    def selected(self) -> int | None:
        """Returns the selected annotation, unless something else, such as an undo, has changed it."""
        number, annotation = self._selected or (0, None)
        return number if annotation and tuple(self._overlay.annotations[number : number + 1]) == (annotation,) else None

    def select(self, number: int | None) -> None:
        """Selects an annotation, whose style the next ones will have too."""
        self._selected = None
        if number is not None and number < len(self._overlay.annotations):
            annotation = self._overlay.annotations[number]
            period, self.colour, self._selected = annotation.style.period, annotation.style.colour, (number, annotation)
            self.duration = period.last - period.first + 1 if period else None
        self.changed.emit()

    def new(self, kind: type[Annotation], points: Sequence[Point], **more: Any) -> Annotation:
        """Returns an annotation in the present style, which has its usual size at the present zoom."""
        camera, show = self._documents.current.camera, show_in(self._overlay.comments)
        style = replace(TEXT_STYLE if kind is Label else LINE_STYLE, colour=self.colour, period=self._period())
        zoom = camera.scale / Fraction(camera.ratio)
        if kind is Arrow:  # a script gives the head as a share of the length, which is too much for a long arrow
            length = math.dist(*(camera.to_screen(*point) for point in points))
            style = replace(style, head=min(style.head, Fraction(math.ceil(100 * LONGEST_HEAD / max(length, 1)), 100)))
        return kind(points=tuple(points), zoom=zoom, style=style, is_fixed=bool(show.tracking), **more)

    def add(self, annotation: Annotation) -> None:
        self._commit(*writing.with_added(self._overlay.comments, annotation))

    def remove(self, number: int) -> None:
        if number < len(annotations := self._overlay.annotations):
            self._commit(writing.without(self._overlay.comments, annotations[number]), None)

    def remove_selected(self) -> None:
        if (number := self.selected) is not None:
            self.remove(number)

    def retype(self, number: int, text: str) -> None:
        """Changes a label's text, or removes it if that is blank."""
        for label in self._overlay.annotations[number : number + 1]:  # an undo may have taken it away
            if not text.strip():
                self.remove(number)
            elif isinstance(label, Label):
                self._commit(editing.with_text(self._overlay.comments, label, text), number)

    def place(self, number: int, points: Sequence[Point], gesture: Hashable) -> None:
        for annotation in self._overlay.annotations[number : number + 1]:
            if len(points) == len(annotation.points):
                self._commit(editing.with_points(self._overlay.comments, annotation, points), number, gesture)

    def set_colour(self, colour: Rgb | None) -> None:
        self.colour = colour
        self._restyle(colour=colour)

    def set_duration(self, duration: int | None, *, from_now: bool) -> None:
        """Shows annotations for so many generations. The selected one keeps its beginning, unless `from_now`."""
        self.duration, number = duration, self.selected
        period = None if number is None or from_now else self._overlay.annotations[number].style.period
        self._restyle(
            period=period._replace(last=period.first + duration - 1) if period and duration else self._period()
        )

    def _period(self) -> Period | None:
        now = self._documents.current.frame.generation
        return Period(now, now + self.duration - 1, 0) if self.duration else None

    def _restyle(self, **options: Any) -> None:
        if (number := self.selected) is not None:
            old, now = self._overlay.annotations[number], self._documents.current.frame.generation
            new = replace(old, style=replace(old.style, **options))
            # One that moves does so from its first generation, and must not jump when that changes.
            (x, y), (new_x, new_y) = old.points_at(now)[0], new.points_at(now)[0]
            if new != old:
                new = replace(new, points=moved(new.points, x - new_x, y - new_y))
                self._commit(*writing.with_added(writing.without(self._overlay.comments, old), new))
        self.changed.emit()

    def _commit(self, comments: Comments, selected: int | None, gesture: Hashable = None) -> None:
        self._overlay.rewrite(comments, gesture)
        self.select(selected)
