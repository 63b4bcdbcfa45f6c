"""Tries one choice after another in a document, as one step of undo."""

from app.model.scene import Edit, Scene
from app.runtime.document import Document
from engine.system.work import Work


class Tryout:
    """Holds good while the document's only edits are its own. So one may choose, run it, and choose another."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.generation = 0  # in which the choices are made
        self._revisions: set[int] = set()
        self._last_edit = document.last_edit

    @property
    def is_spoilt(self) -> bool:
        """Returns whether another edit has been asked for, which a choice would wipe out, or an earlier one undone."""
        document = self.document
        is_undone = self._revisions and document.up_to_date and document.frame.present_revision not in self._revisions
        return bool(is_undone) or document.last_edit != self._last_edit

    def begin(self, revision: int, generation: int) -> None:
        """Takes those of the scene that was searched."""
        self._revisions.add(revision)
        self.generation = generation

    def choose(self, name: str, edit: Edit) -> None:
        """Goes back to the generation, and makes the edit there."""

        def if_arrived(scene: Scene, work: Work) -> Scene:
            # The way back may have been given up.
            return edit(scene, work) if scene.state.generation == self.generation else scene

        if self.document.admits_change():
            self.document.go_to(self.generation, self)
            self.document.edit(name, if_arrived, self)
            self.adopt_edit()

    def adopt_edit(self) -> None:
        """Counts the edit that has just been sent as its own."""
        document = self.document
        self._last_edit = document.last_edit
        document.when_applied(lambda: self._revisions.add(document.frame.present_revision))
