"""Says where the window keeps its searches. Each has a folder, so a new one never replaces an old one."""

import hashlib
import itertools
import os
import re
from pathlib import Path

import platformdirs

from engine.formats.atomic import write_atomically
from engine.soup_search.recipe import SoupRecipe
from engine.soup_search.saving import SearchFolder

_CURRENT = "current"  # a file that holds the path of the search on the page


def searches_root() -> Path:
    return platformdirs.user_data_path("glidery", appauthor=False) / "searches"


def folder_of(recipe: SoupRecipe) -> Path:
    """Returns the folder that holds this search, or else one that holds none.

    Its name tells people what it holds, and its digest tells apart what the name cannot.
    """
    words = (re.sub(r"[^A-Za-z0-9_+-]", "", word)[:24] for word in (recipe.rule, recipe.symmetry, recipe.seed))
    digest = hashlib.sha256(repr((recipe.rule, recipe.symmetry, recipe.seed, recipe.rule_file)).encode()).hexdigest()
    name = " ".join((*words, digest[:8]))
    folders = (searches_root() / (f"{name} {number}" if number > 1 else name) for number in itertools.count(1))
    return next(folder for folder in folders if not (saved := SearchFolder(folder).load()) or saved.recipe == recipe)


def current_folder() -> Path | None:
    pointer = searches_root() / _CURRENT
    return Path(os.fsdecode(pointer.read_bytes())) if pointer.is_file() else None


def forget_current() -> None:
    (searches_root() / _CURRENT).unlink(missing_ok=True)


def make_current(folder: Path) -> None:
    searches_root().mkdir(parents=True, exist_ok=True)
    write_atomically(searches_root() / _CURRENT, os.fsencode(folder))
