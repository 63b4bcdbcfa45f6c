"""Has files examined for the index: by a child process, or on the calling thread where there can be none.

A child shares no lock with the window or a running pattern, gives way to both, and can be ended if a file holds it up.
"""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, cast

import psutil

from app.runtime.budget import Budget, Share
from engine import warmup
from engine.analysis import examining
from engine.errors import UnsupportedRuleError
from engine.library.contents import Contents
from engine.soup_search import workers
from engine.system.interrupt import Interrupt
from engine.system.work import Work

FILE_BYTES = 96 << 20  # of memory, for the work on one file
LEAST_BUDGET_FOR_A_CHILD = 1536 << 20
MOST_SECONDS = 20.0  # of the processor, for a file that the child's own limits do not stop
MOST_IDLE_SECONDS = 60.0  # for which the child may make no headway at all, as on a drive that has gone
POLL_SECONDS = 0.05
_LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


class Examiner:
    """Examines one file after another, for one thread. The child starts with the first of them."""

    def __init__(self, work: Work, has_child: bool) -> None:
        self._work = work
        self._has_child = has_child
        self._pool: workers.LocalWorkers | None = None
        self._child: psutil.Process | None = None

    @classmethod
    @contextlib.contextmanager
    def within(cls, budget: Budget, interrupt: Interrupt) -> Iterator[Examiner]:
        has_child = budget.total.memory >= LEAST_BUDGET_FOR_A_CHILD
        share, most = (Share.LARGE, workers.WORKER_BYTES + FILE_BYTES) if has_child else (Share.SMALL, FILE_BYTES)
        with budget.work(share, interrupt, most=most) as work, contextlib.closing(cls(work, has_child)) as examiner:
            yield examiner

    def examine(self, path: Path, in_full: bool) -> Contents | None:
        """Returns what a file holds, or None if that cannot be found out now, as when its rule is missing."""
        if self._has_child and self._pool is None:
            self._start_child()
        try:
            if not self._has_child:
                return examining.examine(path, in_full, self._work)
            return cast(Contents, self._call(examining.examine_alone, path, in_full, FILE_BYTES))
        except ChildProcessError:
            return Contents(examining.comments_at_start(path))
        except (OSError, UnsupportedRuleError):
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
        self._pool = self._child = None

    def _start_child(self) -> None:
        self._pool = workers.LocalWorkers(1)
        try:
            self._child = psutil.Process(self._call(os.getpid))
            with contextlib.suppress(psutil.AccessDenied):
                self._child.nice(_LOWEST_PRIORITY)
            self._call(warmup.warm, warmup.USUAL_STAGES)  # or loading would use up the first file's time
        except (OSError, psutil.Error):
            self.close()
            self._has_child = False

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Returns the child's answer. If it dies or has to be ended, this raises ChildProcessError."""
        assert self._pool
        answer = self._pool.submit(function, *arguments)
        try:
            self._watch(answer)
            return answer.result()
        except ChildProcessError:
            self.close()
            raise

    def _watch(self, answer: Future[Any]) -> None:
        first = latest = None
        moved_at = time.perf_counter()
        while not wait([answer], POLL_SECONDS).done:
            self._work.check()
            spent, held = self._usage()
            first = spent if first is None else first
            if spent != latest:
                latest, moved_at = spent, time.perf_counter()
            is_stuck = spent - first > MOST_SECONDS or time.perf_counter() - moved_at > MOST_IDLE_SECONDS
            if is_stuck or held > 2 * (workers.WORKER_BYTES + FILE_BYTES):
                raise ChildProcessError("the file takes too much")

    def _usage(self) -> tuple[float, int]:
        """Returns the seconds of the processor that the child has had, and the bytes that it holds."""
        with contextlib.suppress(psutil.Error):
            if self._child:
                return sum(self._child.cpu_times()[:2]), self._child.memory_info().rss
        return 0.0, 0
