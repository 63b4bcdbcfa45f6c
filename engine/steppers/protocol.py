"""Describes what every stepper offers, and what only some do."""

import math
from typing import Protocol, runtime_checkable

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Work


class Stepper(Protocol):
    """A Stepper is a mutable universe that one thread drives. Its Engine checks the rule, and makes it."""

    @property
    def name(self) -> str:
        """Returns the name of the engine that is doing the work now, for the status line."""

    @property
    def generation(self) -> int: ...

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        """Adds up to `generations`, and returns how many it added.

        It adds fewer, perhaps none, only when interrupted or after about `seconds`. Asking for the rest resumes
        the work. It raises MemoryLimitError at its last complete generation when the next does not fit.
        """

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        """Kills the cells that are live in `erase`, then sets those that are live in `paint` to their state there."""

    def rasterise(self, viewport: Viewport) -> Raster: ...

    def population(self) -> int: ...

    def bounds(self) -> Rect | None: ...

    def snapshot(self) -> State: ...

    def close(self) -> None:
        """Gives up the memory, threads and processes that it holds."""


@runtime_checkable
class Reloadable(Protocol):
    def reload(self, state: State) -> None:
        """Takes other cells and another generation of the same rule, and keeps the results that it has memoised."""


class Learner(Reloadable, Protocol):
    def progress(self) -> int:
        """Returns how many generations its unfinished jump is worth so far."""


@runtime_checkable
class Planning(Protocol):
    def expect(self, generations: int) -> None:
        """Tells the stepper how many generations the coming requests add up to."""


@runtime_checkable
class Countable(Protocol):
    def count_squares(self, level: int) -> tuple[int, int]:
        """Returns about how many squares of this level are occupied, and how many of those are distinct."""


def run_to(stepper: Stepper, generation: int, work: Work) -> None:
    """Advances a stepper all the way to a generation, unless the work is stopped."""
    while stepper.generation < generation:
        work.check()
        stepper.advance(generation - stepper.generation, work.interrupt)
