"""Keeps what an overlay shows, and has a job work it out again whenever what it depends on has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from app.model.refusals import translated
from app.model.scene import Scene
from app.runtime.document import Document
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from engine.errors import UserError
from engine.system.work import Work

Result = TypeVar("Result")


class Inquiry(Generic[Result]):
    """Answers a question that is asked at each paint. One job ends before the next begins, so results keep coming."""

    def __init__(self, jobs: Jobs, repaint: Callable[[], object]) -> None:
        self.result: Result | None = None  # the latest, which may be for an earlier question
        self.refusal = ""  # why there is none
        self._jobs = jobs
        self._repaint = repaint
        self._asked: object = None
        self._slot = JobSlot(jobs)

    @property
    def is_busy(self) -> bool:
        return self._slot.is_busy

    @property
    def current(self) -> Result | None:
        """Returns the result, unless another is on its way."""
        return None if self.is_busy else self.result

    def ask(self, subject: object, find: Callable[[Work], Result | None]) -> None:
        """Starts a job if none is under way and the `subject`, which is all that the result depends on, has changed."""
        if not self._slot.is_busy and subject != self._asked:
            self._start(subject, find)

    def examine(self, document: Document, subject: object, find: Callable[[Scene, Work], Result | None]) -> None:
        """Asks as `ask` does, for a result that depends on the document's cells too."""
        subject = subject, document.number, document.frame.present_revision, document.frame.generation
        if not self._slot.is_busy and subject != self._asked:
            scene = document.glance()
            self._start(subject, lambda work: find(scene.result(), work)).awaited = scene

    def clear(self) -> None:
        self._slot.cancel()
        self.result = self._asked = None
        self.refusal = ""

    def _start(self, subject: object, find: Callable[[Work], Result | None]) -> Job:
        def end(result: Result | None = None, refusal: str = "") -> None:
            self.result, self.refusal = result, refusal
            self._repaint()

        def fail(error: Exception) -> None:
            end(refusal=translated(error))
            if not isinstance(error, UserError):
                self._jobs.failed.emit(error)

        self._asked = subject
        return self._slot.start(None, lambda job: find(job.work), end, fail, stopped=end)
