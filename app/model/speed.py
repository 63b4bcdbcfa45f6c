"""Says how fast a pattern runs, and holds the stops of the speed slider."""

import bisect
from typing import NamedTuple

from app.text import grouped, power_or_short, translate

FRAMES_A_SECOND = 60


class Speed(NamedTuple):
    step: int  # generations
    rate: int = FRAMES_A_SECOND  # steps a second, at most
    growing: bool = False  # the step doubles for as long as the engine keeps up

    def faster(self) -> "Speed":
        """Returns the next stop. A step that was typed may lie between two."""
        return SPEEDS[min(bisect.bisect_right(SPEEDS, _rank(self), key=_rank), len(SPEEDS) - 1)]

    def slower(self) -> "Speed":
        return SPEEDS[max(bisect.bisect_left(SPEEDS, _rank(self), key=_rank) - 1, 0)]

    @property
    def stop(self) -> int:
        """Returns the index in SPEEDS of the last stop that is no faster."""
        return max(bisect.bisect_right(SPEEDS, _rank(self), key=_rank) - 1, 0)

    def in_words(self) -> str:
        if self.growing:
            return translate("Speed", "Ever-growing leaps")
        if self.step > 1:
            return translate("Speed", "Leaps of {generations}").format(generations=power_or_short(self.step))
        if self.rate == 1:
            return translate("Speed", "1 generation a second")
        return translate("Speed", "{count} generations a second").format(count=grouped(self.rate))


def _rank(speed: Speed) -> tuple[bool, int, int]:
    return speed.growing, speed.step, speed.rate


SPEEDS = (
    *(Speed(1, rate) for rate in (1, 2, 4, 8, 15, 30, 60)),
    *(Speed(1 << power) for power in (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32)),
    Speed(1, growing=True),
)
DEFAULT_SPEED = Speed(1, 15)
