"""Says how the visible tab's cells look."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from app.runtime.document import Document
from app.runtime.documents import Documents
from app.widgets.theme import StateColours, Theme
from engine.appearance import Appearance
from engine.appearance.own_look import OwnLook


class Appearances(QObject):
    """Keeps `current` up to date, and the visible tab's camera on its lattice."""

    changed = Signal()

    def __init__(self, documents: Documents, theme: Theme) -> None:
        super().__init__()
        self._documents = documents
        self._theme = theme
        self._recoloured: dict[Document, StateColours] = {}
        self._own_looks: dict[Document, OwnLook] = {}
        self._in_users_look: set[Document] = set()  # though they have one of their own
        self._with_users_grid: set[Document] = set()
        self._is_plain = False
        self.current = self.of(documents.current)
        documents.changed.connect(self._refresh)
        documents.removed.connect(self._forget)
        theme.changed.connect(self._refresh)

    def of(self, document: Document, own_look: OwnLook | None = None) -> Appearance:
        """Returns how a tab looks now, or how it would if its script asked for `own_look`."""
        paper, colours = self._theme.paper(self._theme.scheme), self._recoloured.get(document, {})
        if look := None if document in self._in_users_look else own_look or self._own_looks.get(document):
            paper, colours = look.laid_over(paper), {**dict(look.state_colours), **colours}
        return self._theme.appearance(document.rule, colours, paper, plain=self._is_plain)

    @property
    def own_look(self) -> OwnLook:
        """Returns the look that the visible tab's script asks for, whether or not the user has chosen another."""
        return self._own_looks.get(self._documents.current, OwnLook())

    @property
    def wears_own_paper(self) -> bool:
        return self.own_look.paper is not None and self._documents.current not in self._in_users_look

    @property
    def asked_grid(self) -> bool | None:
        """Returns whether the visible tab's script wants the grid, or None if that is the user's choice."""
        return None if self._documents.current in self._with_users_grid else self.own_look.has_grid

    def set_own_look(self, document: Document, look: OwnLook) -> None:
        if look != self._own_looks.get(document, OwnLook()):
            self._own_looks[document] = look
            self._refresh()

    def wear_own_look(self, is_worn: bool) -> None:
        """Chooses between the visible tab's own look and the user's, if it has one."""
        if self.own_look.paper:
            (self._in_users_look.discard if is_worn else self._in_users_look.add)(self._documents.current)
            self._refresh()

    def overrule_grid(self) -> None:
        if self.asked_grid is not None:
            self._with_users_grid.add(self._documents.current)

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
        self._own_looks.pop(document, None)
        self._in_users_look.discard(document)
        self._with_users_grid.discard(document)

    def _refresh(self) -> None:
        document = self._documents.current
        before, self.current = self.current, self.of(document)
        if document.camera.lattice != self.current.lattice:
            camera, bounds = replace(document.camera, lattice=self.current.lattice), document.frame.bounds
            if bounds and document.camera == document.camera.fitted(bounds):
                camera = camera.fitted(bounds)
            document.steering.adjust(camera)
        if self.current is not before:
            self.changed.emit()
