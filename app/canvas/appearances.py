"""Says how the visible tab's cells look."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from app.runtime.document import Document
from app.runtime.documents import Documents
from app.widgets.theme import StateColours, Theme
from engine.appearance import Appearance


class Appearances(QObject):
    """Keeps `current` up to date, and the visible tab's camera on its lattice."""

    changed = Signal()

    def __init__(self, documents: Documents, theme: Theme) -> None:
        super().__init__()
        self._documents = documents
        self._theme = theme
        self._recoloured: dict[Document, StateColours] = {}
        self._is_plain = False
        self.current = self.of(documents.current)
        documents.changed.connect(self._refresh)
        documents.removed.connect(self._forget)
        theme.changed.connect(self._refresh)

    def of(self, document: Document) -> Appearance:
        return self._theme.appearance(document.rule, self._recoloured.get(document), plain=self._is_plain)

    def keep_plain(self, is_plain: bool) -> None:
        """Leaves out ages and trails, while something else colours the cells."""
        self._is_plain = is_plain
        self._refresh()

    def recolour(self, document: Document, colours: StateColours) -> None:
        """Gives one tab its own colours, until it is closed or recoloured again."""
        self._recoloured[document] = colours
        self._refresh()

    def _forget(self, document: Document) -> None:
        self._recoloured.pop(document, None)

    def _refresh(self) -> None:
        document = self._documents.current
        before, self.current = self.current, self.of(document)
        if document.camera.lattice != self.current.lattice:
            camera, bounds = replace(document.camera, lattice=self.current.lattice), document.frame.bounds
            if bounds and document.camera == document.camera.fitted(bounds):
                camera = camera.fitted(bounds)
            document.look(camera, keep_fitting=document.keeps_fitting)
        if self.current is not before:
            self.changed.emit()
