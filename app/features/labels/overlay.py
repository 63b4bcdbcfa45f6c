"""Shows the labels, arrows and polygons that a document's comments hold."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas
from app.canvas.shapes import TURNOVER
from app.features.labels.painting import AnnotationPainter, Target
from app.features.labels.turnover import TurnoverProbe
from app.model.camera import Camera
from app.runtime.document import Document
from app.runtime.documents import Documents
from engine.annotations.fields import fields_of, needs_turnover
from engine.annotations.layout import Layout, Moment
from engine.appearance import Paper
from engine.shows.annotations import Annotation
from engine.shows.words import Comments


class AnnotationOverlay:
    def __init__(self, documents: Documents, canvas: Canvas) -> None:
        self._documents = documents
        self._canvas = canvas
        self._comments: Comments = ()
        self._painter = AnnotationPainter(Layout((), documents.current.rule.topology))
        self._rewritten: tuple[int, Comments] | None = None  # a document's number, and what it is about to have
        self._is_counting = False
        documents.changed.connect(self._aim_probe)

    def __call__(self, painter: QPainter, _document: Document) -> None:
        if self.shown and self.annotations:
            self._painter.paint(painter, *self._sight())

    @property
    def shown(self) -> bool:
        return self._canvas.shows_annotations

    @shown.setter
    def shown(self, is_shown: bool) -> None:
        self._canvas.shows_annotations = is_shown

    @property
    def comments(self) -> Comments:
        document = self._documents.current
        if self._rewritten and self._rewritten[0] == document.number and not document.up_to_date:
            return self._rewritten[1]
        self._rewritten = None
        return document.frame.comments

    @property
    def annotations(self) -> Sequence[Annotation]:
        return self._current_painter().layout.annotations

    def rewrite(self, comments: Comments, gesture: object = None) -> None:
        if comments != self.comments:
            document = self._documents.current
            self._rewritten, self.shown = (document.number, comments), True
            document.set_comments(comments, gesture)

    def targets_at(self, position: QPointF) -> Iterator[Target]:
        return self._current_painter().targets_at(position, *self._sight())

    def target_of(self, number: int) -> Target | None:
        return self._current_painter().target_of(number, *self._sight())

    def _sight(self) -> tuple[Camera, Moment, Paper]:
        document, fields = self._documents.current, {}
        frame = document.frame
        if self._painter.layout.fields:
            fields = fields_of(self._comments, frame.rule, frame.generation, frame.population, frame.found(TURNOVER))
        return document.camera, Moment(frame.generation, fields), self._canvas.appearances.current.paper

    def _aim_probe(self) -> None:
        if (is_wanted := needs_turnover(self._current_painter().layout.fields)) != self._is_counting:
            self._is_counting = is_wanted
            self._documents.set_probe(TURNOVER, TurnoverProbe() if is_wanted else None)

    def _current_painter(self) -> AnnotationPainter:
        comments, topology = self.comments, self._documents.current.rule.topology
        is_rewritten = comments is not self._comments and comments != self._comments
        if is_rewritten or topology != self._painter.layout.topology:
            self._painter = AnnotationPainter(Layout(comments, topology))
        self._comments = comments
        return self._painter
