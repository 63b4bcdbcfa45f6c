"""Cuts a long run into calls of compiled code that end on time."""

import time

from engine.interrupt import Interrupt

NEVER = Interrupt()
LONGEST_CALL = 0.05  # seconds; Python sees Ctrl+C only between calls
SHORTEST_CALL = 0.0005


class Pacer:
    """Compiled code cannot read the clock, so it gets a budget of work, from the rate that earlier calls had."""

    def __init__(self, work_a_second: float) -> None:
        self._rate = work_a_second
        self._budget, self._started = 0, 0.0

    def start(self, deadline: float) -> int:
        self._started = time.perf_counter()
        self._budget = int(self._rate * min(max(deadline - self._started, SHORTEST_CALL), LONGEST_CALL)) + 1
        return self._budget

    def stop(self, unspent: int) -> None:
        if unspent < self._budget // 2:  # a short call mostly measures its overhead
            self._rate = (self._rate + (self._budget - unspent) / (time.perf_counter() - self._started)) / 2
