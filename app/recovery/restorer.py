"""Brings back the tabs that no running copy has, and says so when one cannot be read."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices

from app.model.document import Document
from app.model.notices import Level, Offer
from app.recovery.keeper import Keeper
from app.recovery.record import DamagedError, NewerVersionError
from app.recovery.tab_folder import Contents, TabFolder, kept_folders
from app.simulation.jobs import Job
from app.text import translate
from app.workbench import Workbench


@dataclass
class Found:
    whole: list[tuple[TabFolder, Contents]] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)  # where the folders are now
    remains: list[Path] = field(default_factory=list)  # their files of cells
    unread: list[Exception] = field(default_factory=list)  # these are left for a later launch


class Restorer(QObject):
    def __init__(self, bench: Workbench, keeper: Keeper, root: Path) -> None:
        super().__init__(bench)
        self._bench = bench
        self._keeper = keeper
        self._root = root
        self._as_in_file: list[Document] = []  # restored tabs that held nothing but what their files did
        bench.files.opened.connect(self._close_twins)
        if folders := kept_folders(root):
            title = translate("Recovery", "Bringing back your tabs…")
            bench.jobs.start(title, lambda job: _read(folders, job), self._show, needs="formats")

    def _show(self, found: Found) -> None:
        documents = self._bench.documents
        in_use = not documents.blank or documents.current.unsaved
        wanted = documents.current if in_use else None
        for folder, contents in sorted(found.whole, key=lambda each: each[1].tab.position):
            document = self._open(contents)
            self._keeper.adopt(document, folder)
            wanted = wanted or (document if contents.tab.is_current else None)
        if wanted:
            documents.switch_to(wanted)
        if in_use:
            self._close_twins(documents.current)
        self._complain(found)

    def _open(self, contents: Contents) -> Document:
        tab, present, (start, *edits) = contents.tab, contents.present, contents.keyframes
        document = self._bench.documents.open(
            replace(start, comments=present.comments), tab.name, tab.source, tab.camera
        )
        document.resume(edits, present, unsaved=contents.unsaved)
        if tab.source and not contents.unsaved and not edits and present.generation == start.generation:
            self._as_in_file.append(document)
        return document

    def _close_twins(self, opened: Document) -> None:
        """Or each double-click on a file would add one more tab of it to every later launch."""
        for twin in self._bench.documents:
            is_twin = twin is not opened and (twin.name, twin.source) == (opened.name, opened.source)
            if (
                is_twin
                and twin in self._as_in_file
                and not (twin.unsaved or twin.frame.revision or twin.frame.undo_names)
            ):
                self._bench.documents.close(twin)

    def _complain(self, found: Found) -> None:
        def open_remains() -> None:
            for path in found.remains:
                self._bench.files.open(path, writable=False)

        notices = self._bench.notices
        if found.damaged:
            place = found.damaged[0].parent
            show = translate("Recovery", "Show the folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(place))
            offers: list[Offer] = [(translate("Recovery", "Open what is left"), open_remains)] if found.remains else []
            text = translate(
                "Recovery", "The recovery files of {count} of your tabs are damaged. They are kept in {path}"
            )
            notices.show(text.format(count=len(found.damaged), path=place), Level.ERROR, [*offers, show])
        elif found.unread and isinstance(found.unread[0], NewerVersionError):
            text = translate("Recovery", "Some tabs were kept by a newer Glidery, and wait for it in {path}")
            notices.show(text.format(path=self._root), Level.WARNING)
        elif found.unread:
            notices.report(found.unread[0], translate("Recovery", "Some tabs must wait for the next launch."))


def _read(paths: list[Path], job: Job) -> Found:
    found = Found()
    for index, folder in enumerate(map(TabFolder, paths)):
        job.interrupt.check()
        job.report(index / len(paths))
        if folder.claim():
            _read_one(folder, found)
    return found


def _read_one(folder: TabFolder, found: Found) -> None:
    try:
        contents = folder.read()
    except DamagedError:
        with contextlib.suppress(OSError):  # it then stays where it is
            folder.set_aside()
        found.damaged.append(folder.path)
        found.remains += folder.cell_files()
    except (NewerVersionError, OSError, MemoryError) as error:
        found.unread.append(error)
    else:
        if contents:
            found.whole.append((folder, contents))
            return
        folder.remove()
    folder.release()
