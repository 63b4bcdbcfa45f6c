"""Holds a queue of jobs that must not overtake each other."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from app.runtime.jobs import Job, Jobs

Result = TypeVar("Result")


class JobQueue:
    """Calls each of its tasks once the job that the one before it started has ended and been heard of."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_busy = False

    def add(self, task: Callable[[], object]) -> None:
        """Calls `task` now or later. It may `start` one job."""
        self._waiting.append(task)
        self._go_on()

    def add_first(self, task: Callable[[], object]) -> None:
        """Adds the rest of the task that is ending, which goes before all others."""
        self._waiting.appendleft(task)
        self._go_on()

    def clear(self) -> None:
        self._waiting.clear()

    def start(
        self,
        title: str,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object],
        stopped: Callable[[], object],
        needs: str = "formats",
    ) -> Job:
        def ending_with(callback: Callable[..., object]) -> Callable[..., None]:
            def end(*outcome: object) -> None:
                try:
                    callback(*outcome)
                finally:
                    self._is_busy = False
                    self._go_on()

            return end

        self._is_busy = True
        return self._jobs.start(
            title, work, ending_with(done), ending_with(failed), stopped=ending_with(stopped), needs=needs
        )

    def _go_on(self) -> None:
        while self._waiting and not self._is_busy:
            self._waiting.popleft()()
