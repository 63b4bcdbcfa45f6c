"""What is found out about a part where it is held. It is plain data, and needs no numba."""

from enum import Enum, auto
from typing import NamedTuple


class Hazard(Enum):
    USED_UP = auto()  # by the first signal, and more are coming
    OUT_OF_STEP = auto()  # with the part's period
    TOO_FAST = auto()
    TOUCHES = auto()  # other cells, which changes what it or they do
    WRECKS = auto()  # something further on


class Verdict(NamedTuple):
    hazard: Hazard | None = None
    gap: int | None = None  # between the signals, where that is the trouble
    place: tuple[int, int] | None = None  # where it first goes wrong
    is_obstructed: bool = False  # what comes out is stopped, with no harm, by something that is no known part
    is_reached: bool = True  # by any signal
    checked_for: int | None = None  # generations, if the scene had not begun to repeat by then


class Chain(NamedTuple):
    """Conduits that hand a pulse on, one to the next. The `delay` runs from the first input to the last output."""

    parts: int
    delay: int
    repeat_time: int | None


class Periods(NamedTuple):
    """A loop's period, and those that its slides can give it."""

    present: int
    reachable: range

    def nearest(self, period: int) -> list[int]:
        """Returns the reachable periods on each side of one, nearest first. One that is reachable stands alone."""
        first, last, step = self.reachable[0], self.reachable[-1], self.reachable.step
        sides = period - (period - first) % step, period + (first - period) % step
        return sorted({min(max(side, first), last) for side in sides}, key=lambda side: (abs(side - period), side))
