"""Holds the library's shelves, and keeps them and the index in step with the disk."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from app.features.library.finder import Finder
from app.features.library.folders import Folder, golly_folder, list_files, other_rules_folder, own_folders
from app.features.library.indexer import Indexer
from app.features.library.items import BuiltIn, Introduced, Item, PatternFile, SheetItem, TourItem
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.shell.settings import Settings
from app.text import translate
from engine.library.catalogue import Entry, Sheet, Tour, built_in
from engine.system.lazy import lazy_property

Files = dict[Folder, list[PatternFile]]


@dataclass(frozen=True)
class Shelf:
    title: str
    items: Sequence[Item]
    folder: Folder | None = None


class Shelves(QObject):
    changed = Signal()
    learnt = Signal()  # more is known of what the files hold

    def __init__(self, settings: Settings, jobs: Jobs, indexer: Indexer) -> None:
        super().__init__()
        self.indexer = indexer
        self.reading_seconds = 0.0  # that the last look at the disk took
        self._settings = settings
        self._files: Files = {}
        self._listed: list[PatternFile] = []
        self._has_searched = False
        self._slot = JobSlot(jobs)
        indexer.changed.connect(self._follow_index)

    @lazy_property
    def finder(self) -> Finder:
        return Finder([item for item in start_here() if not isinstance(item, BuiltIn)])

    def all(self) -> list[Shelf]:
        catalogue, titles = built_in(), _category_titles()
        return [
            Shelf(translate("Library", "Start here"), start_here()),
            _shelf(translate("Library", "All built-in patterns"), catalogue.entries),
            *(
                _shelf(titles.get(key, title), catalogue.in_category(key))
                for key, title in catalogue.categories.items()
            ),
            *(Shelf(folder.title, files, folder) for folder, files in self._files.items()),
        ]

    def search(self, query: str) -> list[Item]:
        if not self._has_searched:
            self._has_searched = True
            self._update_index()
        return self.finder.search(query)

    def read_folders(self) -> None:
        """Looks at the disk again, in a job."""
        own, before = own_folders(self._settings.now.library_folders), self._files

        def read(job: Job) -> tuple[Files, float]:
            began = time.perf_counter()
            folders = (folder for folder in (other_rules_folder(), *own, golly_folder()) if folder)
            files = {folder: list_files(folder, job.interrupt) for folder in folders}
            seconds = time.perf_counter() - began
            return before if files == before else _made_searchable(files, before), seconds

        def done(result: tuple[Files, float]) -> None:
            files, self.reading_seconds = result
            if files is not self._files:
                self._files = files
                self._update_index()
                self.changed.emit()

        self._slot.start(None, read, done, needs="editing")

    @property
    def is_reading(self) -> bool:
        return self._slot.is_busy

    def _update_index(self) -> None:
        """Has the user's own files examined. The others wait for a first search, which many users never make."""
        listed = self._listed = [file for files in self._files.values() for file in files]
        self.finder.follow(listed, self.indexer.known)
        self.indexer.update(listed, [file for file in listed if file.writable or self._has_searched])

    def _follow_index(self) -> None:
        self.finder.follow(self._listed, self.indexer.known)
        self.learnt.emit()


def _made_searchable(files: Files, before: Files) -> Files:
    """Returns the files with their subjects worked out, which those that were listed before have already."""
    old = {file: file for listed in before.values() for file in listed}
    files = {folder: [old.get(file, file) for file in listed] for folder, listed in files.items()}
    for listed in files.values():
        for file in listed:
            _ = file.subject
    return files


def start_here() -> list[Item]:
    return [
        SheetItem(each) if isinstance(each, Sheet) else TourItem(each) if isinstance(each, Tour) else Introduced(each)
        for each in built_in().start_here
    ]


def _shelf(title: str, entries: Sequence[Entry]) -> Shelf:
    return Shelf(title, [BuiltIn(entry) for entry in entries])


def _category_titles() -> dict[str, str]:
    return {
        "still life": translate("Library", "Still lifes"),
        "oscillator": translate("Library", "Oscillators"),
        "spaceship": translate("Library", "Spaceships"),
        "gun": translate("Library", "Guns"),
        "puffer": translate("Library", "Puffers and rakes"),
        "methuselah": translate("Library", "Long-lived (methuselahs)"),
        "growth": translate("Library", "Endless growth"),
        "circuitry": translate("Library", "Eaters and circuitry"),
        "reaction": translate("Library", "Reactions and fuses"),
    }
