"""Says what a list of outcomes needs to know of the reactions in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from engine.building.products import Aftermath
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.system.work import Work

Test = Callable[[Aftermath], bool]


class Reaction(Hashable, Protocol):
    @property
    def aftermath(self) -> Aftermath: ...


Way = TypeVar("Way", bound=Reaction)


@dataclass(eq=False)
class Ways(Generic[Way]):
    """Holds the reactions that have one outcome, and which of them stands for it."""

    aftermath: Aftermath
    rank: tuple[int, ...]
    members: list[Way]
    number: int = 0

    @property
    def current(self) -> Way:
        return self.members[self.number]


class Film(NamedTuple):
    frames: list[Pattern]
    stage: Rect  # what the thumbnail shows, if that is not too large
    heart: Rect  # what it is centred on otherwise
    ash: Pattern  # what the canvas shows of the end


class Subject(ABC, Generic[Way]):
    def rank(self, aftermath: Aftermath) -> tuple[int, ...]:
        """Returns what the rows are sorted by. The simplest outcome comes first."""
        return not aftermath.settles, aftermath.object_count, len(aftermath.products)

    @abstractmethod
    def kinds(self) -> dict[str, Test]:
        """Returns the filters that can be chosen, by title."""

    @abstractmethod
    def byline(self, aftermath: Aftermath) -> str:
        """Returns what a row says below its headline."""

    @abstractmethod
    def facts(self, ways: Ways[Way]) -> str:
        """Returns a row's last line."""

    @abstractmethod
    def way(self, ways: Ways[Way]) -> str:
        """Returns two lines about the chosen way."""

    @abstractmethod
    def counts(self, *, is_filtered: bool) -> str:
        """Returns a template for the numbers that are `found` and `listed`, and of their `outcomes`."""

    @abstractmethod
    def rule_of(self, way: Way) -> Rule: ...

    @abstractmethod
    def film(self, way: Way, frames: int, work: Work) -> Film:
        """Runs a reaction. It is called in a job."""
