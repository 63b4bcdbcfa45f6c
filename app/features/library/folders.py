"""Finds the folders that the library lists, and the pattern files in them."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

from app.features.library.items import SCRIPT_SUFFIXES, PatternFile
from app.text import translate
from engine.rules.files.sources import RULE_SUFFIXES, golly_folders
from engine.system.folders import RESOURCES
from engine.system.interrupt import Interrupt

PATTERN_SUFFIXES = (".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".zip")
MOST_FILES = 20_000  # of one folder, with those inside it


@dataclass(frozen=True)
class Folder:
    title: str
    path: Path
    writable: bool = True


def own_folders(added: Sequence[str]) -> list[Folder]:
    """Returns the folder that every user has, and those that this user has added."""
    first = platformdirs.user_data_path("glidery", appauthor=False) / "patterns"
    others = (Folder(Path(path).name or path, Path(path)) for path in added)
    return [Folder(translate("Library", "My patterns"), first), *others]


def other_rules_folder() -> Folder:
    """Returns the folder of built-in patterns for each family of rules."""
    return Folder(translate("Library", "Other rules"), RESOURCES / "rules", writable=False)


def golly_folder() -> Folder | None:
    found = next(iter(golly_folders("Patterns")), None)
    return Folder(translate("Library", "Golly's patterns"), found, writable=False) if found else None


def list_files(folder: Folder, interrupt: Interrupt) -> list[PatternFile]:
    files = list(itertools.islice(_walk(folder, interrupt), MOST_FILES))
    return list(map(_described, files)) if folder == other_rules_folder() else files


def _described(file: PatternFile) -> PatternFile:
    lines = file.path.read_text(encoding="utf-8").splitlines()
    title, about = (" ".join(line[3:] for line in lines if line.startswith(mark)) for mark in ("#N ", "#C "))
    return replace(file, title=title, about=about)


def _walk(folder: Folder, interrupt: Interrupt) -> Iterator[PatternFile]:
    for parent, folders, names in os.walk(folder.path):
        interrupt.check()
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=str.casefold)
        place = " / ".join(Path(parent).relative_to(folder.path).parts) or folder.title
        rule_files = (Path(parent, name) for name in sorted(names) if name.endswith(RULE_SUFFIXES))
        rules_stamp = hash(tuple(map(_modified, rule_files)))
        for name in sorted(names, key=str.casefold):
            is_readable = name.lower().removesuffix(".gz").endswith(PATTERN_SUFFIXES + SCRIPT_SUFFIXES)
            if is_readable and not name.startswith("."):
                with contextlib.suppress(OSError):  # a broken link, or a file that has just gone
                    facts = os.stat(path := Path(parent, name))
                    if stat.S_ISREG(facts.st_mode):
                        yield PatternFile(path, place, facts.st_size, (facts.st_mtime_ns, rules_stamp), folder.writable)


def _modified(path: Path) -> int:
    with contextlib.suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
