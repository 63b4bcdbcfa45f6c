"""Lets several searches take turns on one core, until one of them has an answer.

Each search is a plain function with a thread of its own. It gives up its turn when it checks its Work.
"""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from engine.errors import MemoryLimitError
from engine.system.interrupt import Interrupt
from engine.system.work import Work

Answer = TypeVar("Answer")
TURN_SECONDS = 0.02
MOST_SECONDS_CHARGED = 1.0  # for one turn, since a longer one is spent on compiling


@dataclass(frozen=True)
class Search(Generic[Answer]):
    """A function that returns an answer, or None when it gives up, and its present share of the time."""

    run: Callable[[Work], Answer | None]
    share: Callable[[], float]


class _Runner(Interrupt, Generic[Answer]):
    """A search's thread, which is also the Interrupt that the search checks."""

    def __init__(self, search: Search[Answer], work: Work, threads: ThreadPoolExecutor) -> None:
        super().__init__()
        self.seconds = self.debt = 0.0  # of the processor; the debt is weighted by the search's share
        self.has_turn, self.gave_up_turn = threading.Semaphore(0), threading.Semaphore(0)
        self.has_ended, self._search, self._turn_began = False, search, (0.0, 0.0)
        self.outcome = threads.submit(self._run, replace(work, interrupt=self))

    def check(self) -> None:
        if time.perf_counter() > self._turn_began[0] + TURN_SECONDS and not self.requested:
            self._end_turn()
            self._wait_for_turn()
        super().check()

    def _run(self, work: Work) -> Answer | None:
        try:
            self._wait_for_turn()
            work.check()
            return self._search.run(work)
        except MemoryLimitError:  # another search may need less
            return None
        finally:
            self.has_ended, self._turn_began = True, (math.inf, self._turn_began[1])
            self._end_turn()

    def _wait_for_turn(self) -> None:
        self.has_turn.acquire()
        self._turn_began = time.perf_counter(), time.thread_time()

    def _end_turn(self) -> None:
        seconds = min(time.thread_time() - self._turn_began[1], MOST_SECONDS_CHARGED)
        self.seconds += seconds
        self.debt += max(seconds, TURN_SECONDS / 10) / self._search.share()  # some systems' clocks are coarse
        self.gave_up_turn.release()


def race(searches: list[Search[Answer]], work: Work) -> Generator[tuple[float, Answer | None]]:
    """Yields the processor's seconds so far, after each turn. The last of them comes with the answer, if there is one.

    The searches share the memory equally. Close the iterator to stop them.
    """
    each = work.with_memory(work.resources.memory // len(searches))
    with ThreadPoolExecutor(len(searches), "search") as threads:
        runners = [_Runner(search, each, threads) for search in searches]
        try:
            while running := [runner for runner in runners if not runner.has_ended]:
                runner, has_paused = min(running, key=lambda runner: runner.debt), False
                runner.has_turn.release()
                while not has_paused:
                    has_paused = runner.gave_up_turn.acquire(timeout=2 * TURN_SECONDS)
                    work.check()
                    answer = runner.outcome.result() if has_paused and runner.has_ended else None
                    yield sum(runner.seconds for runner in runners), answer
                    if answer is not None:
                        return
        finally:
            for runner in runners:
                runner.request()
                runner.has_turn.release()
