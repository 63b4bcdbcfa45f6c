"""Holds the one way by which other threads reach the GUI thread."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

# Deep trees overflow the usual stacks, and macOS gives a thread only 512 kB.
threading.stack_size(16 << 20)


class Mailbox(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._open = True
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, function: Callable[..., object], *arguments: object) -> None:
        """Has a function called on the GUI thread. Any thread may ask for that."""
        if self._open:
            self._posted.emit(partial(function, *arguments))

    def close(self) -> None:
        self._open = False

    def _deliver(self, call: Callable[[], object]) -> None:
        if self._open:
            call()
