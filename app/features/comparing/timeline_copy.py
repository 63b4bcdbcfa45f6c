"""Holds a document's timeline, taken so that it can go on elsewhere."""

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

    def fresh_timeline(self) -> Timeline[Keyframe]:
        """Returns a timeline whose keyframes share only their cells with these, so another Store can have them."""
        return replace(self.timeline, keyframes=tuple(each.under(each.rule) for each in self.timeline.keyframes))
