"""Keeps a search's progress in a folder, as one JSON file that is replaced whole, by one search at a time."""

import hashlib
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from engine.errors import Message, PatternError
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

_Number = Annotated[int, msgspec.Meta(ge=0, le=MOST_SOUPS)]
_Count = Annotated[int, msgspec.Meta(ge=1, le=MOST_SOUPS)]
_Soups = Annotated[tuple[_Number, ...], msgspec.Meta(min_length=1)]


class _StoredSearch(msgspec.Struct):
    wanted: _Number
    keeps_going: Any
    seconds: Annotated[float, msgspec.Meta(ge=0, lt=MOST_SOUPS)]
    ranges: list[tuple[_Number, _Number]]
    census: dict[str, _Count]
    samples: dict[str, _Soups]
    longest_lived: list[tuple[_Number, _Number]]
    largest_ash: list[tuple[_Number, _Number]]
    cut_off: dict[CutOff, _Count]
    cut_off_samples: dict[CutOff, _Soups]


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
            refusal = Message("another search is running in {folder}; stop or pause that one first", folder=folder)
            raise PatternError(refusal) from None
        with lock:
            self._is_claimed = True
            try:
                yield
            finally:
                self._is_claimed = False

    def load(self) -> SearchProgress | None:
        """Returns the saved search, or None if there is none. Raises PatternError if it cannot be resumed."""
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
            file, folder = chosen_path, self.path.parent
            raise PatternError(
                Message("something else has changed {file}, so this search is in {folder}", file=file, folder=folder)
            )

    def save_now_and_then(self, progress: SearchProgress) -> None:
        """Saves every second, unless that would take over a twentieth of the time."""
        if time.perf_counter() >= self._next_save:
            self.save(progress)

    def _was_changed_by_another(self) -> bool:
        """Returns whether the file has changed. Editors, sync programs and older Gliderys ignore the lock."""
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
    recipe, stored = msgspec.convert(data, SoupRecipe), msgspec.convert(data, _StoredSearch)
    rule = recipe.parsed_rule()
    # In version 1, C1 had the high bit first in every rule.
    is_mirrored = data["version"] == 1 and recipe.symmetry == "C1" and mirror_matters(rule)
    recipe = SoupRecipe.checked(rule, MIRRORED_C1 if is_mirrored else recipe.symmetry, recipe.seed)
    if stored.census.keys() != stored.samples.keys():
        raise ValueError
    haul = Haul(
        tuple(starmap(range, stored.ranges)),
        stored.census,
        stored.samples,
        tuple(starmap(SoupRecord, stored.longest_lived)),
        tuple(starmap(SoupRecord, stored.largest_ash)),
        stored.cut_off,
        stored.cut_off_samples,
    )
    # Adding checks the ranges, and puts all in order.
    return SearchProgress(recipe, stored.wanted, Haul() + haul, stored.seconds, bool(stored.keeps_going))
