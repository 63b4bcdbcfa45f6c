"""Brings back the tabs that no running copy has, and those that were closed, and says so when one cannot be read."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from app.features.recovery import closed_tabs
from app.features.recovery.finding import Leftovers, Recovered, read_tabs
from app.features.recovery.keeper import Keeper, wait_for
from app.features.recovery.record import NewerVersionError
from app.features.recovery.tab_folder import TabFolder, kept_folders
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notices, Offer
from app.shell.files import Files
from app.text import translate
from app.widgets.controls import show_in_file_manager
from engine.formats.atomic import remove_leftovers
from engine.history import Keyframe, Timeline


class Restorer(QObject):
    def __init__(
        self, root: Path, keeper: Keeper, documents: Documents, files: Files, jobs: Jobs, notices: Notices
    ) -> None:
        super().__init__(keeper)
        self._root = root
        self._keeper = keeper
        self._documents = documents
        self._files = files
        self._jobs = jobs
        self._notices = notices
        self._as_in_file: list[Document] = []  # restored tabs that held nothing but what their files did
        files.loaded.connect(self._close_twins)

    def restore(self) -> None:
        folders, last_folder = list(map(TabFolder, kept_folders(self._root))), self._files.folder

        def read(job: Job) -> Leftovers:
            remove_leftovers(last_folder)
            return read_tabs(folders, self._documents.worker.store, job.work)

        if folders:
            self._jobs.start(translate("Recovery", "Bringing back your tabs…"), read, self._show_kept, needs="formats")

    def list_closed(self, then: Callable[[list[closed_tabs.ClosedTab]], object]) -> None:
        written = self._keeper.after_writes()

        def read(job: Job) -> list[closed_tabs.ClosedTab]:
            wait_for([written], job)
            return closed_tabs.describe(self._root)

        def show(tabs: list[closed_tabs.ClosedTab]) -> None:
            if tabs:
                then(tabs)
            else:
                self._show_closed(None)

        self._jobs.start(translate("Recovery", "Listing the closed tabs…"), read, show, needs="formats")

    def reopen_closed(self, chosen: Path | None = None) -> None:
        """Reopens the tab in this folder, or else the last that was closed."""
        written = self._keeper.after_writes()

        def read(job: Job) -> Leftovers | None:
            wait_for([written], job)
            folder = TabFolder.take_closed(self._root, [chosen] if chosen else closed_tabs.folders(self._root))
            return read_tabs([folder], self._documents.worker.store, job.work) if folder else None

        self._jobs.start(translate("Recovery", "Reopening the tab…"), read, self._show_closed, needs="formats")

    def _show_kept(self, found: Leftovers) -> None:
        documents = self._documents
        in_use = not documents.blank or documents.current.unsaved
        wanted = documents.current if in_use else None
        with self._files.stale_notices.sparing_all_but(None):
            for recovered in sorted(found.whole, key=lambda each: each.contents.tab.position):
                document = self._open(recovered)
                wanted = wanted or (document if recovered.contents.tab.is_current else None)
            if wanted:
                documents.switch_to(wanted)
        if in_use:
            self._close_twins(documents.current)
        self._explain(found)

    def _show_closed(self, found: Leftovers | None) -> None:
        if found is None:
            self._notices.show(translate("Recovery", "There is no closed tab to reopen."))
            return
        for recovered in found.whole:
            self._documents.move(self._open(recovered), max(0, recovered.contents.tab.position))
        self._explain(found)

    def _open(self, recovered: Recovered) -> Document:
        contents = recovered.contents
        tab, unsaved, present, timeline = contents.tab, contents.unsaved, contents.present, contents.timeline
        if recovered.is_older_than_file:  # with no source, Save cannot put it over the newer file
            name = translate("Recovery", "{name} (older)").format(name=tab.name)
            tab, unsaved = replace(tab, name=name, source=None), True
        document = self._documents.open(present, tab.name, tab.source, tab.camera)
        document.rule_folders = tab.rule_folders
        document.resume(timeline, present, unsaved=unsaved)
        if tab.is_directed:
            document.steering.direct()
        self._keeper.adopt(document, recovered.folder)
        if tab.source and not unsaved and timeline.last.generation == timeline.start == present.generation:
            self._as_in_file.append(document)
        return document

    def _close_twins(self, opened: Document) -> None:
        """Closes a file's unused restored tabs, or each double-click on it would add one to every later launch."""
        for twin in self._documents:
            is_twin = twin is not opened and (twin.name, twin.source) == (opened.name, opened.source)
            is_used = twin.unsaved or twin.frame.revision or twin.frame.undo_names
            if is_twin and twin in self._as_in_file and not is_used:
                self._documents.close(twin)

    def _explain(self, found: Leftovers) -> None:
        sources = (each.contents.tab.source for each in found.whole if each.is_older_than_file)
        newer_files = list(dict.fromkeys(source.path for source in sources if source))
        for path in newer_files:
            self._files.open(path)
        if found.damaged:
            self._report_damage(found)
        elif found.unread and isinstance(found.unread[0], NewerVersionError):
            text = translate("Recovery", "Some tabs need a newer version of Glidery. They are safe in {path}")
            self._notices.show(text.format(path=self._root), Level.WARNING)
        elif found.unread:
            self._notices.report(
                found.unread[0],
                translate("Recovery", "Some tabs could not be opened now. They will be back at the next launch."),
            )
        elif newer_files:
            text = translate("Recovery", "{names} has changed since you last had it open, so both versions are open.")
            self._notices.show(text.format(names=", ".join(path.name for path in newer_files)), Level.WARNING)

    def _report_damage(self, found: Leftovers) -> None:
        def open_remains() -> None:
            for state in found.remains:
                document = self._documents.open(state, translate("Recovery", "Recovered"))
                document.resume(Timeline((Keyframe(state),)), state, unsaved=True)

        place = found.damaged[0].parent
        show = translate("Recovery", "Show the folder"), lambda: show_in_file_manager(place)
        offers: list[Offer] = [(translate("Recovery", "Open what is left"), open_remains)] if found.remains else []
        text = translate("Recovery", "The recovery files of {count} of your tabs are damaged. They are kept in {path}")
        self._notices.show(text.format(count=len(found.damaged), path=place), Level.ERROR, [*offers, show])
