"""Keeps one tab's folder. Only the running copy that holds its lock changes it. None of this is for the GUI thread.

Files of cells are never rewritten. New ones are written first, then the record that names them replaces the old
record, and only then do the old ones go. So a crash at any moment leaves a whole tab.
"""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from pathlib import Path

import platformdirs
from PySide6.QtCore import QLockFile

from app.features.recovery import cell_files, closed_tabs
from app.features.recovery.record import CELLS_SUFFIXES, RECORD_NAME, DamagedError, Record, TabRecord, decode, encode
from engine.formats import write_atomically
from engine.history import Gap, Keyframe, Store, Timeline, last_edit
from engine.state import State
from engine.system.work import Work

HELD_PART = 8  # of a tab's keyframes, one part in so many of the timelines' budget is read into memory
# Versions 1 and 2 kept the start, the keyframe in force, and only this many of the latest.
OLD_LATEST_KEYFRAMES, OLD_LARGE_POPULATION = 16, 400_000
# A live copy's lock is safe at any age, as the system holds it too. This frees one whose text was lost in a crash.
STALE_MILLISECONDS = 1000


class Worth(Enum):
    """Says what a tab holds, which decides how long it stays among the closed ones."""

    NOTHING = auto()
    SAVED = auto()
    UNSAVED = auto()  # a file has only the last of several edits, so those count too


@dataclass(frozen=True, eq=False)
class KeptTab:
    tab: TabRecord
    unsaved: bool
    timeline: Timeline[Keyframe]
    present: State  # with the comments

    @property
    def worth(self) -> Worth:
        if not (self.tab.source or self.present.comments or last_edit(self.timeline).cells):
            return Worth.NOTHING
        return Worth.UNSAVED if self.unsaved or len(self.timeline.keyframes) > 1 else Worth.SAVED


def recovery_root() -> Path:
    return platformdirs.user_data_path("glidery", appauthor=False) / "recovery"


def kept_folders(root: Path) -> list[Path]:
    """Returns the folders of all kept tabs, with those of running copies."""
    return sorted(path for path in root.glob("tab-*") if not path.suffix)


class TabFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = _lock_for(path)
        self._text = b""  # of the record on disk
        self._names: dict[tuple[int, int], str] = {}  # of the files, by keyframe's number and generation

    @classmethod
    def new(cls, root: Path) -> TabFolder:
        return cls(_fresh_path(root))

    @classmethod
    def take_closed(cls, root: Path, candidates: list[Path]) -> TabFolder | None:
        """Takes the first of these closed tabs that is still there back among the open ones."""
        folder = cls.new(root)
        for path in candidates:
            folder.claim()
            with contextlib.suppress(FileNotFoundError):  # another job or another running copy has just taken it
                path.rename(folder.path)
                return folder
        folder.release()
        return None

    def claim(self) -> bool:
        """Locks it, and returns False if another copy has it. On a full disk there is no lock, but it can be read."""
        return (
            self._lock.isLocked() or self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
        )

    def release(self) -> None:
        self._lock.unlock()

    def read(self, work: Work, store: Store) -> KeptTab | None:
        """Returns None for a folder into which nothing was ever written."""
        if not self.cell_files() and not (self.path / RECORD_NAME).exists():
            return None
        try:
            self._text = (self.path / RECORD_NAME).read_bytes()
        except FileNotFoundError as fault:
            raise DamagedError(str(fault)) from fault
        record = decode(self._text)
        present = cell_files.read(self.path / record.present, work)
        keyframes, room = [], store.budget // HELD_PART
        for name in record.keyframes:
            state = present if name == record.present else cell_files.read(self.path / name, work)
            keyframes.append(Keyframe(state))
            if (room := room - state.pattern.nbytes) < 0 and state is not present:
                store.put_on_disk(keyframes[-1])
        gaps = _gaps_of_old_version(keyframes, present) if record.gaps is None else record.gaps
        timeline = Timeline(tuple(keyframes), gaps)
        _check_order(timeline, present.generation)
        self._names = {
            (each.number, each.generation): name for each, name in zip(keyframes, record.keyframes, strict=True)
        }
        self._names[timeline.in_force(present.generation).number, present.generation] = record.present
        # Those versions took a file of a later generation to hold the last edit.
        source = record.tab.source
        lacks_edit = record.gaps is None and source and source.generation > timeline.last.generation
        return KeptTab(
            record.tab, bool(record.unsaved or lacks_edit), timeline, replace(present, comments=record.comments)
        )

    def write(self, contents: KeptTab, work: Work) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.claim():  # it was read without a lock, and another copy has taken it since
            self.path = _fresh_path(self.path.parent)
            self._lock = _lock_for(self.path)
            self.claim()
        self.path.mkdir(exist_ok=True)
        timeline, state = contents.timeline, contents.present
        keyframes = tuple(self._store(each, each.generation, each.state, work) for each in timeline.keyframes)
        present = self._store(timeline.in_force(state.generation), state.generation, lambda: state, work)
        text = encode(Record(contents.tab, contents.unsaved, state.comments, keyframes, present, timeline.gaps))
        if text != self._text or not (self.path / RECORD_NAME).exists():
            write_atomically(self.path / RECORD_NAME, text)
            self._text = text
        needed = {RECORD_NAME, present, *keyframes}
        self._names = {key: name for key, name in self._names.items() if name in needed}
        for name in set(os.listdir(self.path)) - needed:
            with contextlib.suppress(OSError):
                (self.path / name).unlink()

    def cell_files(self) -> list[Path]:
        return sorted(path for path in self.path.glob("*") if path.name.endswith(CELLS_SUFFIXES))

    def set_aside(self) -> None:
        """Moves it to where no launch reads or removes it."""
        damaged = self.path.parent / "damaged"
        damaged.mkdir(exist_ok=True)
        self.path = self.path.rename(damaged / self.path.name)
        self.release()

    def put_among_closed(self, worth: Worth, series: str = "") -> None:
        """Moves it among the closed tabs. If that fails, an unsaved one stays, and opens at the next launch."""
        if worth is not Worth.NOTHING:
            with contextlib.suppress(OSError):
                closed_tabs.add(self.path, closed_tabs.SAVED if worth is Worth.SAVED else series)
        if worth is Worth.UNSAVED:
            self.release()
        else:
            self.remove()

    def remove(self) -> None:
        if self.path.exists() and self.claim():
            # Renamed first, since half a folder would look like a damaged tab.
            with contextlib.suppress(OSError):
                shutil.rmtree(self.path.rename(self.path.with_suffix(".closed")))
        self.release()

    def _store(self, keyframe: Keyframe, generation: int, state: Callable[[], State], work: Work) -> str:
        """Returns the name of a file with a generation of this keyframe. It is written only if there is none yet."""
        name = self._names.get((keyframe.number, generation))
        if name is None or not (self.path / name).exists():
            name = self._names[keyframe.number, generation] = cell_files.write(state(), self.path, work)
        return name


def _check_order(timeline: Timeline[Keyframe], present: int) -> None:
    stretches = list(pairwise(keyframe.generation for keyframe in timeline.keyframes))
    starts = {after - 1: before for before, after in stretches}  # of each stretch, by its last generation
    if not (
        timeline.keyframes
        and all(before < after for before, after in stretches)
        and all(starts.get(gap.last, gap.last) < gap.first <= gap.last for gap in timeline.gaps)
        and timeline.latest_offered(present) == present
        and (present >= timeline.start or timeline.keyframes[0].rule.inverse)
    ):
        raise DamagedError("its generations are out of order")


def _gaps_of_old_version(keyframes: list[Keyframe], present: State) -> tuple[Gap, ...]:
    """Returns the stretches from which edits may have been left out."""
    latest = OLD_LATEST_KEYFRAMES if present.pattern.population <= OLD_LARGE_POPULATION else 1
    gaps = []
    for before, after in list(pairwise(keyframes))[: max(0, len(keyframes) - latest)]:
        is_in_force = before.generation <= present.generation < after.generation
        gaps.append(Gap((present.generation if is_in_force else before.generation) + 1, after.generation - 1))
    return tuple(gap for gap in gaps if gap.first <= gap.last)


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(STALE_MILLISECONDS)
    return lock


def _fresh_path(root: Path) -> Path:
    return root / f"tab-{secrets.token_hex(8)}"
