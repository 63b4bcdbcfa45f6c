"""Holds keyframes and their checkpoints, and the Store that keeps them within a memory budget."""

from __future__ import annotations

import copy
import itertools
import math
import os
import pickle
import shutil
import tempfile
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import cast

import psutil

from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.system.folders import can_write_in

MAX_CHECKPOINTS = 400
THINNED_AT_ONCE = 16
_numbers = itertools.count()


class _PatternFile:
    """Keeps a pattern on disk, in a folder of this process's own, for as long as this object lives."""

    def __init__(self, pattern: Pattern, path: Path) -> None:
        self._path = path
        weakref.finalize(self, path.unlink, missing_ok=True)
        with path.open("wb") as file:
            pickle.dump(pattern, file, pickle.HIGHEST_PROTOCOL)

    def read(self) -> Pattern:
        with self._path.open("rb") as file:
            return cast(Pattern, pickle.load(file))


class Keyframe:
    """A Keyframe is a State that cannot be computed. Its checkpoints cache some generations that follow from it."""

    def __init__(self, state: State) -> None:
        self.number = next(_numbers)  # no other in this process has it
        self.rule = state.rule
        self.generation = state.generation
        self.checkpoints: dict[int, Pattern] = {}
        self.cells: Pattern | _PatternFile = state.pattern

    def under(self, rule: Rule) -> Keyframe:
        """Returns a new keyframe that shares its cells, and has no checkpoints."""
        twin = copy.copy(self)
        twin.number, twin.rule, twin.checkpoints = next(_numbers), rule, {}
        return twin

    def state(self) -> State:
        """Returns the keyframe's own State. That may be read from disk, so the GUI's thread must not ask for it."""
        return self.state_at(self.generation)

    def latest_known(self, generation: int) -> int:
        """Returns the last generation, up to the given one, that needs no computing."""
        return max((known for known in self.checkpoints if known <= generation), default=self.generation)

    def state_at(self, known_generation: int) -> State:
        cells = self.cells if known_generation == self.generation else self.checkpoints[known_generation]
        pattern = cells.read() if isinstance(cells, _PatternFile) else cells
        return State(pattern, self.rule, known_generation)


class Store:
    """Holds the keyframes of any number of documents within `budget` bytes, and as many checkpoints as then fit.

    Checkpoints are thinned with age. Keyframes may fill half of the budget, and then the oldest go to disk.
    """

    def __init__(self, budget: int, folder: Path | None = None) -> None:
        self.budget = budget
        self._parent_folder = folder
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._folder_lock = threading.Lock()
        self._keyframes: weakref.WeakValueDictionary[int, Keyframe] = weakref.WeakValueDictionary()
        self._with_checkpoints: weakref.WeakSet[Keyframe] = weakref.WeakSet()

    @property
    def nbytes(self) -> int:
        return self._keyframe_bytes() + self._checkpoint_bytes()

    def add_keyframes(self, keyframes: Sequence[Keyframe]) -> None:
        """Counts these keyframes against the budget, and makes room for them. Some may have been added before."""
        self._keyframes.update({each.number: each for each in keyframes if isinstance(each.cells, Pattern)})
        self._spill()
        self._thin(keyframes[-1], keyframes[-1].generation)

    def put_on_disk(self, keyframe: Keyframe) -> bool:
        """Moves a keyframe's cells to disk, and returns whether it could. Until it is added, any thread may do this."""
        assert isinstance(keyframe.cells, Pattern)
        try:
            keyframe.cells = _PatternFile(keyframe.cells, self._made_folder() / f"{keyframe.number}.pattern")
        except OSError:
            return False  # With a full disk, going over the budget is better than losing the user's work.
        return True

    def add_checkpoint(self, keyframe: Keyframe, state: State) -> None:
        if state.generation > keyframe.generation:
            keyframe.checkpoints[state.generation] = state.pattern
            self._with_checkpoints.add(keyframe)
            self._thin(keyframe, state.generation)

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def _keyframe_bytes(self) -> int:
        return _total_bytes(each.cells for each in self._keyframes.values() if isinstance(each.cells, Pattern))

    def _checkpoint_bytes(self) -> int:
        return sum(pattern.nbytes for each in self._with_checkpoints for pattern in each.checkpoints.values())

    def _spill(self) -> None:
        keyframes = list(self._keyframes.values())
        if not keyframes:
            return
        *older, newest = keyframes
        for keyframe in older:
            if self._keyframe_bytes() <= self.budget // 2:
                return
            assert isinstance(keyframe.cells, Pattern) and isinstance(newest.cells, Pattern)
            if keyframe.cells.storage is newest.cells.storage:
                continue  # it would free nothing
            if not self.put_on_disk(keyframe):
                return
            del self._keyframes[keyframe.number]

    def _made_folder(self) -> Path:
        with self._folder_lock:
            if self._folder is None:
                if self._parent_folder:
                    self._parent_folder.mkdir(parents=True, exist_ok=True)
                    if not can_write_in(self._parent_folder):
                        raise PermissionError(self._parent_folder)
                    _remove_orphans(self._parent_folder)
                self._folder = tempfile.TemporaryDirectory(prefix=f"keyframes-{os.getpid()}-", dir=self._parent_folder)
            return Path(self._folder.name)

    def _thin(self, current: Keyframe, present: int) -> None:
        excess_bytes = self.nbytes - self.budget
        count = sum(len(each.checkpoints) for each in self._with_checkpoints)
        excess_count = count - MAX_CHECKPOINTS + THINNED_AT_ONCE if count > MAX_CHECKPOINTS else 0
        while excess_bytes > 0 or excess_count > 0:
            # Neighbours are never dropped on one ranking: losing one makes the other worth more.
            ranked = sorted(self._worths(current, present), key=lambda candidate: candidate[0])
            if not ranked:
                return
            spared: set[tuple[Keyframe, int]] = set()
            for _, keyframe, generation, neighbours in ranked[: len(ranked) // 8 + 1]:
                if (keyframe, generation) not in spared and (excess_bytes > 0 or excess_count > 0):
                    excess_bytes -= keyframe.checkpoints.pop(generation).nbytes
                    excess_count -= 1
                    spared.update((keyframe, neighbour) for neighbour in neighbours)

    def _worths(self, current: Keyframe, present: int) -> Iterator[tuple[float, Keyframe, int, tuple[int, int]]]:
        """Yields each checkpoint's worth, which is the log of the gap that it fills over its distance from now."""
        for keyframe in self._with_checkpoints:
            known = [keyframe.generation, *sorted(keyframe.checkpoints)]
            for before, generation, after in zip(known, known[1:], [*known[2:], known[-1]], strict=False):
                age = abs(present - generation) if keyframe is current else abs(present - generation) + generation
                yield math.log2(after - before) - math.log2(age + 1), keyframe, generation, (before, after)


def _remove_orphans(parent: Path) -> None:
    """Deletes the keyframe folders of processes that no longer exist."""
    for folder in parent.glob("keyframes-*-*"):
        owner = folder.name.split("-")[1]
        if owner.isdecimal() and not psutil.pid_exists(int(owner)):
            shutil.rmtree(folder, ignore_errors=True)


def _total_bytes(patterns: Iterable[Pattern]) -> int:
    return sum({pattern.storage: pattern.nbytes for pattern in patterns}.values())
