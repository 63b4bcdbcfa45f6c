"""Which generation of which keyframes a document is at, and the named steps by which it came there."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from engine.history.store import Keyframe, Store
from engine.state import State

Selection = TypeVar("Selection")


@dataclass(frozen=True)
class _Moment(Generic[Selection]):
    keyframes: tuple[Keyframe, ...]
    generation: int
    end: int  # the furthest generation reached from these keyframes
    revision: int
    comments: tuple[str, ...]
    selection: Selection | None


@dataclass(frozen=True)
class _Entry(Generic[Selection]):
    name: str
    moment: _Moment[Selection]
    gesture: Hashable = None


class History(Generic[Selection]):
    """Pure bookkeeping: nothing here computes a generation, so an undo entry for a run is only a number.

    Consecutive changes with the same `gesture` share one undo entry. The selection is restored with each entry.
    """

    def __init__(self, start: State, store: Store) -> None:
        self.store = store
        self._revisions = itertools.count(1)
        keyframes = (store.add_keyframe(start),)
        self._now: _Moment[Selection]
        self._now = _Moment(keyframes, start.generation, start.generation, 0, start.comments, None)
        self._past: list[_Entry[Selection]] = []
        self._future: list[_Entry[Selection]] = []

    @property
    def generation(self) -> int:
        return self._now.generation

    @property
    def keyframes(self) -> tuple[Keyframe, ...]:
        return self._now.keyframes

    @property
    def keyframe(self) -> Keyframe:
        """The one that the present generation follows from."""
        return self.keyframes[self._count_up_to(self.generation) - 1]

    @property
    def start(self) -> int:
        return self.keyframes[0].generation

    @property
    def end(self) -> int:
        return self._now.end

    @property
    def revision(self) -> int:
        """Names the edits made so far: 0 before any. Runs leave it alone, and undo brings an old one back."""
        return self._now.revision

    @property
    def comments(self) -> tuple[str, ...]:
        """They belong to the whole timeline, so Reset keeps those that were written later."""
        return self._now.comments

    @property
    def selection(self) -> Selection | None:
        return self._now.selection

    @selection.setter
    def selection(self, selection: Selection | None) -> None:
        self._now = replace(self._now, selection=selection)

    @property
    def last_gesture(self) -> Hashable:
        return self._past[-1].gesture if self._past and not self._future else None

    def undo_names(self, limit: int) -> tuple[str, ...]:
        """What each of the next undos would take back."""
        return tuple(entry.name for entry in reversed(self._past[-limit:]))

    def redo_names(self, limit: int) -> tuple[str, ...]:
        return tuple(entry.name for entry in reversed(self._future[-limit:]))

    def edit(self, name: str, state: State, gesture: Hashable = None) -> None:
        """Makes `state` the present, and drops the keyframes from its generation on."""
        earlier = self.keyframes[: self._count_up_to(state.generation - 1)]
        self._restart(name, earlier, state, gesture)

    def resume(self, edits: Sequence[State], present: State) -> None:
        """Gives a new History the later keyframes and the present of an old one. There is nothing to undo."""
        keyframes = (*self.keyframes, *map(self.store.add_keyframe, edits))
        end = max(present.generation, keyframes[-1].generation)
        self._now = replace(self._now, keyframes=keyframes, generation=present.generation, end=end)
        self.store.add_checkpoint(self.keyframe, present)
        if self.keyframe.latest_known(present.generation) != present.generation:  # it did not fit in the budget
            index = self._count_up_to(present.generation)
            keyframes = (*keyframes[:index], self.store.add_keyframe(present), *keyframes[index:])
            self._now = replace(self._now, keyframes=keyframes)

    def annotate(self, name: str, comments: tuple[str, ...], gesture: Hashable = None) -> None:
        if comments != self.comments:
            self._record(name, gesture)
            self._now = replace(self._now, comments=comments, revision=next(self._revisions))

    def make_start(self, name: str, state: State) -> None:
        self._restart(name, (), state, None)

    def move_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        """Moves along the timeline, keeping the later keyframes."""
        generation = max(generation, self.start)
        if generation != self.generation:
            self._record(name, gesture)
            self._now = replace(self._now, generation=generation)

    def play(self, name: str, generations: int, gesture: Hashable = None) -> None:
        """Lets the present run on, dropping the later keyframes."""
        self._record(name, gesture)
        kept = self.keyframes[: self._count_up_to(self.generation)]
        end = self.end if len(kept) == len(self.keyframes) else min(self.end, self.generation)
        self._now = replace(self._now, keyframes=kept, generation=self.generation + generations, end=end)

    def stop_at(self, generation: int) -> None:
        """Gives up the last move or run at the generation that it has come to."""
        self._now = replace(self._now, generation=generation)

    def reach(self, generation: int) -> None:
        if generation > self.end:
            self._now = replace(self._now, end=generation)

    def undo(self) -> None:
        self._shift(self._past, self._future)

    def redo(self) -> None:
        self._shift(self._future, self._past)

    def _count_up_to(self, generation: int) -> int:
        return bisect.bisect_right(self.keyframes, generation, key=lambda keyframe: keyframe.generation)

    def _restart(self, name: str, earlier: tuple[Keyframe, ...], state: State, gesture: Hashable) -> None:
        keyframes = (*earlier, self.store.add_keyframe(state))
        self._record(name, gesture)
        revision = next(self._revisions)
        self._now = _Moment(keyframes, state.generation, state.generation, revision, state.comments, self.selection)

    def _record(self, name: str, gesture: Hashable) -> None:
        if gesture is None or gesture != self.last_gesture:
            self._past.append(_Entry(name, self._now, gesture))
        self._future.clear()

    def _shift(self, source: list[_Entry[Selection]], target: list[_Entry[Selection]]) -> None:
        if source:
            entry = source.pop()
            target.append(_Entry(entry.name, self._now))
            self._now = entry.moment
