"""Shows the labels that a document's comments hold."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from app.canvas.appearances import Appearances
from app.canvas.canvas import Decoration
from app.features.labels.painting import LabelPainter
from app.runtime.documents import Documents
from engine.shows.viewer_script import Comments, Label, labels_in


class LabelOverlay:
    def __init__(self, documents: Documents, appearances: Appearances) -> None:
        self.shown = True
        self._documents = documents
        self._appearances = appearances
        self._comments: Comments = ()
        self._painter = LabelPainter([], documents.current.rule.topology)
        self._rewritten: tuple[int, Comments] | None = None  # a document's number, and what it is about to have

    @property
    def comments(self) -> Comments:
        document = self._documents.current
        if self._rewritten and self._rewritten[0] == document.number and not document.up_to_date:
            return self._rewritten[1]
        self._rewritten = None
        return document.frame.comments

    @property
    def labels(self) -> Sequence[Label]:
        return self._current_painter().labels

    def rewrite(self, comments: Comments, gesture: object = None) -> None:
        document = self._documents.current
        self._rewritten, self.shown = (document.number, comments), True
        document.set_comments(comments, gesture)

    def label_at(self, position: QPointF) -> tuple[int, QRectF] | None:
        """Returns the index and the box of the topmost label there."""
        document = self._documents.current
        return self._current_painter().label_at(position, document.camera, document.frame.generation)

    def decoration(self) -> Decoration | None:
        if not (self.shown and self.labels):
            return None
        return partial(self._painter.paint, self._documents.current.frame.generation, self._appearances.current.paper)

    def _current_painter(self) -> LabelPainter:
        comments, topology = self.comments, self._documents.current.rule.topology
        if (comments is not self._comments and comments != self._comments) or topology != self._painter.topology:
            self._painter = LabelPainter(labels_in(comments), topology)
        self._comments = comments
        return self._painter
