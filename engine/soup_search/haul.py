"""Holds what soups have yielded. Hauls add up to the same sum in any order, however the soups were shared out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, TypeVar

from engine.objects.fate import SAMPLES, CutOff

RECORDS = 10
KEPT_CUT_OFF = 1000  # of each kind

Key = TypeVar("Key", bound=str)


class SoupRecord(NamedTuple):
    soup: int
    size: int  # generations, or cells


@dataclass(frozen=True)
class Haul:
    """Holds what some soups left. They are known by number, and where only some are kept, those are the lowest."""

    ranges: tuple[range, ...] = ()  # the soups that it covers, in order, with gaps between them
    census: Mapping[str, int] = field(default_factory=dict)
    samples: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    longest_lived: tuple[SoupRecord, ...] = ()
    largest_ash: tuple[SoupRecord, ...] = ()
    cut_off: Mapping[CutOff, int] = field(default_factory=dict)
    cut_off_samples: Mapping[CutOff, tuple[int, ...]] = field(default_factory=dict)

    @property
    def soups(self) -> int:
        return sum(map(len, self.ranges))

    def __add__(self, other: Haul) -> Haul:
        """Returns the haul of both. Raises ValueError if a soup would be counted twice."""
        return Haul(
            _joined(self.ranges + other.ranges),
            _summed(self.census, other.census),
            _lowest(self.samples, other.samples, SAMPLES),
            best(self.longest_lived + other.longest_lived),
            best(self.largest_ash + other.largest_ash),
            _summed(self.cut_off, other.cut_off),
            _lowest(self.cut_off_samples, other.cut_off_samples, KEPT_CUT_OFF),
        )

    def gaps(self, end: int) -> Iterator[range]:
        """Yields the soups before `end` that it lacks."""
        start = 0
        for covered in chain(self.ranges, [range(end, end)]):
            if gap := range(start, min(covered.start, end)):
                yield gap
            start = covered.stop

    def commonest_first(self) -> list[tuple[str, int]]:
        return sorted(self.census.items(), key=lambda item: (-item[1], item[0]))


def best(records: Iterable[SoupRecord]) -> tuple[SoupRecord, ...]:
    return tuple(sorted(records, key=lambda record: (-record.size, record.soup))[:RECORDS])


def _joined(ranges: Iterable[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for soups in sorted(filter(None, ranges), key=lambda soups: soups.start):
        if joined and soups.start < joined[-1].stop:
            raise ValueError(f"soup {soups.start} would be counted twice")
        start = joined.pop().start if joined and soups.start == joined[-1].stop else soups.start
        joined.append(range(start, soups.stop))
    return tuple(joined)


def _summed(one: Mapping[Key, int], other: Mapping[Key, int]) -> dict[Key, int]:
    return {**one, **{key: one.get(key, 0) + count for key, count in other.items()}}


def _lowest(
    one: Mapping[Key, tuple[int, ...]], other: Mapping[Key, tuple[int, ...]], most: int
) -> dict[Key, tuple[int, ...]]:
    return {**one, **{key: tuple(sorted(one.get(key, ()) + soups)[:most]) for key, soups in other.items()}}
