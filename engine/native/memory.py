"""Holds Reservation, which is memory that never moves and that costs nothing until it is used."""

import contextlib
import ctypes
import mmap
import sys
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.errors import MemoryLimitError
from engine.native.pointers import address_of

HUGE_PAGE = 2 << 20
SMALL_START = 256 << 10  # bytes that stay in small pages, so that a small universe need not clear a huge one
# A virtual machine may hand its free huge pages back to its host, and then waits milliseconds for each. It keeps the
# scattered small pages, which are many times quicker for as long as they last.
SLOW_HUGE_PAGE, MOST_IN_SMALL_PAGES = 0.001, 96 << 20
SYSTEM_REFUSED = "the system has no more memory to give"


class Reservation:
    """Reserves a range of zeroed addresses. Call `commit` before using a part: Windows charges for the memory then."""

    def __init__(self, size: int) -> None:
        self.size = size
        try:
            self._mapping = _reserve(size + HUGE_PAGE)
        except OSError as error:
            raise MemoryLimitError(SYSTEM_REFUSED) from error
        whole = np.frombuffer(self._mapping, np.uint8)
        self._start = _distance_to_multiple(address_of(whole) + SMALL_START, HUGE_PAGE)
        self.bytes: NDArray[np.uint8] = whole[self._start : self._start + size]
        self.address = address_of(self.bytes)
        if size > SMALL_START + 4 * HUGE_PAGE:
            self._advise("MADV_HUGEPAGE", self._start + SMALL_START)

    def commit(self, size: int) -> None:
        """Makes the first `size` bytes usable."""
        if size > self.size:
            raise ValueError("past the end of the reservation")
        if sys.platform == "win32" and size and not _kernel32.VirtualAlloc(self.address, size, _COMMIT, _READ_WRITE):
            raise MemoryLimitError(SYSTEM_REFUSED)

    def release_from(self, offset: int) -> None:
        """Tells the system that the bytes from `offset` on, which must all be zero, need not stay in memory."""
        first = self._start + offset
        self._advise("MADV_DONTNEED", first + _distance_to_multiple(first, mmap.PAGESIZE))

    def use_small_pages(self) -> None:
        """Asks for small pages, for the first part of whatever has not been used yet."""
        self._advise("MADV_NOHUGEPAGE", 0, self._start + SMALL_START + MOST_IN_SMALL_PAGES)

    def _advise(self, advice: str, first: int, length: int = sys.maxsize) -> None:
        if hasattr(mmap, advice):
            with contextlib.suppress(OSError, ValueError):
                self._mapping.madvise(getattr(mmap, advice), first, min(length, len(self._mapping) - first))


def _distance_to_multiple(number: int, unit: int) -> int:
    return -number % unit


def return_freed_heap() -> None:
    """Makes glibc give back the memory that numpy's temporaries used, since a Reservation cannot reuse it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


if sys.platform == "win32":
    _COMMIT, _RESERVE, _RELEASE, _READ_WRITE = 0x1000, 0x2000, 0x8000, 0x04
    _kernel32 = ctypes.WinDLL("kernel32")
    _kernel32.VirtualAlloc.restype = ctypes.c_void_p
    _kernel32.VirtualAlloc.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_uint32, ctypes.c_uint32]
    _kernel32.VirtualFree.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_uint32]

    def _reserve(size: int) -> Any:
        if not (start := _kernel32.VirtualAlloc(None, size, _RESERVE, _READ_WRITE)):
            raise ctypes.WinError()
        memory = (ctypes.c_uint8 * size).from_address(start)
        weakref.finalize(memory, _kernel32.VirtualFree, start, 0, _RELEASE)
        return memory

else:
    _NO_RESERVE = getattr(mmap, "MAP_NORESERVE", 0x4000 if sys.platform == "linux" else 0)

    def _reserve(size: int) -> Any:
        return mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE)
