"""Keeps the thumbnails of a list, or the like. Each is made by a job when it is first painted."""

from collections.abc import Callable, Hashable
from itertools import islice
from typing import Generic, TypeVar

from app.model.refusals import translated
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Jobs
from engine.errors import PatternError
from engine.system.work import Work

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

MOST_WAITING = 64  # more than fit on a screen; the rest have been scrolled away


class JobCache(Generic[Key, Value]):
    """Makes one value at a time. One that cannot be made is noted, is not tried again, and holds up no other."""

    def __init__(self, jobs: Jobs, made: Callable[[Key], object], most_kept: int, needs: str | None = None) -> None:
        """Takes `made`, to call when a key has its value or its fault, and the stage of preparation that it `needs`."""
        self._jobs, self._made, self._most_kept, self._needs = jobs, made, most_kept, needs
        self._slot = JobSlot(jobs)
        self._outcomes: dict[Key, tuple[Value | None, str]] = {}
        self._asked_lately: dict[Key, Callable[[Work], Value]] = {}  # since the present job began
        self._waiting: dict[Key, Callable[[Work], Value]] = {}

    def get(self, key: Key, make: Callable[[Work], Value]) -> Value | None:
        """Returns the value if it has been made. Otherwise it returns None, and has `make` called in a job."""
        if key not in self._outcomes:
            self._asked_lately[key] = make
            self._make_next()
        return self.peek(key)

    def peek(self, key: Key) -> Value | None:
        return self._outcomes.get(key, (None, ""))[0]

    def fault_of(self, key: Key) -> str:
        """Returns why the value could not be made, or an empty text."""
        return self._outcomes.get(key, (None, ""))[1]

    def clear(self) -> None:
        self._slot.cancel()
        self._outcomes, self._asked_lately, self._waiting = {}, {}, {}

    def _make_next(self) -> None:
        if self._slot.is_busy:
            return
        # What has just been painted is in sight, so it goes first.
        latest = dict(list(self._asked_lately.items())[-MOST_WAITING:])
        wanted = (each for each in (latest | self._waiting).items() if each[0] not in self._outcomes)
        self._asked_lately, self._waiting = {}, dict(islice(wanted, MOST_WAITING))
        if self._waiting:
            self._start(*next(iter(self._waiting.items())))

    def _start(self, key: Key, make: Callable[[Work], Value]) -> None:
        def keep(value: Value | None, fault: str = "") -> None:
            if len(self._outcomes) >= self._most_kept:
                del self._outcomes[next(iter(self._outcomes))]
            self._outcomes[key] = value, fault
            self._make_next()
            self._made(key)

        def note(error: Exception) -> None:
            keep(None, translated(error) or type(error).__name__)
            if not isinstance(error, PatternError | OSError | MemoryError):
                self._jobs.failed.emit(error)

        self._slot.start(None, lambda job: make(job.work), keep, note, needs=self._needs)
