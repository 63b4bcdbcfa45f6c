"""Holds the generations at which a paste happens, without listing them."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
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


class Gaps(NamedTuple):
    """Holds one gap between pastes, or all those of a recipe."""

    word: str  # the number, or the recipe's name
    totals: tuple[int, ...]  # of the first gap, the first two, and so on


@dataclass(frozen=True)
class Listed:
    """Holds a first time, and gaps to the others. A recipe is kept once, however often it is used."""

    first: int
    gaps: tuple[Gaps, ...] = ()
    ends: tuple[int, ...] = ()  # how long after the first time each of `gaps` ends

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

    def begin_of(self, index: int) -> int:
        return self.ends[index - 1] if index else 0


Times = Every | Listed
