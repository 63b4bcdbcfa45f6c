"""Holds a place for the one job that a page or a picture has under way."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.model.scene import Scene
from app.runtime.budget import Share
from app.runtime.document import Document
from app.runtime.jobs import Job, Jobs

Result = TypeVar("Result")


class JobSlot:
    """Holds one job, until it ends in any way. A new job cancels the one before it, which is not heard of again."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.job: Job | None = None  # the latest, which may have ended
        self._cancelled: Job | None = None

    @property
    def is_busy(self) -> bool:
        return self.job is not None and not self.job.ended

    def start(
        self,
        title: str | None,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
        *,
        stopped: Callable[[], object] | None = None,
        needs: str | None = None,
        share: Share | None = None,
        in_turn: bool = False,
    ) -> Job:
        """Starts a job as `Jobs.start` does. `stopped` is called if anything but this slot has cancelled it.

        `in_turn`, it waits until the job before it has given back its memory.
        """

        def unless_replaced(callback: Callable[..., object]) -> Callable[..., object]:
            return lambda *outcome: self._unless_replaced(job, callback, *outcome)

        self.cancel()
        job = self.job = self._jobs.start(
            title,
            work,
            unless_replaced(done),
            failed,
            stopped=stopped and unless_replaced(stopped),
            needs=needs,
            share=share,
            after=self._cancelled if in_turn else None,
        )
        return job

    def examine(
        self,
        document: Document,
        title: str | None,
        work: Callable[[Scene, Job], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Starts a job as `Jobs.examine` does."""
        self.cancel()
        self.job = self._jobs.examine(document, title, work, done, failed)

    def relay(self, job: Job, callback: Callable[..., object]) -> Callable[..., object]:
        """Returns a function by which a job calls back on the GUI thread, for as long as it is this slot's."""
        return partial(self._jobs.mailbox.post, self._unless_replaced, job, callback)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self._cancelled = self.job if self.is_busy else None
        self.job = None

    def _unless_replaced(self, job: Job, callback: Callable[..., object], *arguments: object) -> None:
        if self.job is job:
            callback(*arguments)
