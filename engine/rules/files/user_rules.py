"""Holds the user's own collection of rule files."""

import itertools
import re
import tempfile
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.errors import PatternError
from engine.rules.files.loading import RuleSearch
from engine.rules.files.sections import quoted
from engine.rules.files.sources import RULE_SUFFIXES, EmbeddedRules, RuleFolder, golly_folders, user_rules_folder

_UNFIT_FOR_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"|?*]|^\.|.{200}')


class NameTakenError(PatternError):
    def __init__(self, first_name: str, file_names: list[str]) -> None:
        super().__init__(f"there is already a different {', '.join(file_names)}")
        self.first_name, self.file_names = first_name, file_names


class Added(NamedTuple):
    first_name: str
    backups: list[Path]


class _Copy(NamedTuple):
    text: str
    original: Path | None


class UserRules:
    """Adds files to the user's folder. It remembers what it wrote, since only that may be replaced unasked."""

    def __init__(self) -> None:
        self._copies: dict[Path, _Copy] = {}
        self._lock = threading.Lock()

    def add(self, text: str, original: Path | None = None, *, may_replace: bool = False) -> Added:
        """Checks the rule files in `text`, and copies all of them or none.

        A file that is replaced is kept under a new name, unless it was only a copy of the same `original`.
        """
        texts = _checked_files(text)
        first_name = next(iter(texts)).stem
        with self._lock:
            present = {path: RuleFolder(path.parent).read(path.name) for path in texts}
            changed = [path for path, old in present.items() if not _holds(old, path, texts[path])]
            ours = {path: copy for path, copy in self._copies.items() if present.get(path) == copy.text}
            theirs = [path.name for path in changed if present[path] is not None and path not in ours]
            if theirs and not may_replace:
                raise NameTakenError(first_name, theirs)
            user_rules_folder().mkdir(parents=True, exist_ok=True)
            backups = []
            # All are written aside first, so that a full disk changes nothing.
            with tempfile.TemporaryDirectory(prefix=".new-", dir=user_rules_folder()) as drafts:
                for path in changed:
                    Path(drafts, path.name).write_text(texts[path], encoding="utf-8", errors="replace", newline="")
                for path in changed:
                    if path.exists() and not (original and path in ours and ours[path].original == original):
                        backups.append(path.rename(_unused_backup(path)))
                    Path(drafts, path.name).replace(path)
                    self._copies[path] = _Copy(texts[path], original)
        return Added(first_name, backups)


def _checked_files(text: str) -> dict[Path, str]:
    """Returns the text of each rule file, by where it belongs."""
    rules = EmbeddedRules(text, place="the new file")
    if not rules.files:
        raise PatternError("a rule file starts with a line such as @RULE MyRule")
    for name in (file_name.removesuffix(".rule") for file_name in rules.files):
        if _UNFIT_FOR_FILE_NAMES.search(name):
            raise PatternError(f"a rule cannot be called {quoted(name)}, since a file cannot")
        RuleSearch([rules]).find(name)
    return {user_rules_folder() / file_name: excerpt.text for file_name, excerpt in rules.files.items()}


def _holds(present: str | None, path: Path, text: str) -> bool:
    """Returns whether a file holds the rule. It may be the very file that was opened, with more in it."""
    return present is not None and EmbeddedRules(present).read(path.name) == text


def _unused_backup(path: Path) -> Path:
    numbered = (path.with_suffix(f".rule.old{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path.with_suffix(".rule.old")], numbered) if not each.exists())


def rule_file_names() -> list[str]:
    """Returns the rules in the user's folder, and then those of an installed Golly."""
    return list(dict.fromkeys(_names_in([user_rules_folder()]) + _names_in(golly_folders("Rules"))))


def _names_in(folders: Iterable[Path]) -> list[str]:
    paths = (path for folder in folders for suffix in RULE_SUFFIXES for path in folder.glob(f"[!.]*{suffix}"))
    return sorted((path.stem for path in paths if not path.stem.endswith("-shared")), key=str.casefold)
