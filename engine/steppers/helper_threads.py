"""Holds the pool of threads that help the one which drives a stepper."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Outcome = TypeVar("Outcome")


class HelperThreads:
    """Runs work on threads that start when first needed. A forked child has none of them, so it starts its own."""

    def __init__(self, most: int, name: str) -> None:
        self._most, self._name = most, name
        self._pools: dict[int, ThreadPoolExecutor] = {}  # by the id of the process

    def submit(self, function: Callable[..., Outcome], *arguments: int) -> Future[Outcome]:
        if (process := os.getpid()) not in self._pools:
            self._pools[process] = ThreadPoolExecutor(self._most, self._name)
        return self._pools[process].submit(function, *arguments)

    def close(self) -> None:
        """Ends the threads, after waiting for the work that they were given."""
        if pool := self._pools.pop(os.getpid(), None):
            pool.shutdown()
