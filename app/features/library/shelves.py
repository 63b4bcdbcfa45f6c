"""Holds the library's shelves, and its search over all of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from app.features.library.folders import Folder, golly_folder, list_files, other_rules_folder, own_folders
from app.features.library.items import BuiltIn, Introduced, Item, PatternFile, SheetItem, TourItem
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.shell.settings import Settings
from app.text import holds_words, translate
from engine.library.catalogue import Entry, Sheet, Tour, built_in


@dataclass(frozen=True)
class Shelf:
    title: str
    items: Sequence[Item]
    folder: Folder | None = None


class Shelves(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, jobs: Jobs) -> None:
        super().__init__()
        self._settings = settings
        self._files: dict[Folder, list[PatternFile]] = {}
        self._slot = JobSlot(jobs)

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
        files = (file for files in self._files.values() for file in files)
        named = [file for file in files if holds_words(f"{file.summary} {file.name}", query)]
        catalogue = built_in()
        found = dict.fromkeys((*_by_translated_name(query), *catalogue.search(_with_english_kinds(query))))
        collections = (item for item in start_here() if not isinstance(item, BuiltIn) and holds_words(item.name, query))
        described = (item for item in map(BuiltIn, catalogue.entries) if holds_words(item.description, query))
        return [*map(BuiltIn, found), *collections, *named] or list(described)  # as they are translated

    def read_folders(self) -> None:
        """Looks at the disk again, in a job."""
        own = own_folders(self._settings.now.library_folders)

        def read(job: Job) -> dict[Folder, list[PatternFile]]:
            return {
                folder: list_files(folder, job.interrupt)
                for folder in (other_rules_folder(), *own, golly_folder())
                if folder
            }

        def done(files: dict[Folder, list[PatternFile]]) -> None:
            if files != self._files:
                self._files = files
                self.changed.emit()

        self._slot.start(None, read, done, needs="editing")


def start_here() -> list[Item]:
    return [
        SheetItem(each) if isinstance(each, Sheet) else TourItem(each) if isinstance(each, Tour) else Introduced(each)
        for each in built_in().start_here
    ]


def _by_translated_name(query: str) -> list[Entry]:
    """Returns the entries whose name in the user's language holds the query. The shortest name is the best match."""
    names = {entry: name for entry in built_in().entries if (name := BuiltIn(entry).name) != entry.name}
    found = (entry for entry, name in names.items() if holds_words(name, query))
    return sorted(found, key=lambda entry: (len(names[entry]), names[entry].casefold() != query.casefold()))


def _shelf(title: str, entries: Sequence[Entry]) -> Shelf:
    return Shelf(title, [BuiltIn(entry) for entry in entries])


def _with_english_kinds(query: str) -> str:
    """Returns the query with its kinds of pattern in English, since the catalogue knows no other language."""
    for kind, translated in (
        ("still life", translate("Identity", "still life")),
        ("oscillator", translate("Identity", "oscillator")),
        ("spaceship", translate("Identity", "spaceship")),
        ("gun", translate("Identity", "gun")),
        ("puffer", translate("Identity", "puffer")),
    ):
        query = query.casefold().replace(translated, kind)
    return query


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
