"""Keeps the index of what the library's files hold up to date, on a thread of its own."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from app.features.library.examiner import Examiner
from app.features.library.items import PatternFile
from app.runtime.budget import Budget
from app.runtime.mailbox import Mailbox
from app.runtime.preparation import Preparation
from engine.analysis import examining
from engine.errors import CancelledError
from engine.library import index
from engine.library.contents import Contents
from engine.library.query import Subject
from engine.system.interrupt import Interrupt

NEWS_SECONDS = 0.5  # between two reports to the window
PREPARATION_POLL_SECONDS = 0.2


class Known(NamedTuple):
    contents: Contents
    subject: Subject


class _Request(NamedTuple):
    listed: Sequence[PatternFile]
    wanted: Sequence[PatternFile]


class Indexer(QObject):
    """Takes a glance at every wanted file, which gives its comments, and then examines each that needs it in full."""

    changed = Signal()
    failed = Signal(object)

    def __init__(self, preparation: Preparation, budget: Budget, mailbox: Mailbox) -> None:
        super().__init__()
        self.known: dict[PatternFile, Known] = {}
        self.left = 0  # how many files are still to be examined
        self.is_busy = False
        self._preparation = preparation
        self._budget = budget
        self._mailbox = mailbox
        # Shared with the thread.
        self._request: _Request | None = None
        self._wake = threading.Event()
        self._closing = Interrupt()
        self._thread = threading.Thread(target=self._loop, name="library index", daemon=True)
        # The thread's own.
        self._found: dict[PatternFile, Known] = {}
        self._served: _Request | None = None
        self._reported_at = 0.0

    def update(self, listed: Sequence[PatternFile], wanted: Sequence[PatternFile]) -> None:
        """Forgets the files that are not listed, and examines those of the `wanted` that are new or have changed."""
        if self._closing.requested or not (wanted or self._request):
            return
        is_first, self._request, self.is_busy = self._request is None, _Request(listed, wanted), True
        if is_first:
            self._thread.start()
        self._wake.set()

    def close(self) -> None:
        self._closing.request()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()

    def _receive(self, request: _Request, known: dict[PatternFile, Known], left: int) -> None:
        self.known, self.left = known, left
        self.is_busy = bool(left) or request is not self._request
        self.changed.emit()

    # ---- The thread

    def _loop(self) -> None:
        stored = index.Index(index.usual_path())
        with suppress(CancelledError):
            while self._wake.wait():
                if queue := self._take_request(stored):
                    self._wait_for_compiled_code()
                    with Examiner.within(self._budget, self._closing) as examiner:
                        self._work_through(queue, examiner, stored)
                self._report(0)

    def _take_request(self, stored: index.Index) -> deque[PatternFile]:
        """Returns the files that the latest request leaves to examine, in their order."""
        self._wake.clear()
        self._closing.check()
        request = self._served = self._request
        assert request
        stored.keep_only([file.path for file in request.listed])
        self._recall(request.listed, stored)
        found = self._found
        left = [file for file in request.wanted if file not in found or not found[file].contents.is_final]
        self._report(len(left))
        # All glances come first, and then the user's own files, and the small before the large.
        return deque(sorted(left, key=lambda file: (file in found, not file.writable, file.size)))

    def _work_through(self, queue: deque[PatternFile], examiner: Examiner, stored: index.Index) -> None:
        while queue:
            file = queue.popleft()
            if not self._examine(file, file in self._found, examiner, stored).is_final:
                queue.append(file)
            if self._wake.is_set():
                queue = self._take_request(stored)
            elif queue and time.perf_counter() > self._reported_at + NEWS_SECONDS:
                self._report(len(queue))

    def _recall(self, files: Sequence[PatternFile], stored: index.Index) -> None:
        before, self._found = self._found, {}
        for file in files:
            self._closing.check()
            if file in before:
                self._found[file] = before[file]
            elif contents := stored.get(file.path, file.stamp):
                self._note(file, contents)

    def _examine(self, file: PatternFile, in_full: bool, examiner: Examiner, stored: index.Index) -> Contents:
        try:
            contents = None if file.is_script else examiner.examine(file.path, in_full)
        except CancelledError:
            raise
        except Exception as fault:  # it must not keep the other files from being found, nor come back at each launch
            self._mailbox.post(self.failed.emit, fault)
            contents = Contents(examining.comments_at_start(file.path))
        if contents:
            stored.put(file.path, file.stamp, contents)
        contents = contents or Contents(examining.comments_at_start(file.path))
        self._note(file, contents)
        return contents

    def _note(self, file: PatternFile, contents: Contents) -> None:
        self._found[file] = Known(contents, file.subject_with(contents))

    def _report(self, left: int) -> None:
        self._mailbox.post(self._receive, self._served, dict(self._found), left)
        self._reported_at = time.perf_counter()

    def _wait_for_compiled_code(self) -> None:
        while not self._preparation.is_ready():
            self._closing.check()
            time.sleep(PREPARATION_POLL_SECONDS)
