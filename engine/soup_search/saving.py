"""A search's progress in a folder, as one JSON file that is replaced whole, and by one search at a time."""

from __future__ import annotations

import hashlib
import json
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.errors import PatternError
from engine.formats.atomic import write_atomically
from engine.objects.fate import CutOff
from engine.soup_search.haul import Haul, SoupRecord
from engine.soup_search.progress import SearchProgress
from engine.soup_search.recipe import MOST_SOUPS, SoupRecipe
from engine.soups.symmetries import MIRRORED_C1, mirror_matters
from engine.system.lazy import lazy_module

if TYPE_CHECKING:
    import filelock
else:
    filelock = lazy_module("filelock")

FILE_NAME, LOCK_NAME = "search.json", "search.lock"
FORMAT, VERSION = "glidery-search", 2
SAVE_SECONDS = 1.0
LARGEST_FILE = 1 << 30


class SearchFolder:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._saved: SearchProgress | None = None
        self._next_save = 0.0
        self._known_digest = b""  # of the file as it was last read or written here
        self._is_claimed = False

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps every other search from writing here. Raises PatternError at once if another is doing so.

        The lock is the system's own, so it ends with its process, however that ends.
        """
        if self._is_claimed:
            yield
            return
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = filelock.FileLock(folder / LOCK_NAME).acquire(blocking=False)
        except filelock.Timeout:
            raise PatternError(f"another search is running in {folder}; stop or pause that one first") from None
        with lock:
            self._is_claimed = True
            try:
                yield
            finally:
                self._is_claimed = False

    def load(self) -> SearchProgress | None:
        """None if it holds no search. Raises PatternError for a file that cannot be resumed."""
        if not self.path.exists():
            return None
        if self.path.stat().st_size > LARGEST_FILE:
            raise PatternError(f"{self.path} is over {LARGEST_FILE >> 20:,} MB, which is too large for a search")
        try:
            data = json.loads(content := self.path.read_bytes())
            if data["format"] == FORMAT and data["version"] in (1, VERSION):
                progress = _progress_from(data)
                self._saved, self._known_digest = progress, hashlib.sha256(content).digest()
                return progress
            reason = "was saved by a newer Glidery" if data["format"] == FORMAT else "is not a saved search"
        except PatternError as refusal:
            raise PatternError(f"{self.path}: {refusal}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            reason = "is damaged, or is not a saved search"
        raise PatternError(f"{self.path} {reason}")

    def save(self, progress: SearchProgress) -> None:
        """Replaces only the file that was last read or written here.

        If something else has taken its place, this and all later saves go to a new folder inside, and this one raises
        PatternError to say so.
        """
        if progress == self._saved:
            return
        started, content = time.perf_counter(), json.dumps(_data_from(progress)).encode()
        with self.claimed():
            chosen_path = self.path
            if self._was_changed_by_another():
                self.path = Path(tempfile.mkdtemp(prefix="set-aside-", dir=self.path.parent), FILE_NAME)
            write_atomically(self.path, content)
        ended = time.perf_counter()
        self._saved, self._known_digest = progress, hashlib.sha256(content).digest()
        self._next_save = ended + max(SAVE_SECONDS, 20 * (ended - started))
        if self.path != chosen_path:
            raise PatternError(f"something else has changed {chosen_path}, so this search is in {self.path.parent}")

    def save_now_and_then(self, progress: SearchProgress) -> None:
        """Every second, unless that would take over a twentieth of the time."""
        if time.perf_counter() >= self._next_save:
            self.save(progress)

    def _was_changed_by_another(self) -> bool:
        """An editor, a program that synchronises folders or an older Glidery takes no notice of the lock."""
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").digest() != self._known_digest
        except FileNotFoundError:
            return False


def _data_from(progress: SearchProgress) -> dict[str, Any]:
    haul = progress.haul
    return {
        "format": FORMAT,
        "version": VERSION,
        **asdict(progress.recipe),
        "wanted": progress.wanted,
        "keeps_going": progress.keeps_going,
        "seconds": progress.seconds,
        **vars(haul),
        "ranges": [(soups.start, soups.stop) for soups in haul.ranges],
        "census": dict(haul.commonest_first()),
    }


def _progress_from(data: dict[str, Any]) -> SearchProgress:
    rule_file = None if data["rule_file"] is None else _text(data["rule_file"])
    recipe = SoupRecipe(_text(data["rule"]), _text(data["symmetry"]), _text(data["seed"]), rule_file)
    rule = recipe.parsed_rule()
    # In version 1, C1 had the high bit first in every rule.
    is_mirrored = data["version"] == 1 and recipe.symmetry == "C1" and mirror_matters(rule)
    recipe = SoupRecipe.checked(rule, MIRRORED_C1 if is_mirrored else recipe.symmetry, recipe.seed)
    census, samples = _counts(data["census"]), _soups(data["samples"])
    if census.keys() != samples.keys() or not 0 <= data["seconds"] < MOST_SOUPS:
        raise ValueError
    haul = Haul(
        tuple(range(_count(start), _count(stop)) for start, stop in data["ranges"]),
        census,
        samples,
        tuple(SoupRecord(*map(_count, record)) for record in data["longest_lived"]),
        tuple(SoupRecord(*map(_count, record)) for record in data["largest_ash"]),
        {CutOff(reason): count for reason, count in _counts(data["cut_off"]).items()},
        {CutOff(reason): soups for reason, soups in _soups(data["cut_off_samples"]).items()},
    )
    # Adding checks the ranges, and puts all in order.
    return SearchProgress(
        recipe, _count(data["wanted"]), Haul() + haul, float(data["seconds"]), bool(data["keeps_going"])
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _count(value: object) -> int:
    if not isinstance(value, int) or not 0 <= value <= MOST_SOUPS:
        raise ValueError
    return value


def _counts(counts: Mapping[str, object]) -> dict[str, int]:
    if not all(counts.values()):
        raise ValueError
    return {key: _count(count) for key, count in counts.items()}


def _soups(lists: Mapping[str, list[object]]) -> dict[str, tuple[int, ...]]:
    if not all(lists.values()):
        raise ValueError
    return {key: tuple(map(_count, soups)) for key, soups in lists.items()}
