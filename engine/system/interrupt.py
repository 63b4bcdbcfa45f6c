"""Holds Interrupt, with which one thread stops another's long work."""

import ctypes

from engine.errors import CancelledError


class Interrupt:
    """An Interrupt is a counter that any thread raises and that compiled code polls at `address`.

    A worker calls `acknowledge` before it reads its commands, so a request that comes later is never missed,
    and one that came earlier never stops the next piece of work.
    """

    def __init__(self) -> None:
        self._counter = ctypes.c_int64()
        self.address = ctypes.addressof(self._counter)
        self.acknowledged = 0

    def request(self) -> None:
        self._counter.value += 1

    def acknowledge(self) -> None:
        self.acknowledged = self._counter.value

    @property
    def requested(self) -> bool:
        return self._counter.value != self.acknowledged

    def check(self) -> None:
        if self.requested:
            raise CancelledError
