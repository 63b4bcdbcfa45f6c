"""Holds the window as a script's process sees it, at the other end of a channel."""

import contextlib
import io
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from engine.errors import CancelledError
from engine.scripting.link import messages
from engine.scripting.link.messages import Request, TabCells, ToWindow
from engine.scripting.model.host import Host, Prompt
from engine.system.channel import Channel
from engine.system.forking import fork_safe_lock
from engine.system.interrupt import Interrupt

FRAME_SECONDS = 1 / 60
REST_FOR_EACH_SECOND_OF_SENDING = 2
IDLE_GAP_SECONDS, IDLE_POLLS = 20e-6, 100  # so many polls for an event, each so soon after the last, earn a nap
NAP_SECONDS = 0.002
MOST_PRINTED = 1 << 16  # characters between two frames; earlier ones are dropped


class Outbox:
    """Sends messages in order. Pictures, status lines and printing can come by the million, so they go once a frame."""

    def __init__(self, window: Channel) -> None:
        self._window = window
        self._lock = fork_safe_lock()
        self._latest: dict[str, Callable[[], ToWindow]] = {}
        self._printed: deque[str] = deque(maxlen=MOST_PRINTED)
        self._has_news = threading.Event()
        threading.Thread(target=self._send_each_frame, name="outbox", daemon=True).start()

    def send(self, message: ToWindow) -> None:
        with self._lock:
            self._flush()
            self._window.send(message)

    def replace(self, topic: str, make: Callable[[], ToWindow]) -> None:
        self._latest[topic] = make
        self._announce()

    def print(self, text: str) -> None:
        self._printed.append(text)
        self._announce()

    def _announce(self) -> None:
        if not self._has_news.is_set():
            self._has_news.set()

    def _send_each_frame(self) -> None:
        while self._has_news.wait():
            self._has_news.clear()
            started = time.perf_counter()
            with self._lock:
                self._flush()
            time.sleep(max(FRAME_SECONDS, REST_FOR_EACH_SECOND_OF_SENDING * (time.perf_counter() - started)))

    def _flush(self) -> None:
        if printed := "".join([self._printed.popleft() for _ in range(len(self._printed))]):
            self._window.send(messages.Printed(printed[-MOST_PRINTED:]))
        for topic in list(self._latest):
            self._window.send(self._latest.pop(topic)())


class OutputRelay(io.TextIOBase):
    """Stands for standard output."""

    encoding = "utf-8"

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    def write(self, text: str) -> int:
        self._outbox.print(str.__str__(text))  # anything else is refused here, and not in the outbox's thread
        return len(text)


class WindowHost(Host):
    """Stands for the window. The thread that reads from it fills `answers`, `events` and `pointed_cell`."""

    def __init__(self, outbox: Outbox, interrupt: Interrupt, redraw: Callable[[], None]) -> None:
        self.answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.events: deque[str] = deque()
        self._outbox = outbox
        self._interrupt = interrupt
        self._redraw = redraw
        self._takes_input = False
        self._polled_at = 0.0
        self._idle_polls = 0

    def forget_input(self) -> None:
        """Drops the answers and the events that are left from an earlier run."""
        self.answers, self._takes_input = queue.SimpleQueue(), False
        self.events.clear()

    def redraw(self) -> None:
        self._redraw()

    def show(self, text: str, *, is_complaint: bool = False) -> None:
        self._outbox.replace("status", lambda: messages.Status(text, is_complaint))

    def ask(self, question: Prompt) -> str | None:
        self.redraw()
        answer: str | None = self._request(question)
        return answer

    def read_tab(self, key: int) -> TabCells:
        contents: TabCells | None = self._request(messages.ReadTab(key))
        if contents is None:
            raise RuntimeError("that layer's tab has been closed")
        return contents

    def read_clipboard(self) -> str:
        return str(self._request(messages.ReadClipboard()))

    def write_clipboard(self, text: str) -> None:
        self._outbox.send(messages.WriteClipboard(text))

    def take_event(self) -> str:
        self._take_input(True)
        if self.events:
            return self.events.popleft()
        # A script that only polls would take a whole core. One that polls between pieces of work never rests.
        now = time.perf_counter()
        self._idle_polls = self._idle_polls + 1 if now - self._polled_at < IDLE_GAP_SECONDS else 0
        if self._idle_polls > IDLE_POLLS:
            self._idle_polls = 0
            time.sleep(NAP_SECONDS)
        self._polled_at = now
        return ""

    def release_events(self) -> None:
        self._take_input(False)
        self.events.clear()

    def perform(self, event: str) -> None:
        self._outbox.send(messages.Perform(event))

    def remember(self, path: str) -> None:
        self._outbox.send(messages.Remember(path))

    def _take_input(self, is_taken: bool) -> None:
        if is_taken != self._takes_input:
            self._takes_input = is_taken
            self._outbox.send(messages.TakeInput(is_taken))

    def _request(self, request: Request) -> Any:
        self._outbox.send(request)
        while not self._interrupt.requested:
            with contextlib.suppress(queue.Empty):
                return self.answers.get(timeout=NAP_SECONDS)
        raise CancelledError
