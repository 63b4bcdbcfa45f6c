"""Holds a process that runs scripts, as the window has it. Nothing here makes the GUI thread wait."""

from __future__ import annotations

import contextlib
import queue
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path

import psutil
from msgspec import structs

from app.text import translate
from engine.scripting.link import messages
from engine.scripting.script_files import Failure
from engine.system.channel import Channel, ChannelClosedError
from engine.system.children import start_child
from engine.system.work import Work

WATCH_SECONDS = 0.005
GRACE_SECONDS = 0.05  # in which a script that is stopped may tidy up and hand over its work, before it is killed
PROGRAM_BYTES = 240 << 20  # Python, numpy and numba, before there is any pattern
LEAST_SPARE_BYTES = 64 << 20


class ScriptProcess:
    def __init__(self, temporary: Path) -> None:
        self.listener: Callable[[messages.ToWindow], object] = lambda _: None  # called on the thread that reads
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._child = start_child(
            "engine.scripting.link.child", str(temporary), stdin=pipe, stdout=pipe, stderr=nowhere
        )
        self._channel = Channel.to_child(self._child)
        self._outgoing: queue.SimpleQueue[messages.ToScript | None] = queue.SimpleQueue()
        self._endings: queue.SimpleQueue[messages.Ended | None] = queue.SimpleQueue()  # None: the process has gone
        self._killed = False
        for work in (self._write, self._read):
            threading.Thread(target=work, name="script-pipe", daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return not self._killed and self._child.poll() is None

    def send(self, message: messages.ToScript) -> None:
        self._outgoing.put(message)

    def kill(self) -> None:
        self._killed = True
        self._child.kill()
        self._outgoing.put(None)

    def run(self, begin: messages.Begin, work: Work) -> messages.Ended:
        """Runs a script until it ends, is stopped or outgrows its memory. Call it in a job."""
        spare = max(work.resources.memory - PROGRAM_BYTES, LEAST_SPARE_BYTES)
        # Half is for the engine, which then stops by itself with a clear error. The rest is for the script's values.
        self.send(structs.replace(begin, resources=work.with_memory(spare // 2).resources))
        while not work.interrupt.requested:
            with contextlib.suppress(queue.Empty):
                return self._endings.get(timeout=WATCH_SECONDS) or self._crash()
            if self._memory() > PROGRAM_BYTES + spare:
                self.kill()
                text = translate("Scripts", "it needed more than the {megabytes} MB of memory that are allowed")
                return messages.Ended(Failure(text.format(megabytes=(PROGRAM_BYTES + spare) >> 20)))
        self.send(messages.Stop())
        with contextlib.suppress(queue.Empty):
            if self._endings.get(timeout=GRACE_SECONDS):
                return messages.Ended(was_stopped=True)
        self.kill()
        return messages.Ended(was_stopped=True)

    def _crash(self) -> messages.Ended:
        self.kill()
        text = translate("Scripts", "its process ended abruptly, with the code {code}")
        return messages.Ended(Failure(text.format(code=self._child.wait())))

    def _memory(self) -> int:
        try:
            return psutil.Process(self._child.pid).memory_info().rss
        except psutil.Error:
            return 0

    def _write(self) -> None:
        with contextlib.suppress(OSError), self._channel.outgoing:
            while message := self._outgoing.get():
                self._channel.send(message)
        self._child.wait()

    def _read(self) -> None:
        try:
            with contextlib.suppress(ChannelClosedError), self._channel.incoming:
                while True:
                    message = self._channel.receive()
                    (self._endings.put if isinstance(message, messages.Ended) else self.listener)(message)
        finally:
            self._endings.put(None)
