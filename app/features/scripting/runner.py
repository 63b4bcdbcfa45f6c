"""Runs one thing at a time: a script, in a process of its own, or an entry of the console, in the console's."""

from __future__ import annotations

import functools
import tempfile
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from app.features.scripting.process import ScriptProcess
from app.features.scripting.run import ScriptRun, WindowParts
from app.text import translate
from engine.scripting.link import messages
from engine.system.lazy import lazy_property

SPARE_MILLISECONDS = 120_000  # for which a process waits for the next script, which then starts at once


class Runner(QObject):
    printed = Signal(str)
    completed = Signal(object)  # a Completions
    script_ended = Signal(object)  # an Ended
    entry_ended = Signal(object, bool)  # an Ended, and whether the console's variables are still there

    def __init__(self, parts: WindowParts) -> None:
        super().__init__()
        self.run: ScriptRun | None = None
        self._parts = parts
        self._console: ScriptProcess | None = None
        self._spare: ScriptProcess | None = None
        self._spare_timer = QTimer(self, interval=SPARE_MILLISECONDS, singleShot=True)
        self._spare_timer.timeout.connect(self._dismiss_spare)

    @lazy_property
    def _temporary(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="glidery-scripts-", ignore_cleanup_errors=True)

    def run_file(self, path: Path, name: str | None = None) -> None:
        if self._is_free():
            process, self._spare = self._living(self._spare), None
            self._parts.notices.withdraw(self._parts.notices.current)
            self._parts.canvas.setFocus()
            self._start(path.absolute(), name or path.name, process).ended.connect(self._end_script)

    def run_text(self, text: str, suffix: str) -> None:
        if self._is_free():
            path = Path(self._temporary.name, "clipboard").with_suffix(suffix)
            path.write_text(text, encoding="utf-8", errors="replace", newline="")
            self.run_file(path, translate("Scripts", "the clipboard's script"))

    def run_entry(self, text: str) -> bool:
        """Starts an entry of the console, and returns whether it has begun."""
        if is_free := self._is_free():
            self._start(text, translate("Scripts", "Console"), self.open_console()).ended.connect(self._end_entry)
        return is_free

    def open_console(self) -> ScriptProcess:
        self._console = self._living(self._console)
        return self._console

    def complete(self, text: str) -> None:
        if self.run is None:
            console = self.open_console()
            console.listener = functools.partial(self._parts.mailbox.post, self._receive_while_idle)
            console.send(messages.Complete(text))

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    def close(self) -> None:
        for process in (self._console, self._spare, self.run and self.run.process):
            if process:
                process.kill()
        if "_temporary" in vars(self):
            self._temporary.cleanup()

    def _is_free(self) -> bool:
        if self.run:
            self._parts.notices.show(translate("Scripts", "A script is still running. Esc stops it."))
        return self.run is None

    def _living(self, process: ScriptProcess | None) -> ScriptProcess:
        return process if process and process.is_alive else ScriptProcess(Path(self._temporary.name))

    def _start(self, program: Path | str, name: str, process: ScriptProcess) -> ScriptRun:
        self.run = ScriptRun(program, name, process, self._parts)
        self.run.printed.connect(self.printed)
        return self.run

    def _end_script(self, ended: messages.Ended) -> None:
        assert self.run
        self.run.process.kill()
        self.run = None
        self.script_ended.emit(ended)
        self._spare = self._living(self._spare)
        self._spare_timer.start()

    def _end_entry(self, ended: messages.Ended) -> None:
        assert self.run
        has_survived, self.run = self.run.process.is_alive, None
        self.entry_ended.emit(ended, has_survived)

    def _receive_while_idle(self, message: messages.ToWindow) -> None:
        if isinstance(message, messages.Completions):
            self.completed.emit(message)

    def _dismiss_spare(self) -> None:
        if self._spare:
            self._spare.kill()
