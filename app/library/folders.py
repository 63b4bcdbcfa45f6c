"""The folders that the library lists, and the pattern files in them."""

from __future__ import annotations

import contextlib
import itertools
import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from app.library.items import PatternFile
from app.text import translate
from engine.interrupt import Interrupt

PATTERN_SUFFIXES = (".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".zip")
MOST_FILES = 20_000  # of one folder, with those inside it


@dataclass(frozen=True)
class Folder:
    title: str
    path: Path
    writable: bool = True


def own_folders(added: Sequence[str]) -> list[Folder]:
    """The one that every user has, and those that this user has added."""
    first = platformdirs.user_data_path("glidery", appauthor=False) / "patterns"
    others = (Folder(Path(path).name or path, Path(path)) for path in added)
    return [Folder(translate("Library", "My patterns"), first), *others]


def golly_folder() -> Folder | None:
    found = next((path for path in _places_for_golly() if os.path.isdir(path)), None)
    return Folder(translate("Library", "Golly's patterns"), found, writable=False) if found else None


def _places_for_golly() -> Iterator[Path]:
    for shared in platformdirs.site_data_dir(multipath=True).split(os.pathsep):
        yield Path(shared, "golly", "Patterns")
    if program := shutil.which("golly"):
        yield Path(program).resolve().parent / "Patterns"
    # On Windows and macOS, Golly is a folder that is unpacked wherever its user likes.
    home = Path.home()
    for parent in ("/Applications", os.environ.get("PROGRAMFILES"), home / "Applications", home):
        if parent:
            yield from sorted(Path(parent).glob("[Gg]olly*/Patterns"), reverse=True)


def list_files(folder: Folder, interrupt: Interrupt) -> list[PatternFile]:
    return list(itertools.islice(_walk(folder, interrupt), MOST_FILES))


def _walk(folder: Folder, interrupt: Interrupt) -> Iterator[PatternFile]:
    for parent, folders, names in os.walk(folder.path):
        interrupt.check()
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=str.casefold)
        place = " / ".join(Path(parent).relative_to(folder.path).parts) or folder.title
        for name in sorted(names, key=str.casefold):
            if name.lower().removesuffix(".gz").endswith(PATTERN_SUFFIXES) and not name.startswith("."):
                with contextlib.suppress(OSError):  # a broken link, or a file that has just gone
                    facts = os.stat(path := Path(parent, name))
                    if stat.S_ISREG(facts.st_mode):
                        yield PatternFile(path, place, facts.st_size, facts.st_mtime_ns, folder.writable)
