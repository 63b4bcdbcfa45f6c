"""The threads that help the one that drives a stepper."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Outcome = TypeVar("Outcome")


class HelperThreads:
    """They start when they are first needed. A forked child has none of its parent's, so it starts its own."""

    def __init__(self, most: int, name: str) -> None:
        self._most, self._name = most, name
        self._pools: dict[int, ThreadPoolExecutor] = {}  # by the id of the process

    def submit(self, function: Callable[..., Outcome], *arguments: int) -> Future[Outcome]:
        if (process := os.getpid()) not in self._pools:
            self._pools[process] = ThreadPoolExecutor(self._most, self._name)
        return self._pools[process].submit(function, *arguments)

    def close(self) -> None:
        """Waits for the work that they were given."""
        if pool := self._pools.pop(os.getpid(), None):
            pool.shutdown()
