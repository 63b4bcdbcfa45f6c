"""Holds History, which knows a document's timeline and generation, and the named steps that led there."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Hashable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from engine.history.store import Keyframe, Store
from engine.history.timeline import Timeline
from engine.shows.running import run_alike
from engine.state import State

Selection = TypeVar("Selection")
LEAST_LOSS = 5  # cells; an edit that takes fewer than this is never counted as discarding a pattern


@dataclass(frozen=True, eq=False)
class Dropped:
    """Counts the later edits that one run or edit has dropped, and gives the generation of the first."""

    count: int
    first_generation: int


class Abandoned(NamedTuple):
    """Holds a timeline as it was before a step that discarded some of its keyframes. Only undo leads back to it."""

    timeline: Timeline[Keyframe]
    comments: tuple[str, ...]
    revision: int
    origin: int
    successor: Keyframe | None = None  # what replaced the keyframe, if only one went; it may have all of its cells


class Rewrite(NamedTuple):
    """A Rewrite is a whole new timeline, which may share keyframes with the one that it replaces."""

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
    lead_in: int = 0  # how many generations before the start have been reached


@dataclass(frozen=True)
class _Entry(Generic[Selection]):
    name: str
    moment: _Moment[Selection]
    gesture: Hashable = None


class History(Generic[Selection]):
    """Keeps a document's timeline and undo entries. It computes no generation, so a run's entry is only a number.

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
        """Returns a History that shares this one's keyframes, but changes independently of it."""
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
        """Returns the keyframe that the present generation follows from."""
        return self.timeline.in_force(self.generation)

    @property
    def start(self) -> int:
        return self.timeline.start

    @property
    def beginning(self) -> int:
        """Returns the earliest generation that has been reached. It is the start, unless the rule has run backwards."""
        return self.start - self._now.lead_in

    @property
    def is_reversible(self) -> bool:
        """Returns whether there are generations before the start."""
        return self.timeline.keyframes[0].rule.inverse is not None

    @property
    def end(self) -> int:
        return self._now.end

    @property
    def revision(self) -> int:
        """Returns a number that identifies all the edits and the comments. It is 0 at first, and undo restores it."""
        return self._revision_of(self.timeline.last)

    @property
    def present_revision(self) -> int:
        """Returns the revision of the edits up to the present. It equals `revision` unless there are later edits."""
        return self._revision_of(self.keyframe)

    @property
    def revisions_of_last_edit(self) -> frozenset[int]:
        """Returns the revisions that differ from `revision` in nothing but their comments."""
        number = self.timeline.last.number
        return frozenset([self.revision, *(each for key, each in self._revisions.items() if key[0] == number)])

    @property
    def origin(self) -> int:
        """Returns a number that identifies the document's pattern. It is 0 for the one that was opened."""
        return self._now.origin

    @property
    def dropped(self) -> Dropped | None:
        """Returns the edits that were last dropped, until that is undone or another generation is edited."""
        return self._now.dropped

    @property
    def abandoned(self) -> tuple[Abandoned, ...]:
        """Returns all the timelines that the steps up to the present have discarded, the oldest first."""
        return self._now.abandoned

    @property
    def comments(self) -> tuple[str, ...]:
        """Returns the comments. They belong to the whole timeline, so Reset keeps those that were written later."""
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
        """Returns the names of the steps that the next `limit` undos would take back, the nearest first."""
        return tuple(entry.name for entry in reversed(self._past[-limit:]))

    def redo_names(self, limit: int) -> tuple[str, ...]:
        return tuple(entry.name for entry in reversed(self._future[-limit:]))

    # ---- Editing

    def edit(self, name: str, state: State, gesture: Hashable = None) -> None:
        """Makes `state` the present, and drops the keyframes from its generation on."""
        goes_on = self._continues(gesture) or state.generation == self.timeline.last.generation
        later = self.timeline.keyframes if state.generation < self.start else self.timeline.after(state.generation)
        self._record(name, gesture)
        if later or _takes_most_of(self.timeline.last, state):
            self._abandon()
        self._end_with(self.timeline.with_edit(self._new_keyframe(state)), state)
        self._now = replace(self._now, dropped=_dropped(later) or (self.dropped if goes_on else None))

    def make_start(self, name: str, state: State) -> None:
        """Makes `state`, which is the present, the start of a new timeline, and discards all the other keyframes."""
        dropped = _dropped(self.timeline.after(state.generation))
        self._record(name, None)
        self._abandon()
        self._end_with(Timeline((self._new_keyframe(state),)), state)
        self._now = replace(self._now, dropped=dropped)

    def start_again(self, name: str, state: State, origin: int) -> None:
        """Begins another pattern. `origin` must be a new number below 0, and becomes its first revision too."""
        self.make_start(name, state)
        self._now = replace(self._now, origin=origin, dropped=None)
        self._revisions[self._key(self.keyframe)] = origin

    def rewrite(self, name: str, new: Rewrite, gesture: Hashable = None) -> None:
        """Replaces the timeline. Within a gesture, it starts again from the timeline that the gesture found."""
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
            # The banner announces each new Dropped, so a script that drops the same edits again keeps the old one.
            is_announced = dropped and announced and astuple(dropped) == astuple(announced)
            self._now = replace(self._now, dropped=announced if is_announced else dropped)

    def replace_keyframes(self, name: str, keyframes: Sequence[Keyframe], *, loses_cells: bool) -> None:
        """Replaces the keyframes with others at the same generations. No edit is dropped, and the present stays."""
        self._record(name, None)
        if loses_cells:
            self._abandon()
        self.store.add_keyframes(keyframes)
        self._now = replace(self._now, timeline=replace(self.timeline, keyframes=tuple(keyframes)))

    def annotate(self, name: str, comments: tuple[str, ...], gesture: Hashable = None) -> None:
        if comments != self.comments:
            self._record(name, gesture)
            self._take_comments(comments, self.timeline)

    def resume(self, timeline: Timeline[Keyframe], present: State) -> None:
        """Gives a new History the timeline and the present of an old one. There is nothing to undo."""
        self._take_up(timeline, present)
        self._revisions = {self._key(timeline.last): 0}

    # ---- Moving

    def move_to(self, name: str, generation: int, gesture: Hashable = None) -> None:
        """Moves along the timeline, keeping the later keyframes. It stops short of a gap."""
        generation = self.timeline.latest_offered(generation if self.is_reversible else max(generation, self.start))
        if generation != self.generation:
            self._record(name, gesture)
            self._now = replace(self._now, generation=generation)

    def play(self, name: str, generations: int, gesture: Hashable = None) -> None:
        """Moves the present on by this many generations, and drops the later keyframes."""
        self._record(name, gesture)
        if later := self.timeline.after(self.generation):
            self._abandon()
            kept, end = self.timeline.up_to(self.generation), max(self.start, min(self.end, self.generation))
            self._now = replace(self._now, timeline=kept, end=end, dropped=_dropped(later))
        self._now = replace(self._now, generation=self.generation + generations)

    def stop_at(self, generation: int) -> None:
        """Ends the last move or run at the generation that it has reached, with no new undo entry."""
        self._now = replace(self._now, generation=generation)

    def end_at(self, generation: int) -> None:
        """Ends the last run at a generation that it has overshot, and ends the timeline there too."""
        self._now = replace(self._now, generation=generation, end=generation)

    def reach(self, generation: int) -> None:
        if generation > self.end:
            self._now = replace(self._now, end=generation)
        elif generation < self.beginning:
            self._now = replace(self._now, lead_in=self.start - generation)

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
        """Returns the key of a keyframe's revision. It has a digest of the comments, or typing would pile up copies."""
        if self.comments is not self._digested[0]:
            self._digested = self.comments, _digest(self.comments)
        return keyframe.number, self._digested[1]

    def _whole(self, successor: Keyframe | None = None) -> Abandoned:
        return Abandoned(self.timeline, self.comments, self.revision, self.origin, successor)

    def _abandon(self, successor: Keyframe | None = None) -> None:
        """Adds the present timeline to the abandoned ones. Call it before keyframes are discarded."""
        self._now = replace(self._now, abandoned=(*self.abandoned, self._whole(successor)))

    def _take_up(self, timeline: Timeline[Keyframe], present: State) -> None:
        self.store.add_keyframes(timeline.keyframes)
        self._end_with(timeline, present)

    def _end_with(self, timeline: Timeline[Keyframe], present: State) -> None:
        generation, end = present.generation, max(present.generation, timeline.last.generation)
        before, self._now = self.timeline, replace(self._now, timeline=timeline, generation=generation, end=end)
        self._take_comments(present.comments, before)
        self._now = replace(self._now, lead_in=max(0, timeline.start - generation))

    def _take_comments(self, comments: tuple[str, ...], computed: Timeline[Keyframe]) -> None:
        """If their script pastes otherwise, the keyframes of `computed` make way for twins with no checkpoints."""
        if not run_alike(self.comments, comments):
            stale = set(computed.keyframes)
            keyframes = tuple(each.under(each.rule) if each in stale else each for each in self.timeline.keyframes)
            self.store.add_keyframes(keyframes)
            self._now = replace(self._now, timeline=replace(self.timeline, keyframes=keyframes))
        self._now = replace(self._now, comments=comments)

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
    """Returns whether the new timeline was made from this lost keyframe, so that the user need not be told of it."""
    carried = before.timeline.start if new.carries_edits_up_to is None else new.carries_edits_up_to
    was_edited = lost.generation == before.generation == new.timeline.in_force(lost.generation).generation
    return lost.generation <= carried or was_edited


def _digest(comments: tuple[str, ...]) -> bytes:
    return hashlib.sha256("\n".join(("", *comments)).encode(errors="surrogatepass")).digest()
