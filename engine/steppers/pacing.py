"""Cuts a long run into calls of compiled code that end on time."""

import time

from engine.system.interrupt import Interrupt

NO_INTERRUPT = Interrupt()
LONGEST_CALL = 0.05  # seconds; Python sees Ctrl+C only between calls
SHORTEST_CALL = 0.0005
FIRST_BUDGET = 256
MOST_BUDGET_GROWTH = 8  # of the budget from one call to the next, since the rate is at first a guess


class Pacer:
    """Gives compiled code, which cannot read the clock, a budget of work that suits the rate of its earlier calls."""

    def __init__(self, work_a_second: float) -> None:
        self._rate = work_a_second
        self._budget, self._most, self._started = 0, FIRST_BUDGET, 0.0

    def start(self, deadline: float) -> int:
        self._started = time.perf_counter()
        seconds = min(max(deadline - self._started, SHORTEST_CALL), LONGEST_CALL)
        self._budget = min(int(self._rate * seconds) + 1, self._most)
        return self._budget

    def stop(self, unspent: int) -> None:
        if unspent < self._budget // 2:  # a short call mostly measures its overhead
            spent = self._budget - unspent
            rate = spent / (time.perf_counter() - self._started)
            self._rate = min(rate, (self._rate + rate) / 2)  # a call that is too long does more harm than a short one
            self._most = max(self._most, MOST_BUDGET_GROWTH * spent)
