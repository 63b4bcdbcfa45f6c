"""One tab's folder on disk. Only the running copy that holds its lock changes it. None of this is for the GUI thread.

Files of cells are never rewritten. New ones are written first, then the record that names them replaces the old
record, and only then do the old ones go. So a crash at any moment leaves a whole tab.
"""

from __future__ import annotations

import contextlib
import gzip
import os
import secrets
import shutil
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QLockFile

from app.recovery.record import CELLS_SUFFIX, DamagedError, Record, Tab, decode, encode
from engine.errors import PatternError
from engine.formats import read_file, write_atomically, write_text
from engine.rules import Rule
from engine.state import State

if TYPE_CHECKING:
    from engine.pattern import Pattern

RECORD_NAME = "tab.json"
# A live copy's lock is safe at any age, as the system holds it too. This frees one whose text was lost in a crash.
STALE_MILLISECONDS = 1000


@dataclass(frozen=True, eq=False)
class Contents:
    tab: Tab
    unsaved: bool
    keyframes: Sequence[State]
    present: State  # with the comments


def recovery_root() -> Path:
    return platformdirs.user_data_path("glidery", appauthor=False) / "recovery"


def kept_folders(root: Path) -> list[Path]:
    """Those of running copies too."""
    return sorted(path for path in root.glob("tab-*") if not path.suffix)


class TabFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = _lock_for(path)
        self._text = b""  # of the record on disk
        self._names: dict[tuple[int, Rule, int], tuple[weakref.ref[Pattern], str]] = {}

    @classmethod
    def new(cls, root: Path) -> TabFolder:
        return cls(_fresh_path(root))

    def claim(self) -> bool:
        """False if another running copy has it. On a full disk there can be no lock, but the tab can be read."""
        return (
            self._lock.isLocked() or self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
        )

    def release(self) -> None:
        self._lock.unlock()

    def read(self) -> Contents | None:
        """None for a folder into which nothing was ever written."""
        if not self.cell_files() and not (self.path / RECORD_NAME).exists():
            return None
        try:
            self._text = (self.path / RECORD_NAME).read_bytes()
            record = decode(self._text)
            states = {name: read_file(self.path / name).state for name in {*record.keyframes, record.present}}
        except (FileNotFoundError, PatternError) as fault:
            raise DamagedError(str(fault)) from fault
        keyframes, present = [states[name] for name in record.keyframes], states[record.present]
        in_order = all(first.generation < second.generation for first, second in pairwise(keyframes))
        if not keyframes or not in_order or present.generation < keyframes[0].generation:
            raise DamagedError("its generations are out of order")
        self._names = {_identity(state): (weakref.ref(state.pattern), name) for name, state in states.items()}
        return Contents(record.tab, record.unsaved, keyframes, replace(present, comments=record.comments))

    def write(self, contents: Contents) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.claim():  # it was read without a lock, and another copy has taken it since
            self.path = _fresh_path(self.path.parent)
            self._lock = _lock_for(self.path)
            self.claim()
        self.path.mkdir(exist_ok=True)
        keyframes, present = tuple(map(self._store, contents.keyframes)), self._store(contents.present)
        text = encode(Record(contents.tab, contents.unsaved, contents.present.comments, keyframes, present))
        if text != self._text or not (self.path / RECORD_NAME).exists():
            write_atomically(self.path / RECORD_NAME, text)
            self._text = text
        needed = {RECORD_NAME, present, *keyframes}
        self._names = {key: (pattern, name) for key, (pattern, name) in self._names.items() if name in needed}
        for name in set(os.listdir(self.path)) - needed:
            with contextlib.suppress(OSError):
                (self.path / name).unlink()

    def cell_files(self) -> list[Path]:
        return sorted(self.path.glob(f"*{CELLS_SUFFIX}"))

    def set_aside(self) -> None:
        """Moves it to where no launch reads or removes it."""
        damaged = self.path.parent / "damaged"
        damaged.mkdir(exist_ok=True)
        self.path = self.path.rename(damaged / self.path.name)
        self.release()

    def remove(self) -> None:
        if self.path.exists() and self.claim():
            # Renamed first, since half a folder would look like a damaged tab.
            with contextlib.suppress(OSError):
                shutil.rmtree(self.path.rename(self.path.with_suffix(".closed")))
        self.release()

    def _store(self, state: State) -> str:
        """The name of a file with these cells, which is written only if there is none yet."""
        pattern, name = self._names.get(_identity(state), (None, ""))
        if pattern is None or pattern() is not state.pattern or not (self.path / name).exists():
            name = secrets.token_hex(6) + CELLS_SUFFIX
            write_atomically(self.path / name, _packed(state))
            self._names[_identity(state)] = weakref.ref(state.pattern), name
        return name


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(STALE_MILLISECONDS)
    return lock


def _fresh_path(root: Path) -> Path:
    return root / f"tab-{secrets.token_hex(8)}"


def _identity(state: State) -> tuple[int, Rule, int]:
    return id(state.pattern), state.rule, state.generation


def _packed(state: State) -> bytes:
    text = write_text(replace(state, comments=()), "macrocell").encode()
    return gzip.compress(text, compresslevel=1, mtime=0)
