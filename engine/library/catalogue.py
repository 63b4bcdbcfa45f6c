"""Holds the built-in library of named patterns. It needs neither Qt nor numba.

The format is described in resources/library/README.md.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import msgspec

from engine.errors import PatternError
from engine.formats.comments import hash_lines
from engine.geometry import Cell, Rect
from engine.library.query import Fit, Subject, Traits
from engine.objects.speed import motion_text, speed_text
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.system.folders import RESOURCES
from engine.system.lazy import lazy_property

VERSION = 1
CREDIT = "From the Life Lexicon (CC BY-SA 3.0)."  # a comment of every pattern that is opened

_RUN = re.compile(r"(\d*)([bo$])")


@dataclass(frozen=True)
class Entry:
    """Holds one named pattern. `kind` and `period` are None for one that does not repeat."""

    name: str
    category: str
    description: str
    population: int
    rle: str
    rule: str = ""  # the file has it once for all
    also: tuple[str, ...] = ()
    kind: str | None = None
    period: int | None = None
    displacement: tuple[int, int] = (0, 0)
    lifespan: int | None = None
    apgcode: str | None = None
    discoverer: str | None = None
    year: int | None = None
    repeat_time: int | None = None
    title: str | None = None  # a plainer name than its own
    tagline: str | None = None  # what it does, in a few plain words
    role: str | None = None  # what a part is, where its name does not say; a search takes it as a fact

    @lazy_property
    def cells(self) -> tuple[Cell, ...]:
        """Returns the live cells, from the corner (0, 0). Unlike the reader of files, this needs no compiled code."""
        cells: list[Cell] = []
        x = y = 0
        for digits, mark in _RUN.findall(self.rle):
            count = int(digits or 1)
            if mark == "o":
                cells += ((x + along, y) for along in range(count))
            x, y = (0, y + count) if mark == "$" else (x + count, y)
        return tuple(cells)

    @property
    def speed(self) -> str:
        """Returns a speed such as "c/4", or "" for a pattern that stays put."""
        return speed_text(self.period or 1, self.displacement)

    @property
    def summary(self) -> str:
        """Returns one line of facts, such as "c/4 diagonal spaceship, period 4"."""
        if self.repeat_time:
            return f"repeat time {self.repeat_time}"
        if self.kind and self.period:
            return motion_text(self.kind, self.period, self.displacement)
        if self.lifespan:
            return f"{self.population} cells, lasts {self.lifespan:,} generations"
        return f"{self.population} cells"

    @property
    def discovery(self) -> str:
        """Returns a line such as "Found by Bill Gosper in 1970.", or "" where the library has no source."""
        who = f" by {self.discoverer}" if self.discoverer else ""
        when = f" in {self.year}" if self.year else ""
        return f"Found{who}{when}." if who or when else ""

    @property
    def text(self) -> str:
        """Returns a whole RLE file, with the name and the description as its comments."""
        lines = hash_lines(self._comments, with_labels=True)
        return "\n".join((*lines, f"x = 0, y = 0, rule = {self.rule}", self.rle, ""))

    def state(self) -> State:
        """Returns what reading `text` would. A first launch has this long before the readers are compiled."""
        return State(Pattern.from_cells(self.cells), parse_rule(self.rule), 0, self._comments)

    @property
    def _comments(self) -> tuple[str, ...]:
        return tuple(filter(None, (f"Name: {self.name}", self.description, self.discovery, CREDIT)))


@dataclass(frozen=True)
class Exhibit:
    """Names an entry on a sheet, with the cell that its middle is on and the row of its label."""

    name: str
    x: int
    y: int
    label_y: int


@dataclass(frozen=True)
class Sheet:
    """Lays out several entries in one pattern. If it `wraps`, its area is a torus."""

    title: str
    tagline: str
    description: str
    area: Rect
    text_height: float  # in cells
    exhibits: tuple[Exhibit, ...]
    wraps: bool = False


@dataclass(frozen=True)
class TourStep:
    name: str
    description: str


@dataclass(frozen=True)
class Tour:
    title: str
    tagline: str
    description: str
    steps: tuple[TourStep, ...]


@dataclass(frozen=True)
class Catalogue:
    """Holds the entries. `categories` maps each category's key to its title, in the order to show them."""

    entries: tuple[Entry, ...]
    categories: Mapping[str, str]
    start_here: tuple[Entry | Sheet | Tour, ...]
    rule: str
    credit: str

    def named(self, name: str) -> Entry:
        """Returns the entry with exactly this name, or raises KeyError."""
        return self._by_name[name]

    def with_apgcode(self, apgcode: str) -> Entry | None:
        return self._by_apgcode.get(apgcode)

    def in_category(self, category: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.category == category]

    def subject_of(self, entry: Entry, own_name: str = "", own_description: str = "") -> Subject:
        """Returns what finds an entry. Its name and its description may be given in the user's language as well."""
        names = dict.fromkeys(filter(None, (own_name, entry.name, *entry.also)))
        traits = Traits.of(entry.kind, entry.period, entry.displacement, filter(None, [entry.apgcode]))
        if not entry.period:  # a part with a ship on its way in does not repeat, so its name tells its period
            traits = traits.with_those_in(entry.name, Fit.FACTS)
        labels = (entry.category, self.categories[entry.category], entry.role, entry.discoverer, entry.year)
        prose = f"{entry.description} {own_description}"
        return Subject.of(list(names), [traits], " ".join(str(label) for label in labels if label), prose)

    @lazy_property
    def _by_name(self) -> dict[str, Entry]:
        return {entry.name: entry for entry in self.entries}

    @lazy_property
    def _by_apgcode(self) -> dict[str, Entry]:
        return {entry.apgcode: entry for entry in self.entries if entry.apgcode}


class _StoredCatalogue(msgspec.Struct):
    version: int
    rule: str
    credit: str
    categories: dict[str, str]
    start_here: list[str]
    patterns: list[Entry]
    sheets: tuple[Sheet, ...] = ()
    tours: tuple[Tour, ...] = ()


@cache
def built_in() -> Catalogue:
    return read_catalogue((RESOURCES / "library" / "patterns.json").read_text(encoding="utf-8"))


def read_catalogue(text: str) -> Catalogue:
    try:
        stored = msgspec.json.decode(text, type=_StoredCatalogue)
        entries = {entry.name: replace(entry, rule=stored.rule) for entry in stored.patterns}
        sheets, tours = {each.title: each for each in stored.sheets}, {each.title: each for each in stored.tours}
        start_here = tuple(sheets.get(name) or tours.get(name) or entries[name] for name in stored.start_here)
    except (msgspec.DecodeError, KeyError) as fault:
        raise PatternError(f"The library is damaged: {fault}") from fault
    if stored.version != VERSION:
        raise PatternError(f"The library has version {stored.version}, and this Glidery reads version {VERSION}.")
    return Catalogue(tuple(entries.values()), stored.categories, start_here, stored.rule, stored.credit)
