"""Holds the one memory budget of the process: fixed parts for the stepper and the history, and leases for all else."""

import ctypes
import platform
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

import psutil

from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work, ignore_progress

PROGRAM_BYTES = 300 << 20  # Python, Qt, numba and the window, before there is any pattern
LEAST_SPARE_BYTES = 64 << 20
LEAST_LEASE_BYTES = 8 << 20  # enough for small work, which must not fail just because large work is under way
TIDYING_GAP_SECONDS = 0.1


class Share(Enum):
    SMALL = auto()  # for previews, thumbnails and other work in the background
    LARGE = auto()  # for what the user has asked for and waits for
    WHOLE = auto()  # for work during which no tab runs: as LARGE, and most of the stepper's part too


# Of the memory that is not leased yet, so that there is always some left for the next.
FRACTIONS = {Share.SMALL: 1 / 8, Share.LARGE: 3 / 4, Share.WHOLE: 3 / 4}
BORROWED_FROM_STEPPER = 7 / 8


class Budget:
    """Gives the stepper three eighths of what the program leaves, the history a quarter, and the leases a quarter.

    The last eighth is for the copy of the stepper's cells that each checkpoint, edit or change of engine makes.
    Any thread may use it, and none waits.
    """

    def __init__(self) -> None:
        self.total = Resources()
        self.on_stepper_changed: Callable[[], None] = lambda: None
        self._leased = 0
        self._borrowed = 0
        self._lock = threading.Lock()
        self._process = psutil.Process()
        self._tidy_due = 0.0

    @property
    def stepper(self) -> Resources:
        return Resources(max(self._spare * 3 // 8 - self._borrowed, LEAST_LEASE_BYTES), self.total.threads)

    @property
    def history(self) -> int:
        return self._spare // 4

    @contextmanager
    def work(
        self,
        share: Share,
        interrupt: Interrupt,
        progress: Callable[[float], None] = ignore_progress,
        most: int | None = None,
    ) -> Iterator[Work]:
        """Leases a Work, of no more than `most` bytes. A child process lives within the lease of its watcher."""
        with self._lock:
            leased = max(int((self._spare // 4 - self._leased) * FRACTIONS[share]), LEAST_LEASE_BYTES)
            leased = min(leased, most or leased)
            borrowed = int(self.stepper.memory * BORROWED_FROM_STEPPER) if share is Share.WHOLE else 0
            self._count(leased, borrowed)
        threads = 1 if share is Share.SMALL else self.total.threads
        try:
            yield Work(interrupt, Resources(leased + borrowed, threads), progress)
        finally:
            with self._lock:
                self._count(-leased, -borrowed)
            self.tidy()

    def tidy(self) -> None:
        """Gives freed memory back to the system. It is cheap, except when memory is short."""
        if time.perf_counter() >= self._tidy_due and self._process.memory_info().rss > self.total.memory // 2:
            _give_back_freed_memory()
            self._tidy_due = time.perf_counter() + TIDYING_GAP_SECONDS

    @property
    def _spare(self) -> int:
        return max(self.total.memory - PROGRAM_BYTES, LEAST_SPARE_BYTES)

    def _count(self, leased: int, borrowed: int) -> None:
        self._leased += leased
        self._borrowed += borrowed
        if borrowed:
            self.on_stepper_changed()


def _give_back_freed_memory() -> None:
    """Trims glibc's heaps, which keep what each thread has freed for its later use: 100 MB and more."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
