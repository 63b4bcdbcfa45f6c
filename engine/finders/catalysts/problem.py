"""Holds what a search for catalysts is asked, and what it answers. It is plain data, and needs no numba."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from engine.errors import Message, PatternError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.state import State

MOST_GENERATIONS = 1000
MOST_COUNT = 12  # of catalysts in a solution, with those that are kept
LARGEST_CATALYST = 30  # cells a side
MOST_ORIENTATIONS = 512  # of all the catalysts together
LARGEST_START = 512  # cells a side
NEARBY = 8  # cells along each axis, within which a catalyst that is placed by hand is tried

# Names in the library. The first four are those that most conduits use.
USUAL_NAMES = ("block", "eater1", "boat", "tub")
OTHER_NAMES = ("beehive", "loaf", "ship", "pond", "long boat", "snake", "tub with tail", "eater2", "eater3", "eater4")


class Catalyst(NamedTuple):
    """A still life to try, in any place and orientation. Any Pattern will do, so a user can add their own."""

    name: str
    cells: Pattern


class Limits(NamedTuple):
    """Holds the four numbers of generations that docs/catalysts.md defines."""

    contact: int = 60
    recovery: int = 15
    generations: int = 100
    quiet: int = 10

    def checked(self) -> Limits:
        """Returns limits that mean the same, and of which none is far beyond `generations`."""
        for name, value in self._asdict().items():
            least = 1 if name in ("generations", "quiet") else 0
            if value < least:
                raise PatternError(Message("{name} must be at least {least}", name=name, least=least))
        if self.generations > MOST_GENERATIONS:
            raise PatternError(
                Message("catalysts are sought within {count} generations at most", count=f"{MOST_GENERATIONS:,}")
            )
        return Limits(*(min(value, self.generations + 1) for value in self))


@dataclass(frozen=True)
class Problem:
    """Asks for `count` more catalysts for the reaction `start`.

    No live cell of a new catalyst may lie on `forbidden`. Each of `kept` is a catalyst that is in place already,
    whether or not `start` has its cells. It must recover too, but need not be hit if the start never hits it.
    """

    start: State
    catalysts: tuple[Catalyst, ...]
    count: int = 1
    limits: Limits = Limits()  # noqa: RUF009  it is a tuple
    forbidden: Pattern = field(default_factory=Pattern.empty)
    kept: tuple[Pattern, ...] = ()
    area: Rect | None = None  # if it is given, the new catalysts must lie inside it


class Solution(NamedTuple):
    """Holds the new catalysts, each where it lies. Its times count from the start's generation."""

    placed: tuple[Catalyst, ...]
    first_contact: int
    recovered_at: int  # the first generation by which every catalyst has been intact for `quiet` generations


class Fate(Enum):
    """Says what becomes of a catalyst that is put somewhere by hand."""

    SURVIVES = auto()
    UNTOUCHED = auto()  # the reaction does not reach it in time
    DESTROYED = auto()  # it does not recover in time, or one that was kept does not
    TOO_CLOSE = auto()  # it touches the start, or is not stable beside the kept catalysts
    FORBIDDEN = auto()  # it lies on cells that catalysts may not use
