"""Shares a search out among the workers of any executor, as ranges of soups, and adds up their hauls."""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from typing import NamedTuple, TypeVar

from engine.errors import EngineError
from engine.soup_search import cluster, tasks
from engine.soup_search.haul import Haul
from engine.soup_search.progress import SearchProgress
from engine.soup_search.tasks import Sifted
from engine.system.cache_folders import has_code
from engine.system.interrupt import Interrupt

Result = TypeVar("Result")

POLL_SECONDS = 0.05
RANGE_SECONDS = 0.25  # what a range should take
SECONDS_FOR_EACH_WORKER = 0.02  # among many workers ranges are longer, or adding them up would be the slowest part
FIRST_RANGE, LONGEST_RANGE = 8, 200_000
SHORTEST_TAIL = 64
ATTEMPTS = 4
_COMPILED_MODULE = "engine.soup_search.batches"


class _Sent(NamedTuple):
    soups: range
    at: float


class Coordinator:
    """Runs a search. `progress` is always whole, and any thread may read it. A soup is in it once its haul has come
    back, and only then, so a lost task is just a gap to be sent again.
    """

    def __init__(self, progress: SearchProgress, executor: Executor, workers: int) -> None:
        """Takes the least number of `workers` that there are. It finds out for itself if there are more."""
        self.progress = progress
        self._executor, self._workers = executor, workers
        self._busy_workers, self._range_length = float(workers), FIRST_RANGE
        self._sent: dict[Future[Sifted], _Sent] = {}
        self._failures = Counter[int]()  # by a range's first soup

    def run(self, interrupt: Interrupt, on_progress: Callable[[SearchProgress], None]) -> None:
        """Runs it. Raises CancelledError if it is stopped, and EngineError if the workers are lost or keep failing."""
        if self.progress.is_finished:
            return
        self._prepare(interrupt)
        started = time.perf_counter() - self.progress.seconds
        try:
            while not self.progress.is_finished:
                self._check(interrupt)
                self._send_ranges()
                for future in wait(self._sent, POLL_SECONDS, FIRST_COMPLETED).done:
                    haul = self.progress.haul + self._receive(future)
                    self.progress = replace(self.progress, haul=haul, seconds=time.perf_counter() - started)
                on_progress(self.progress)
        finally:
            for future in self._sent:
                future.cancel()

    def _prepare(self, interrupt: Interrupt) -> None:
        """Has the workers load their code. If it is still to be compiled, one goes first and fills the cache."""
        for count in (self._workers,) if has_code(_COMPILED_MODULE) else (1, self._workers):
            futures = [self._submit(tasks.prepare) for _ in range(count)]
            while wait(futures, POLL_SECONDS).not_done:  # a failure will show again in the first range
                self._check(interrupt)

    def _check(self, interrupt: Interrupt) -> None:
        interrupt.check()
        cluster.check_scheduler(self._executor)

    def _send_ranges(self) -> None:
        """Sends ranges until each worker has one, and another that waits."""
        while len(self._sent) < 2 * self._busy_workers:
            spoken_for = Haul(self.progress.haul.ranges) + Haul(tuple(sent.soups for sent in self._sent.values()))
            gaps = list(spoken_for.gaps(self.progress.end))
            if not gaps:
                return
            # The last ranges are shorter, so that the workers end together.
            share = max(int(sum(map(len, gaps)) / (2 * self._busy_workers)), SHORTEST_TAIL)
            soups = gaps[0][: min(self._range_length, share)]
            future = self._submit(tasks.sift, soups, 4 * self._range_seconds)
            self._sent[future] = _Sent(soups, time.perf_counter())

    def _submit(self, task: Callable[..., Result], *arguments: object) -> Future[Result]:
        try:
            return self._executor.submit(task, self.progress.recipe, *arguments)
        except Exception as failure:  # each kind of executor has errors of its own
            cluster.check_scheduler(self._executor)
            raise EngineError(f"the workers can no longer be reached: {failure}") from failure

    @property
    def _range_seconds(self) -> float:
        return max(RANGE_SECONDS, SECONDS_FOR_EACH_WORKER * self._busy_workers)

    def _receive(self, future: Future[Sifted]) -> Haul:
        in_flight, (soups, sent_at) = len(self._sent), self._sent.pop(future)
        try:
            haul, seconds = future.result()
        except Exception as failure:
            self._failures[soups.start] += 1
            if self._failures[soups.start] >= ATTEMPTS:
                raise EngineError(f"the workers failed {ATTEMPTS} times: {str(failure) or repr(failure)}") from failure
            return Haul()
        fitting_length = haul.soups * min(self._range_seconds / max(seconds, 1e-6), 4)
        self._range_length = min(max(int(fitting_length), 1), LONGEST_RANGE)
        # By Little's law: of the time that a range was away, it was being worked on for this part.
        busy = in_flight * min(seconds / (time.perf_counter() - sent_at), 1)
        self._busy_workers = max(self._workers, self._busy_workers + (busy - self._busy_workers) / in_flight)
        return haul
