"""Holds what Save can write of a document: its last edit as it was made, or the generation on screen."""

from __future__ import annotations

from dataclasses import dataclass, replace

from app.runtime.document import Filing
from app.runtime.document_view import DocumentView
from engine.history import Keyframe, last_edit
from engine.shows.show import show_in
from engine.state import State


@dataclass(frozen=True)
class Savable:
    """Holds a document at the moment when the user asked to save it."""

    present: State
    last_edit: Keyframe
    revision: int
    revisions_of_last_edit: frozenset[int]
    origin: int

    @classmethod
    def of(cls, view: DocumentView) -> Savable:
        return cls(view.state(), last_edit(view.timeline), view.revision, view.revisions_of_last_edit, view.origin)

    def needs_a_choice(self, filing: Filing) -> bool:
        """Returns whether the generation on screen may not be what the user means to save."""
        is_unsaved, has_died = filing.saved_revision not in self.revisions_of_last_edit, not self.present.pattern
        # A file of a later generation would have only the rest of the show.
        has_new_show = filing.saved_revision != self.revision and bool(show_in(self.present.comments).waypoints)
        return self.present.generation != self.last_edit.generation and (is_unsaved or has_died or has_new_show)

    def state_at(self, generation: int) -> State:
        """Returns the present or the last edit. It may read that from disk, so it is for a job."""
        if generation == self.present.generation:
            return self.present
        return replace(self.last_edit.state(), comments=self.present.comments)

    def saved_revision(self, generation: int, before: Filing, *, replaces_source: bool) -> int | None:
        """Returns the revision that needs no saving once this generation has been written."""
        if generation == self.last_edit.generation:
            return self.revision
        if replaces_source and before.source and before.source.generation != generation:
            return None  # what was saved before has been written over
        only_comments_were_new = before.saved_revision in self.revisions_of_last_edit
        return self.revision if only_comments_were_new else before.saved_revision
