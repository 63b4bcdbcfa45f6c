"""Runs long work on immutable Patterns, such as loading and analysis, away from the GUI and the simulation."""

import concurrent.futures
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from app.model.scene import Scene
from app.runtime.budget import Budget, Share
from app.runtime.document import Document
from app.runtime.mailbox import Mailbox
from app.runtime.preparation import Preparation
from engine.errors import CancelledError
from engine.system.interrupt import Interrupt
from engine.system.work import Work

Result = TypeVar("Result")
POOL_THREADS = 6


class Job:
    work: Work  # leased from the budget while the job's function runs, and only for that function to use

    def __init__(self, title: str | None, cancellable: bool, share: Share) -> None:
        self.title = title
        self.cancellable = cancellable
        self.share = share
        self.interrupt = Interrupt()
        self.fraction: float | None = None
        self.future: Future[Any] = Future()  # the real one comes when it is submitted
        self.ended = False  # a cancelled job goes on until it next looks at its interrupt
        self.awaited: Future[Any] | None = None  # an answer that need not be given once the job is cancelled

    def report(self, fraction: float) -> None:
        self.fraction = fraction

    def cancel(self) -> None:
        """Cancels it unless it has ended, since its result may still compute with its Work, as an Orbit does."""
        if self.cancellable and not self.ended:
            self.interrupt.request()
            if self.awaited:
                self.awaited.cancel()


class _Callbacks(NamedTuple):
    done: Callable[[Any], object] | None
    failed: Callable[[Exception], object] | None
    stopped: Callable[[], object] | None = None


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)  # an exception that its job had no handler for

    def __init__(self, preparation: Preparation, budget: Budget, mailbox: Mailbox) -> None:
        super().__init__()
        self._preparation = preparation
        self._budget = budget
        self.mailbox = mailbox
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
        stopped: Callable[[], object] | None = None,
        cancellable: bool = True,
        needs: str | None = None,
        share: Share | None = None,
        after: Job | None = None,
    ) -> Job:
        """Calls `work` in the pool, then `done` or `failed` on the GUI thread.

        With a title, it shows progress after half a second, Esc cancels it, and its `share` is by default LARGE.
        Once cancelled, nothing more is heard of it, unless there is a `stopped`: that is called when it has really
        ended, or else `done`, if it came to its end regardless. On a first launch it waits for the stage of the
        preparation that it `needs`, by default for all of them. It also waits for the job that it comes `after`.
        """
        job = Job(title, cancellable, share or (Share.LARGE if title else Share.SMALL))
        self._submit(self._pool, job, work, _Callbacks(done, failed, stopped), needs, after)
        return job

    def examine(
        self,
        document: Document,
        title: str | None,
        work: Callable[[Scene, Job], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job:
        """Starts a job on a document as it is now, or as it will be when a move in time arrives."""
        scene = document.read()
        job = self.start(title, lambda job: work(scene.result(), job), done, failed)
        job.awaited = scene
        return job

    def quick(
        self,
        work: Callable[[Work], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Future[Result]:
        """Runs small work that the hand is waiting for. It is done in order, and never behind a long job."""
        job = Job(None, cancellable=True, share=Share.LARGE)
        return self._submit(self._lane, job, lambda job: work(job.work), _Callbacks(done, failed), "editing")

    def cancel_titled(self) -> None:
        for job in self._running:
            if job.title:
                job.cancel()
        self.changed.emit()

    def cancel_all(self) -> None:
        for job in self._running:
            job.cancel()

    def close(self) -> None:
        """Waits for the jobs that cannot be cancelled."""
        self.cancel_all()
        self._pool.shutdown()
        self._lane.shutdown()

    def _submit(
        self,
        executor: ThreadPoolExecutor,
        job: Job,
        work: Callable[[Job], Result],
        callbacks: _Callbacks,
        needs: str | None,
        after: Job | None = None,
    ) -> Future[Result]:
        earlier = [after.future] if after else []

        def run() -> Result:
            concurrent.futures.wait(earlier)
            earlier.clear()  # or each job of a series would keep all those before it
            self._preparation.wait(needs)
            job.interrupt.check()
            with self._budget.work(job.share, job.interrupt, job.report) as job.work:
                return work(job)

        self._running.append(job)
        future = job.future = executor.submit(run)
        future.add_done_callback(lambda ended: self.mailbox.post(self._finish, job, ended, callbacks))
        if job.title:
            self.changed.emit()
        return future

    def _finish(self, job: Job, future: Future[Any], callbacks: _Callbacks) -> None:
        self._running.remove(job)
        job.ended = True
        if job.title:
            self.changed.emit()
        done, failed, stopped = callbacks
        error = future.exception()
        was_cancelled = job.interrupt.requested or isinstance(error, CancelledError | concurrent.futures.CancelledError)
        if was_cancelled and (error or not stopped):
            if stopped:
                stopped()
        elif isinstance(error, Exception):
            (failed or self.failed.emit)(error)
        elif done:
            done(future.result())
