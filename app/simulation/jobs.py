"""Loading, saving and analysis: long work on immutable Patterns, away from both the GUI and the simulation."""

from __future__ import annotations

import concurrent.futures
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from app.simulation.mailbox import Mailbox
from app.simulation.preparation import Preparation
from engine.errors import CancelledError
from engine.interrupt import Interrupt

Result = TypeVar("Result")
POOL_THREADS = 6


class Job:
    """The work polls `interrupt`, and may set `fraction` from 0 to 1. Once cancelled, nothing more is heard of it."""

    def __init__(self, title: str | None, cancellable: bool) -> None:
        self.title = title
        self.cancellable = cancellable
        self.interrupt = Interrupt()
        self.fraction: float | None = None
        self.started = time.monotonic()

    def report(self, fraction: float) -> None:
        self.fraction = fraction

    def cancel(self) -> None:
        if self.cancellable:
            self.interrupt.request()


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)  # an exception that its job had no handler for

    def __init__(self, preparation: Preparation, mailbox: Mailbox) -> None:
        super().__init__()
        self._preparation = preparation
        self._mailbox = mailbox
        self._pool = ThreadPoolExecutor(POOL_THREADS, thread_name_prefix="job")
        self._lane = ThreadPoolExecutor(1, thread_name_prefix="quick-job")
        self._running: list[Job] = []

    @property
    def running(self) -> list[Job]:
        return [job for job in self._running if not job.interrupt.requested]

    def start(
        self,
        title: str | None,
        work: Callable[[Job], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        *,
        cancellable: bool = True,
        needs: str | None = None,
    ) -> Job:
        """Calls `work` in the pool, then `done` or `failed` on the GUI thread.

        With a title, it shows progress after half a second, and Esc cancels it. On a first launch it waits
        for the stage of the preparation that it `needs`, by default for all of them.
        """
        job = Job(title, cancellable)
        self._submit(self._pool, job, lambda: work(job), done, failed, needs)
        return job

    def quick(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Future[Result]:
        """For small work that the hand is waiting for. It is done in order, and never behind a long job."""
        return self._submit(self._lane, Job(None, cancellable=True), work, done, failed, "editing")

    def cancel_titled(self) -> None:
        for job in self._running:
            if job.title:
                job.cancel()
        self.changed.emit()

    def cancel_all(self) -> None:
        for job in self._running:
            job.cancel()

    def close(self) -> None:
        """Waits for the jobs that cannot be cancelled, such as a save."""
        self.cancel_all()
        self._pool.shutdown()
        self._lane.shutdown()

    def _submit(
        self,
        executor: ThreadPoolExecutor,
        job: Job,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None,
        failed: Callable[[Exception], object] | None,
        needs: str | None,
    ) -> Future[Result]:
        def run() -> Result:
            self._preparation.wait(needs)
            job.interrupt.check()
            return work()

        self._running.append(job)
        future = executor.submit(run)
        future.add_done_callback(lambda ended: self._mailbox.post(self._finish, job, ended, done, failed))
        if job.title:
            self.changed.emit()
        return future

    def _finish(
        self,
        job: Job,
        future: Future[Any],
        done: Callable[[Any], object] | None,
        failed: Callable[[Exception], object] | None,
    ) -> None:
        self._running.remove(job)
        if job.title:
            self.changed.emit()
        error = future.exception()
        if job.interrupt.requested or isinstance(error, CancelledError | concurrent.futures.CancelledError):
            return
        if isinstance(error, Exception):
            (failed or self.failed.emit)(error)
        elif done:
            done(future.result())
