"""Holds what long work is given: a way to stop it, an allowance of memory and threads, and a way to tell progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.errors import MemoryLimitError
from engine.system.capacity import usable_cores, usable_memory
from engine.system.interrupt import Interrupt


def default_memory() -> int:
    return usable_memory() // 2


def default_threads() -> int:
    return usable_cores()


@dataclass(frozen=True)
class Resources:
    """Says what some work may use. `memory` is in bytes."""

    memory: int = field(default_factory=default_memory)
    threads: int = field(default_factory=default_threads)
    lender: Callable[[int], int] | None = None  # answers `claim`, if other work has a part in the same memory

    def claim(self, nbytes: int) -> int:
        """Asks to hold so many bytes in all, and returns how many it may. A stepper asks before it grows."""
        nbytes = min(nbytes, self.memory)
        return self.lender(nbytes) if self.lender else nbytes


def ignore_progress(_fraction: float) -> None:
    pass


@dataclass(frozen=True)
class Work:
    """Every function that can take long requires a Work. The window leases each from the process's one budget."""

    interrupt: Interrupt
    resources: Resources
    progress: Callable[[float], None] = ignore_progress  # from 0 to 1

    @classmethod
    def alone(cls) -> Work:
        """Returns a Work that has the process to itself, as the public API and the command line do."""
        return cls(Interrupt(), Resources())

    def check(self) -> None:
        """Raises CancelledError if the work has been asked to stop."""
        self.interrupt.check()

    def report(self, fraction: float) -> None:
        """Tells how much is done, and is a chance to stop."""
        self.progress(fraction)
        self.check()

    def require(self, nbytes: int, what: str) -> None:
        """Raises MemoryLimitError unless so many bytes fit. `what` completes the sentence "... does not fit"."""
        if nbytes > self.resources.memory:
            raise MemoryLimitError.over(self.resources.memory, what)

    def with_memory(self, memory: int) -> Work:
        """Returns it with another allowance, for a stage that must leave some memory to the rest."""
        return replace(self, resources=replace(self.resources, memory=memory))

    def part(self, start: float, end: float) -> Work:
        """Returns the Work for a stage whose own progress, from 0 to 1, is this span of the whole."""
        return replace(self, progress=lambda fraction: self.progress(start + fraction * (end - start)))
