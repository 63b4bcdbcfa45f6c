"""Forecasts an engine's time from what it has done lately. It is arithmetic on measurements, and reads no clock."""

import math
from collections import deque

RECENT_SHARE, MOST_RECENT_SECONDS = 0.5, 0.5  # of an engine's own time, over which its pace is taken
STEADY_REACH = 16  # how far a steady engine's trend is followed, in multiples of the generations that it has run
FLOAT_SAFE = 1 << 400


class Form:
    """Holds the seconds and the generations of an engine's turns."""

    def __init__(self, learns: bool) -> None:
        self._reach = math.inf if learns else STEADY_REACH
        self.seconds = self._generations = 0.0
        self.pace = math.inf
        self._totals = deque([(0.0, 0.0)])  # both of them, after each recent turn

    def record(self, seconds: float, generations: int) -> None:
        """Adds a stretch of work. The generations are below 0 if an earlier estimate of a jump was too high."""
        self.seconds += seconds
        self._generations += max(min(generations, FLOAT_SAFE), -FLOAT_SAFE)

    def end_turn(self) -> None:
        """Works out the pace of the recent turns. If they have not made one generation, it is a lower bound."""
        totals = self._totals
        if self.seconds > totals[-1][0]:
            totals.append((self.seconds, self._generations))
            since = self.seconds - min(RECENT_SHARE * self.seconds, MOST_RECENT_SECONDS)
            while totals[1][0] <= since:
                totals.popleft()
            self.pace = (self.seconds - totals[0][0]) / max(self._generations - totals[0][1], 1)

    def forecast(self, generations: int) -> float:
        """Returns the seconds that so many more generations will take, which is infinite before the first turn.

        An engine that has been getting faster is expected to go on so: its time grows as a power of its generations,
        and that power is its recent pace over its average pace. To be wrong about that wins it more turns, which soon
        correct it.
        """
        if math.isinf(self.pace):
            return math.inf
        left, done = min(generations, FLOAT_SAFE), max(self._generations, 1)
        power = self.pace * done / self.seconds
        if power >= 1:
            return self.pace * left
        trending = min(left, self._reach * done)
        last_pace = self.pace * math.pow(1 + trending / done, power - 1)
        return self.seconds * math.expm1(power * math.log1p(trending / done)) + last_pace * (left - trending)
