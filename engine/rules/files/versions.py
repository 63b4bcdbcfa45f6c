"""Compares a table that is in use with the file of its name, which may have been corrected since."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from engine.errors import PatternError
from engine.rules.files.loading import RuleSearch
from engine.rules.files.sources import RULE_SUFFIXES, RuleFolder, file_stem, user_rules_folder
from engine.rules.transition import Transition

Folder = str | os.PathLike[str]


def paths_for(table: Transition, folders: Iterable[Folder] = ()) -> list[Path]:
    """Returns the files, whether or not they exist, from which another version of it would come."""
    return [
        folder / f"{file_stem(str(table))}{suffix}" for folder in _places(table, folders) for suffix in RULE_SUFFIXES
    ]


def version_on_disk(table: Transition, folders: Iterable[Folder] = ()) -> Transition | None:
    """Returns the table of that name in its own folder, these or the user's, unless there is none that can be read."""
    with contextlib.suppress(PatternError):
        return RuleSearch([RuleFolder(folder) for folder in _places(table, folders)]).find(str(table))
    return None


def differ(first: Transition, second: Transition) -> bool:
    """Returns whether two tables act or look differently. Comments and spacing do not count."""
    return not first.acts_as(second) or any(first.look(state) != second.look(state) for state in range(first.states))


def disagreement(table: Transition, folders: Iterable[Folder]) -> str | None:
    """Returns a warning, if a pattern has brought its own table and a file of that name has another."""
    other = None if table.folder else version_on_disk(table, folders)
    if other and differ(table, other):
        return f"the pattern's own table for {table} is used, which differs from the one in {other.folder}"
    return None


def _places(table: Transition, folders: Iterable[Folder]) -> list[Path]:
    places = (table.folder, *map(Path, folders), user_rules_folder()) if table.rule_file else ()
    return list(dict.fromkeys(filter(None, places)))
