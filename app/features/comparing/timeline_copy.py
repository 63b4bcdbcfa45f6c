"""A document's timeline, taken so that it can go on elsewhere."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from app.runtime.document_view import DocumentView
from engine.history import Keyframe, Timeline
from engine.state import State


class TimelineCopy(NamedTuple):
    timeline: Timeline[Keyframe]
    present: State

    @classmethod
    def of(cls, view: DocumentView) -> TimelineCopy:
        return cls(view.timeline, view.state())

    def fresh(self) -> TimelineCopy:
        """Returns it with keyframes that share only their cells with these, so that another Store can have them."""
        twins = tuple(each.under(each.rule) for each in self.timeline.keyframes)
        return self._replace(timeline=replace(self.timeline, keyframes=twins))
