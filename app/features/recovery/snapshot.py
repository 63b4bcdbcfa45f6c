"""What is taken from a document to be kept."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app.features.recovery.record import TabRecord
from app.features.recovery.tab_folder import KeptTab
from app.model.camera import Camera
from app.runtime.document import Filing
from app.runtime.document_view import DocumentView
from app.text import translate
from engine.history import Abandoned, Keyframe, Timeline
from engine.state import State


class TabFacts(NamedTuple):
    """What the GUI thread knows of a document."""

    filings: Mapping[int, Filing]
    camera: Camera
    position: int
    is_current: bool
    rule_folders: tuple[Path, ...]


class Snapshot(NamedTuple):
    """A document at one moment, as the worker had it."""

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
        record = TabRecord(filing.name, filing.source, tab.camera, tab.position, tab.is_current, folders)
        return KeptTab(record, self.revision != filing.saved_revision, self.timeline, self.present)

    def lost_work(self, tab: TabFacts, already_kept: set[int]) -> Iterator[tuple[int, KeptTab]]:
        """Yields the revision of each unsaved timeline that only undo leads back to, and a tab that holds it."""
        for timeline, comments, revision, origin in self.abandoned:
            filing = tab.filings[origin]
            if revision in already_kept or revision == filing.saved_revision:
                continue
            states = (keyframe.state() for keyframe in reversed(timeline.keyframes))
            if bounds := next(filter(None, (state.pattern.bounds for state in states)), None):
                name = translate("Recovery", "{name} (earlier)").format(name=filing.name)
                record = TabRecord(
                    name, None, tab.camera.fitted(bounds), tab.position + 1, False, _rule_folders(timeline, tab)
                )
                yield revision, KeptTab(record, True, timeline, replace(timeline.last.state(), comments=comments))


def _rule_folders(timeline: Timeline[Keyframe], tab: TabFacts) -> tuple[Path, ...]:
    found_in = (keyframe.rule.transition.folder for keyframe in reversed(timeline.keyframes))
    return tuple(dict.fromkeys(filter(None, (*found_in, *tab.rule_folders))))
