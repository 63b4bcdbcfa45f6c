"""Which generation of which timeline a document is at, and the named steps by which it came there."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Hashable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from engine.history.store import Keyframe, Store
from engine.history.timeline import Timeline
from engine.state import State

Selection = TypeVar("Selection")
LEAST_LOSS = 5  # cells; an edit that takes fewer than this is never counted as discarding a pattern


@dataclass(frozen=True, eq=False)
class Dropped:
    """The later edits that one run or edit has left behind."""

    count: int
    first_generation: int


class Abandoned(NamedTuple):
    """A timeline as it was before a step that discarded some of its keyframes. Only undo leads back to it."""

    timeline: Timeline[Keyframe]
    comments: tuple[str, ...]
    revision: int
    origin: int
    successor: Keyframe | None = None  # if only one keyframe went, and this took its place: it may hold all of that


class Rewrite(NamedTuple):
    """A whole new timeline, which may share keyframes with the old one."""

    timeline: Timeline[Keyframe]
    present: State  # it follows from the timeline, and has the comments
    origin: int | None = None  # given if it is another pattern altogether
    carries_edits_up_to: int | None = None  # the old edits up to this generation live on in its keyframes


@dataclass(frozen=True)
class _Moment(Generic[Selection]):
    timeline: Timeline[Keyframe]
    generation: int
    end: int  # the furthest generation reached from these keyframes
    comments: tuple[str, ...]
    origin: int = 0
    selection: Selection | None = None
    dropped: Dropped | None = None
    abandoned: tuple[Abandoned, ...] = ()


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
        self._now: _Moment[Selection]
        self._now = _Moment(Timeline((self._new_keyframe(start),)), start.generation, start.generation, start.comments)
        self._past: list[_Entry[Selection]] = []
        self._future: list[_Entry[Selection]] = []
        self._digested = start.comments, _digest(start.comments)
        self._revisions = {self._key(self.keyframe): 0}

    def copy(self) -> History[Selection]:
        """Returns one that changes apart from this, and shares its keyframes."""
        twin = copy.copy(self)
        twin._past, twin._future = list(self._past), list(self._future)
        return twin

    # ---- Reading

    @property
    def generation(self) -> int:
        return self._now.generation

    @property
    def timeline(self) -> Timeline[Keyframe]:
        return self._now.timeline

    @property
    def keyframe(self) -> Keyframe:
        """The one in force: that which the present generation follows from."""
        return self.timeline.in_force(self.generation)

    @property
    def start(self) -> int:
        return self.timeline.start

    @property
    def end(self) -> int:
        return self._now.end

    @property
    def revision(self) -> int:
        """Names all the edits on the timeline, with the comments: 0 as it was opened. Undo brings an old one back."""
        return self._revision_of(self.timeline.last)

    @property
    def present_revision(self) -> int:
        """Names the edits that the present generation holds. It equals `revision` unless there are later ones."""
        return self._revision_of(self.keyframe)

    @property
    def revisions_of_last_edit(self) -> frozenset[int]:
        """The revisions that differ from `revision` in their comments at most."""
        number = self.timeline.last.number
        return frozenset([self.revision, *(each for key, each in self._revisions.items() if key[0] == number)])

    @property
    def origin(self) -> int:
        """Names the pattern that the document holds: 0 for the one that was opened, until `start_again`."""
        return self._now.origin

    @property
    def dropped(self) -> Dropped | None:
        """It lasts until it is undone, or until an edit is made at another generation."""
        return self._now.dropped

    @property
    def abandoned(self) -> tuple[Abandoned, ...]:
        """All that the steps up to the present have discarded, the oldest first."""
        return self._now.abandoned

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

    # ---- Editing

    def edit(self, name: str, state: State, gesture: Hashable = None) -> None:
        """Makes `state` the present, and drops the keyframes from its generation on."""
        goes_on = self._continues(gesture) or state.generation == self.timeline.last.generation
        later = self.timeline.after(state.generation)
        self._record(name, gesture)
        if later or _takes_most_of(self.timeline.last, state):
            self._abandon()
        self._end_with(self.timeline.with_edit(self._new_keyframe(state)), state)
        self._now = replace(self._now, dropped=_dropped(later) or (self.dropped if goes_on else None))

    def make_start(self, name: str, state: State) -> None:
        """Forgets all but the present, which is `state`."""
        dropped = _dropped(self.timeline.after(state.generation))
        self._record(name, None)
        self._abandon()
        self._end_with(Timeline((self._new_keyframe(state),)), state)
        self._now = replace(self._now, dropped=dropped)

    def start_again(self, name: str, state: State, origin: int) -> None:
        """Begins another pattern. `origin`, a new number below 0, is its revision too, as 0 is for the first."""
        self.make_start(name, state)
        self._now = replace(self._now, origin=origin, dropped=None)
        self._revisions[self._key(self.keyframe)] = origin

    def rewrite(self, name: str, new: Rewrite, gesture: Hashable = None) -> None:
        """Replaces the timeline as it was before the gesture, whatever the gesture has written since."""
        announced = self.dropped
        self._record(name, gesture)
        before = replace(self._past[-1].moment, selection=self.selection)
        self._now = before
        kept = set(new.timeline.keyframes)
        lost = [keyframe for keyframe in before.timeline.keyframes if keyframe not in kept]
        if lost:
            successor = new.timeline.in_force(lost[0].generation)
            is_edit = new.origin is None and len(lost) == 1 and successor.generation == lost[0].generation
            self._abandon(successor if is_edit else None)
        self._take_up(new.timeline, new.present)
        if new.origin is not None:
            self._now = replace(self._now, origin=new.origin, dropped=None)
        elif new.timeline == before.timeline:
            self.reach(before.end)
        else:
            dropped = _dropped([keyframe for keyframe in lost if not _lives_on(keyframe, before, new)])
            # The banner speaks once for each Dropped, however often a script shows its work.
            is_announced = dropped and announced and astuple(dropped) == astuple(announced)
            self._now = replace(self._now, dropped=announced if is_announced else dropped)

    def replace_keyframes(self, name: str, keyframes: Sequence[Keyframe], *, loses_cells: bool) -> None:
        """Puts others at the same generations, so that no edit is dropped and the present stays where it is."""
        self._record(name, None)
        if loses_cells:
            self._abandon()
        self.store.add_keyframes(keyframes)
        self._now = replace(self._now, timeline=replace(self.timeline, keyframes=tuple(keyframes)))

    def annotate(self, name: str, comments: tuple[str, ...], gesture: Hashable = None) -> None:
        if comments != self.comments:
            self._record(name, gesture)
            self._now = replace(self._now, comments=comments)

    def resume(self, timeline: Timeline[Keyframe], present: State) -> None:
        """Gives a new History the timeline and the present of an old one. There is nothing to undo."""
        self._take_up(timeline, present)
        self._revisions = {self._key(timeline.last): 0}

    # ---- Moving

    def move_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        """Moves along the timeline, keeping the later keyframes. It stops short of a gap."""
        generation = self.timeline.latest_offered(generation)
        if generation != self.generation:
            self._record(name, gesture)
            self._now = replace(self._now, generation=generation)

    def play(self, name: str, generations: int, gesture: Hashable = None) -> None:
        """Lets the present run on, dropping the later keyframes."""
        self._record(name, gesture)
        if later := self.timeline.after(self.generation):
            self._abandon()
            kept = self.timeline.up_to(self.generation)
            self._now = replace(self._now, timeline=kept, end=min(self.end, self.generation), dropped=_dropped(later))
        self._now = replace(self._now, generation=self.generation + generations)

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

    def bring_back(self, dropped: Dropped) -> None:
        """Undoes the step that dropped these edits, and those since."""
        left = self._whole()
        while self._past and self.dropped is dropped:
            self.undo()
        if left.timeline.last not in self.timeline.keyframes:
            self._now = replace(self._now, abandoned=(*self.abandoned, left))

    def _new_keyframe(self, state: State) -> Keyframe:
        keyframe = Keyframe(state)
        self.store.add_keyframes([keyframe])
        return keyframe

    def _revision_of(self, keyframe: Keyframe) -> int:
        return self._revisions.setdefault(self._key(keyframe), len(self._revisions))

    def _key(self, keyframe: Keyframe) -> tuple[int, bytes]:
        """A digest stands for the comments, or each key that is typed would leave a copy of them here."""
        if self.comments is not self._digested[0]:
            self._digested = self.comments, _digest(self.comments)
        return keyframe.number, self._digested[1]

    def _whole(self, successor: Keyframe | None = None) -> Abandoned:
        return Abandoned(self.timeline, self.comments, self.revision, self.origin, successor)

    def _abandon(self, successor: Keyframe | None = None) -> None:
        """Call it before keyframes are discarded."""
        self._now = replace(self._now, abandoned=(*self.abandoned, self._whole(successor)))

    def _take_up(self, timeline: Timeline[Keyframe], present: State) -> None:
        self.store.add_keyframes(timeline.keyframes)
        self._end_with(timeline, present)

    def _end_with(self, timeline: Timeline[Keyframe], present: State) -> None:
        generation, end = present.generation, max(present.generation, timeline.last.generation)
        self._now = replace(self._now, timeline=timeline, generation=generation, end=end, comments=present.comments)

    def _continues(self, gesture: Hashable) -> bool:
        return gesture is not None and gesture == self.last_gesture

    def _record(self, name: str, gesture: Hashable) -> None:
        if not self._continues(gesture):
            self._past.append(_Entry(name, self._now, gesture))
        self._future.clear()

    def _shift(self, source: list[_Entry[Selection]], target: list[_Entry[Selection]]) -> None:
        if source:
            entry = source.pop()
            target.append(_Entry(entry.name, self._now))
            self._now = entry.moment


def last_edit(timeline: Timeline[Keyframe]) -> Keyframe:
    """Returns the last keyframe that has any cells, if one has, since a rule may be changed after all has died."""
    return next((each for each in reversed(timeline.keyframes) if each.cells), timeline.last)


def _dropped(edits: Sequence[Keyframe]) -> Dropped | None:
    return Dropped(len(edits), edits[0].generation) if edits else None


def _takes_most_of(keyframe: Keyframe, edited: State) -> bool:
    """Returns whether the edit replaces this keyframe, and leaves under half as many cells."""
    if keyframe.generation != edited.generation:
        return False
    before, after = keyframe.state().pattern.population, edited.pattern.population
    return before - after >= LEAST_LOSS and 2 * after < before


def _lives_on(lost: Keyframe, before: _Moment[Selection], new: Rewrite) -> bool:
    """Whether the new timeline was made from this keyframe, so that the user need not be told of it."""
    carried = before.timeline.start if new.carries_edits_up_to is None else new.carries_edits_up_to
    was_edited = lost.generation == before.generation == new.timeline.in_force(lost.generation).generation
    return lost.generation <= carried or was_edited


def _digest(comments: tuple[str, ...]) -> bytes:
    return hashlib.sha256("\n".join(("", *comments)).encode(errors="surrogatepass")).digest()
