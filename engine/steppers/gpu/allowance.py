"""Sizes the submissions to a card: short enough for the desktop and for Esc, and long enough to keep the card busy."""

from collections.abc import Callable

# The limits on a submission's working time. Both are far below the two seconds at which Windows resets a card.
SHORTEST_SECONDS, LONGEST_SECONDS = 0.015, 0.06
ROUND_TRIPS_OF_WORK = 6  # a submission works for this many round trips, so the card idles a seventh of the time
MOST_WORK_GROWTH = 4.0  # from one submission to the next
LATE = 1.5  # a submission that takes this many times its planned seconds has the round trip timed again
SUBMISSIONS_A_TIMING = 32  # the round trip is timed this often, as it changes with whatever else the desktop is doing


class Allowance:
    """Decides how much work the next submission may do, in generations of one tile.

    A submission also takes a *round trip* through the driver, however little it holds. Less work cannot shorten that,
    so it is timed apart and not charged to the work.
    """

    def __init__(self, time_round_trip: Callable[[], float]) -> None:
        self.work = 1.0
        self._time_round_trip = time_round_trip
        self._round_trip, self._until_timing = 0.0, 0

    def record(self, work: float, seconds: float) -> None:
        """Adjusts the allowance after a submission that did this much work in this many seconds."""
        self._until_timing -= 1
        if self._until_timing < 0 or seconds > LATE * (self._round_trip + self._working_seconds):
            self._round_trip, self._until_timing = self._time_round_trip(), SUBMISSIONS_A_TIMING
        self._round_trip = min(self._round_trip, seconds)
        planned = self._working_seconds
        growth = planned / max(seconds - self._round_trip, planned / MOST_WORK_GROWTH)
        # A quick submission may be small only because few generations were asked for.
        self.work = max(self.work, work * growth) if growth > 1 else work * growth

    @property
    def _working_seconds(self) -> float:
        return min(max(ROUND_TRIPS_OF_WORK * self._round_trip, SHORTEST_SECONDS), LONGEST_SECONDS)
