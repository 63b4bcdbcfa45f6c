"""Holds Timeline: the keyframes of a document in order, and the gaps between them that cannot be replayed."""

from __future__ import annotations

import bisect
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol, TypeVar

_GENERATION = attrgetter("generation")


class Dated(Protocol):
    @property
    def generation(self) -> int: ...


Key = TypeVar("Key", bound=Dated)


class Gap(NamedTuple):
    """A Gap is a range of generations that do not follow from the keyframe before. A keyframe comes right after it."""

    first: int
    last: int

    def holds(self, generation: int) -> bool:
        return self.first <= generation <= self.last


@dataclass(frozen=True)
class Timeline(Generic[Key]):
    """A Timeline is keyframes in order. Every generation outside its gaps follows from the keyframe before it.

    In a reversible rule, the generations before the start follow from the first keyframe too.
    The window's keyframes are `Keyframe`s. A script's process has lighter ones.
    """

    keyframes: tuple[Key, ...]
    gaps: tuple[Gap, ...] = ()

    @property
    def start(self) -> int:
        return self.keyframes[0].generation

    @property
    def last(self) -> Key:
        return self.keyframes[-1]

    def in_force(self, generation: int) -> Key:
        """Returns the keyframe that the generation follows from."""
        return self.keyframes[self._count_in_force(generation) - 1]

    def after(self, generation: int) -> tuple[Key, ...]:
        """Returns the edits after a generation. The start is never one of them."""
        return self.keyframes[self._count_in_force(generation) :]

    def latest_offered(self, generation: int) -> int:
        """Returns the generation if it can be replayed, or else the last before it that can."""
        return next((gap.first - 1 for gap in self.gaps if gap.holds(generation)), generation)

    def up_to(self, generation: int) -> Timeline[Key]:
        """Returns the timeline without the keyframes after this generation."""
        if generation >= self.last.generation:
            return self
        gaps = tuple(gap for gap in self.gaps if gap.last < generation)
        return Timeline(self.keyframes[: self._count_in_force(generation)], gaps)

    def with_edit(self, keyframe: Key) -> Timeline[Key]:
        """Returns the timeline with this as its last keyframe, in place of those from its generation on."""
        before = keyframe.generation - 1
        gaps = tuple(Gap(gap.first, min(gap.last, before)) for gap in self.gaps if gap.first <= before)
        return Timeline((*self.keyframes[: self._count_up_to(before)], keyframe), gaps)

    def with_gap_from(self, first: int) -> Timeline[Key]:
        """Returns the timeline with a gap from generation `first` until the last keyframe."""
        return self._with_gap(Gap(first, self.last.generation - 1))

    def without(self, first: int, stop: int) -> Timeline[Key]:
        """Returns the timeline with a gap in place of `keyframes[first:stop]`, which must not reach either end."""
        if first >= stop:
            return self
        gap = Gap(self.keyframes[first].generation, self.keyframes[stop].generation - 1)
        return Timeline(self.keyframes[:first] + self.keyframes[stop:], self.gaps)._with_gap(gap)

    def _with_gap(self, new: Gap) -> Timeline[Key]:
        if new.first > new.last:
            return self
        earlier = [gap for gap in self.gaps if gap.first < new.first]
        later = [gap for gap in self.gaps if gap.first > new.last]
        if earlier and earlier[-1].last + 1 >= new.first:
            new = Gap(earlier.pop().first, new.last)
        return Timeline(self.keyframes, (*earlier, new, *later))

    def _count_in_force(self, generation: int) -> int:
        return max(1, self._count_up_to(generation))

    def _count_up_to(self, generation: int) -> int:
        return bisect.bisect_right(self.keyframes, generation, key=_GENERATION)
