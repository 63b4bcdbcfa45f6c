"""Measures the status line's figures without slowing a run."""

from collections import deque
from typing import Any, NamedTuple

from engine.geometry import Rect
from engine.history import Clock, Playhead

COUNTING_SHARE = 0.03  # of a run's time
LONGEST_LAG_SECONDS = 1.0
RATE_SECONDS = 1.0  # over which the rate is averaged
SHORTEST_RATE_MILLISECONDS = 200


class Count(NamedTuple):
    population: int
    bounds: Rect | None
    generation: int


class PopulationGauge:
    """Counts the cells. That can cost more than a generation, so during a run the last count stands for a while."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: Count | None = None
        self._due = 0.0

    def forget(self) -> None:
        self._last = None

    def count(self, playhead: Playhead[Any], *, may_lag: bool) -> Count:
        started = self._clock()
        if self._last is None or not may_lag or started >= self._due:
            self._last = Count(playhead.population(), playhead.bounds(), playhead.generation)
            self._due = started + min(LONGEST_LAG_SECONDS, (self._clock() - started) / COUNTING_SHARE)
        return self._last


class Speedometer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sightings: deque[tuple[float, int]] = deque()

    def forget(self) -> None:
        self._sightings.clear()

    def rate(self, generation: int) -> int | None:
        """Notes a generation, and returns the generations a second once it has been told of enough of them."""
        now, sightings = self._clock(), self._sightings
        if not sightings or generation != sightings[-1][1]:
            sightings.append((now, generation))
        while len(sightings) > 2 and sightings[1][0] < now - RATE_SECONDS:
            sightings.popleft()
        (since, first), (until, last) = sightings[0], sightings[-1]
        milliseconds = round((until - since) * 1000)  # whole, since generations may be too many for a float
        if milliseconds <= SHORTEST_RATE_MILLISECONDS:
            return None
        return (abs(last - first) * 1000 + milliseconds // 2) // milliseconds
