"""Holds what is taken from a document to be kept."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app.features.recovery.record import TabRecord
from app.features.recovery.tab_folder import KeptTab, Worth
from app.model.camera import Camera
from app.runtime.document import Filing
from app.runtime.document_view import DocumentView
from app.text import translate
from engine.history import Abandoned, Keyframe, Timeline, last_edit
from engine.state import State


class TabFacts(NamedTuple):
    """Holds what the GUI thread knows of a document."""

    filings: Mapping[int, Filing]
    camera: Camera
    position: int
    is_current: bool
    rule_folders: tuple[Path, ...]
    is_directed: bool


class Snapshot(NamedTuple):
    """Holds a document at one moment, as the worker had it."""

    timeline: Timeline[Keyframe]
    present: State
    revision: int
    origin: int
    abandoned: tuple[Abandoned, ...]

    @classmethod
    def of(cls, view: DocumentView) -> "Snapshot":
        return cls(view.timeline, view.state(), view.revision, view.origin, view.abandoned)

    def contents(self, tab: TabFacts) -> KeptTab:
        filing = tab.filings[self.origin]
        folders = _rule_folders(self.timeline, tab)
        record = TabRecord(
            filing.name, filing.source, tab.camera, tab.position, tab.is_current, folders, tab.is_directed
        )
        return KeptTab(record, self.revision != filing.saved_revision, self.timeline, self.present)


def lost_work(abandoned: Abandoned, tab: TabFacts) -> KeptTab | None:
    """Returns a tab that holds the timeline, unless it is only as it was opened, or its cells live on."""
    timeline, comments, revision, origin, successor = abandoned
    filing = tab.filings[origin]
    is_saved = revision == filing.saved_revision
    is_as_opened = is_saved and not filing.source and len(timeline.keyframes) == 1
    if is_as_opened or (successor and _builds_on(successor, timeline)):
        return None
    bounds = last_edit(timeline).state().pattern.bounds
    name = translate("Recovery", "{name} (earlier)").format(name=filing.name)
    camera = tab.camera.fitted(bounds) if bounds else tab.camera
    source = filing.source if is_saved else None  # which is checked when it is reopened
    record = TabRecord(name, source, camera, tab.position + 1, False, _rule_folders(timeline, tab))
    lost = KeptTab(record, not is_saved, timeline, replace(timeline.last.state(), comments=comments))
    return None if lost.worth is Worth.NOTHING else lost


def _builds_on(successor: Keyframe, timeline: Timeline[Keyframe]) -> bool:
    """Returns whether it has most of the cells of the keyframe that it replaced."""
    before = timeline.in_force(successor.generation).state().pattern
    return 2 * (before - successor.state().pattern).population <= before.population


def _rule_folders(timeline: Timeline[Keyframe], tab: TabFacts) -> tuple[Path, ...]:
    found_in = (keyframe.rule.transition.folder for keyframe in reversed(timeline.keyframes))
    return tuple(dict.fromkeys(filter(None, (*found_in, *tab.rule_folders))))
