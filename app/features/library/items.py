"""Holds what the library lists: built-in patterns, sheets, tours and files, behind one face."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from app.model import wording
from app.model.speed import DEFAULT_SPEED, Speed
from app.text import grouped, translate
from engine.formats import read_file
from engine.geometry import Cell, Rect
from engine.library import sheets
from engine.library.catalogue import CREDIT, Entry, Sheet, Tour, built_in
from engine.library.contents import Contents
from engine.library.index import Stamp
from engine.library.query import Subject
from engine.objects.speed import slope_text
from engine.state import State
from engine.system.lazy import lazy_property
from engine.system.work import Work

SCRIPT_SUFFIXES = (".py", ".lua")
LARGEST_QUICK_FILE = 1 << 20  # bytes; a larger one is read only when it is asked for
# The cells to show around a pattern that is opened, by its kind, so that it does not leave the view at once.
ROOM_BY_KIND = {"still life": 4, "oscillator": 4, None: 50}
USUAL_ROOM, ROOM_OF_A_TOURS_SHIP = 16, 10
GENERATIONS_A_CELL = 30  # about how slowly a mess spreads
# At the usual speed, a short period is only a flicker.
GENTLE_SPEEDS: dict[int | None, Speed] = {2: Speed(1, 2), 3: Speed(1, 4), 4: Speed(1, 8)}


@dataclass(frozen=True)
class BuiltIn:
    entry: Entry

    @property
    def name(self) -> str:
        return wording.pattern_name(self.entry.name)

    @property
    def cells(self) -> Sequence[Cell]:
        return self.entry.cells

    @property
    def speed(self) -> Speed:
        return DEFAULT_SPEED

    @property
    def sentence(self) -> str:
        return _translated(self.entry.description)

    @property
    def summary(self) -> str:
        entry = self.entry
        if entry.repeat_time:
            return translate("Library", "Repeat time {count}").format(count=grouped(entry.repeat_time))
        kind = {
            "still life": translate("Library", "Still life"),
            "oscillator": translate("Library", "Oscillator, period {period}"),
            "spaceship": translate("Library", "{speed} spaceship, period {period}"),
            "gun": translate("Library", "Gun, period {period}"),
            "puffer": translate("Library", "{speed} puffer, period {period}"),
        }.get(entry.kind or "")
        if kind:
            slope = {
                "orthogonal": translate("Library", "{speed} orthogonal"),
                "diagonal": translate("Library", "{speed} diagonal"),
            }.get(slope_text(entry.displacement), "{speed}")
            return kind.format(period=entry.period, speed=slope.format(speed=entry.speed))
        if entry.lifespan:
            return translate("Library", "Lasts {count} generations").format(count=grouped(entry.lifespan))
        return translate("Library", "{count} cells").format(count=grouped(entry.population))

    @property
    def description(self) -> str:
        return f"{self.sentence} {wording.discovery(self.entry)}".strip()

    def area_around(self, bounds: Rect | None) -> Rect | None:
        room = ROOM_BY_KIND.get(self.entry.kind, USUAL_ROOM)
        if self.entry.lifespan:  # a short life does not get far
            room = min(room, USUAL_ROOM + self.entry.lifespan // GENERATIONS_A_CELL)
        return bounds and bounds.grown(room)

    def read(self, _work: Work) -> State:
        return self.entry.state()


@dataclass(frozen=True)
class Introduced(BuiltIn):
    """Shows a built-in pattern to a newcomer: plain words come first, and the facts follow in its description."""

    @property
    def name(self) -> str:
        return _translated(self.entry.title) if self.entry.title else wording.capitalised(super().name)

    @property
    def speed(self) -> Speed:
        return GENTLE_SPEEDS.get(self.entry.period, DEFAULT_SPEED)

    @property
    def summary(self) -> str:
        return _translated(self.entry.tagline) if self.entry.tagline else super().summary

    @property
    def description(self) -> str:
        return f"{self.sentence} {super().summary}. {wording.discovery(self.entry)}".strip()


@dataclass(frozen=True)
class TourStop(Introduced):
    tour: TourItem
    index: int

    @property
    def sentence(self) -> str:
        return _translated(self.tour.source.steps[self.index].description)

    def area_around(self, bounds: Rect | None) -> Rect | None:
        is_ship = self.entry.kind == "spaceship"  # which may be shown larger here, since it is brought back
        return bounds.grown(ROOM_OF_A_TOURS_SHIP) if bounds and is_ship else super().area_around(bounds)

    @property
    def is_last(self) -> bool:
        return self.index == len(self.tour.source.steps) - 1


@dataclass(frozen=True)
class _Collection:
    """Gives the words of a sheet or a tour."""

    source: Sheet | Tour

    @property
    def name(self) -> str:
        return _translated(self.source.title)

    @property
    def summary(self) -> str:
        return _translated(self.source.tagline)

    @property
    def description(self) -> str:
        return _translated(self.source.description)

    @property
    def sentence(self) -> str:
        return self.description


@dataclass(frozen=True)
class TourItem(_Collection):
    source: Tour

    @property
    def stops(self) -> list[TourStop]:
        return [TourStop(built_in().named(step.name), self, index) for index, step in enumerate(self.source.steps)]

    @property
    def cells(self) -> Sequence[Cell]:
        return sheets.cover_of([stop.entry for stop in self.stops])


@dataclass(frozen=True)
class SheetItem(_Collection):
    source: Sheet

    @property
    def cells(self) -> Sequence[Cell]:
        return sheets.cover_of(self._entries)

    @property
    def speed(self) -> Speed:
        return GENTLE_SPEEDS[4 if self.source.wraps else 3]

    @property
    def _entries(self) -> list[Entry]:
        return [built_in().named(exhibit.name) for exhibit in self.source.exhibits]

    def area_around(self, _bounds: Rect | None) -> Rect:
        return self.source.area

    def read(self, _work: Work) -> State:
        return sheets.state_of(self.source, built_in(), _captions, (self.description, CREDIT))


@dataclass(frozen=True)
class PatternFile:
    """Names a file. Once it or a rule file beside it has changed, it is another item, with another thumbnail."""

    path: Path
    summary: str  # the folders that lead to it
    size: int
    modified: tuple[int, int]  # its own time, and a hash of those of the rule files
    writable: bool
    title: str | None = None  # those that Glidery ships are shown by their own comments
    about: str | None = None

    @property
    def name(self) -> str:
        return self.title or self.path.name

    @property
    def is_script(self) -> bool:
        return self.path.suffix.lower() in SCRIPT_SUFFIXES

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip"

    @property
    def is_quick(self) -> bool:
        """Returns whether it can be read unasked: it is small, and no script."""
        return self.size <= LARGEST_QUICK_FILE and not self.is_script

    @property
    def sentence(self) -> str:
        return self.about or ""

    @property
    def description(self) -> str:
        return self.about or str(self.path)

    @property
    def stamp(self) -> Stamp:
        return self.size, *self.modified

    @lazy_property
    def subject(self) -> Subject:
        """Gives what finds it before anything is known of what it holds."""
        return self.subject_with(Contents(self.about or ""))

    def subject_with(self, contents: Contents) -> Subject:
        return contents.subject(self.name, self.summary)

    def read(self, work: Work) -> State:
        return read_file(self.path, work).state


Item = BuiltIn | SheetItem | TourItem | PatternFile


def shows_at_a_click(item: Item) -> bool:
    """Returns whether one click may open it. A zip may ask questions, so it waits for a second, as slow files do."""
    return not isinstance(item, PatternFile) or (item.is_quick and not item.is_zip)


def can_be_presented(item: Item) -> bool:
    """Returns whether an item is just one pattern."""
    return not (isinstance(item, TourItem) or (isinstance(item, PatternFile) and (item.is_script or item.is_zip)))


def _translated(text: str) -> str:
    return translate("Descriptions", text)  # packaging/translations.py collects these from the catalogue


def _captions(entry: Entry) -> tuple[str, str]:
    """Returns the name and the note that stand under an entry on a sheet."""
    note = translate("Library", "repeats in {count} generations").format(count=entry.period)
    return Introduced(entry).name, note if entry.kind == "oscillator" else ""
