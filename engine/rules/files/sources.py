"""Holds the places where rule files are looked for."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import platformdirs

from engine.decoding import decode
from engine.errors import PatternError
from engine.rules.files.sections import Excerpt

MAX_RULE_FILE_BYTES = 64 << 20
RULE_SUFFIXES = (".rule", ".table", ".tree")


class RuleSource(Protocol):
    def read(self, file_name: str) -> str | None:
        """Returns the file's text, if it is here."""

    def __str__(self) -> str:
        """Returns the place, as a message names it."""


def file_stem(rule_name: str) -> str:
    return rule_name.replace("/", "_").replace("\\", "_")


def check_size(file_name: str, size: int) -> None:
    if size > MAX_RULE_FILE_BYTES:
        raise PatternError(f"{file_name} is over the limit of {MAX_RULE_FILE_BYTES >> 20} MB for a rule file")


@dataclass(frozen=True)
class RuleFolder:
    path: str | os.PathLike[str]

    def read(self, file_name: str) -> str | None:
        path = Path(self.path, file_name)
        if not os.path.isfile(path):  # which, unlike Path's, is also false for a name that no file could have
            return None
        try:
            check_size(str(path), path.stat().st_size)
            with path.open("rb") as stream:
                text = decode(stream, enough=MAX_RULE_FILE_BYTES + 1)
        except OSError as error:
            raise PatternError(f"{path} cannot be read: {error.strerror}") from None
        return text.decode()

    def __str__(self) -> str:
        return os.fspath(self.path)


class EmbeddedRules:
    """Holds the rule files that a text holds, each from its @RULE line on."""

    def __init__(self, text: str, first_line: int = 1, place: str = "the pattern itself") -> None:
        self._place = place
        files = Excerpt(text, "", first_line).rule_files()
        self.files = {f"{file_stem(name)}.rule": excerpt for name, excerpt in files.items()}

    def read(self, file_name: str) -> str | None:
        return self.files[file_name].text if file_name in self.files else None

    def __str__(self) -> str:
        return self._place


def user_rules_folder() -> Path:
    return platformdirs.user_data_path("glidery", appauthor=False) / "rules"


def golly_folders(name: str) -> Iterator[Path]:
    """Yields the folders called `name`, such as Rules or Patterns, of each Golly that is installed."""
    places = [Path(shared, "golly") for shared in platformdirs.site_data_dir(multipath=True).split(os.pathsep)]
    if program := shutil.which("golly"):
        places.append(Path(program).resolve().parent)
    # On Windows and macOS, Golly is a folder that is unpacked wherever its user likes.
    for parent in ("/Applications", os.environ.get("PROGRAMFILES", "/opt"), "~/Applications", "~"):
        places += sorted(Path(os.path.expanduser(parent)).glob("[Gg]olly*"), reverse=True)
    return (place / name for place in places if os.path.isdir(place / name))
