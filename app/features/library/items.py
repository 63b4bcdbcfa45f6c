"""Holds what the library lists: built-in patterns and files, behind one face."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from app.text import grouped, translate
from engine.formats import read_file, read_text
from engine.library.catalogue import Entry
from engine.objects.speed import slope_text
from engine.state import State
from engine.system.work import Work

SCRIPT_SUFFIXES = (".py", ".lua")


@dataclass(frozen=True)
class BuiltIn:
    entry: Entry

    @property
    def name(self) -> str:
        return self.entry.name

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
        entry = self.entry
        facts = ", ".join(str(fact) for fact in (entry.discoverer, entry.year) if fact)
        discovery = translate("Library", "Discovery: {facts}.").format(facts=facts) if facts else ""
        description = translate("Descriptions", entry.description)  # packaging/translations.py collects these
        return f"{description} {discovery}".strip()

    def read(self, work: Work) -> State:
        return read_text(self.entry.text, work).state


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
    def description(self) -> str:
        return self.about or str(self.path)

    def read(self, work: Work) -> State:
        return read_file(self.path, work).state


Item = BuiltIn | PatternFile
