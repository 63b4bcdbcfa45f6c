"""Holds the generations at which a paste happens, without listing them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple


@dataclass(frozen=True)
class Every:
    first: int
    interval: int
    last: int | None = None

    def after(self, generation: int) -> int | None:
        """Returns the first of these times that is later than the generation."""
        time = self.first + max(0, (generation - self.first) // self.interval + 1) * self.interval
        return time if self.last is None or time <= self.last else None

    def count_at(self, generation: int) -> int:
        return int(self.after(generation - 1) == generation)

    def later(self, generations: int) -> "Every":
        return replace(self, first=self.first + generations)

    @property
    def final(self) -> float:
        """Returns the last of these times, as an integer, or else infinity or, if there is none, minus infinity."""
        if self.last is None:
            return math.inf
        return self.last - (self.last - self.first) % self.interval if self.first <= self.last else -math.inf

    def rest_after(self, generation: int) -> "Every | None":
        first = self.after(generation)
        return None if first is None else replace(self, first=first)

    def spelt_from(self, start: int) -> str:
        """Returns the arguments of PASTET, in a script that starts at this generation."""
        last = "" if self.last is None else f" {self.last - start}"
        return f"EVERY {self.interval} {self.first - start}{last}"


class Gaps(NamedTuple):
    """Holds one gap between pastes, or all those of a recipe."""

    word: str  # the number, or the recipe's name
    totals: tuple[int, ...]  # of the first gap, the first two, and so on

    @classmethod
    def single(cls, gap: int) -> "Gaps":
        return cls(str(gap), (gap,))


@dataclass(frozen=True)
class Listed:
    """Holds a first time, and gaps to the others. A recipe is kept once, however often it is used."""

    first: int
    gaps: tuple[Gaps, ...] = ()
    ends: tuple[int, ...] = ()  # how long after the first time each of `gaps` ends

    @classmethod
    def of(cls, first: int, gaps: Sequence[Gaps]) -> "Listed":
        return cls(first, tuple(gaps), tuple(accumulate(each.totals[-1] for each in gaps)))

    def after(self, generation: int) -> int | None:
        """Returns the first of these times that is later than the generation."""
        if (elapsed := generation - self.first) < 0:
            return self.first
        if (index := bisect_right(self.ends, elapsed)) == len(self.ends):
            return None
        begin, totals = self.begin_of(index), self.gaps[index].totals
        return self.first + begin + totals[bisect_right(totals, elapsed - begin)]

    def count_at(self, generation: int) -> int:
        """Returns how many of the times are this one. Gaps of 0 make it more than one."""
        elapsed = generation - self.first
        count = int(elapsed == 0)
        for index in range(bisect_left(self.ends, elapsed), min(bisect_right(self.ends, elapsed) + 1, len(self.ends))):
            total, totals = elapsed - self.begin_of(index), self.gaps[index].totals
            count += bisect_right(totals, total) - bisect_left(totals, total)
        return count

    def later(self, generations: int) -> "Listed":
        return replace(self, first=self.first + generations)

    @property
    def final(self) -> float:
        return self.first + self.begin_of(len(self.ends))

    def rest_after(self, generation: int) -> "Listed | None":
        """Returns the times that are later than the generation. Only a recipe that it cuts is listed."""
        if generation < self.first:
            return self
        if (first := self.after(generation)) is None:
            return None
        index = bisect_right(self.ends, generation - self.first)
        totals = self.gaps[index].totals
        left = totals[bisect_right(totals, generation - self.first - self.begin_of(index)) :]
        return Listed.of(first, [*(Gaps.single(high - low) for low, high in pairwise(left)), *self.gaps[index + 1 :]])

    def spelt_from(self, start: int) -> str:
        """Returns the arguments of PASTET, in a script that starts at this generation."""
        return " ".join([str(self.first - start), *(each.word for each in self.gaps)])

    def begin_of(self, index: int) -> int:
        return self.ends[index - 1] if index else 0


Times = Every | Listed
