"""Holds the window's side of one run of a script, or of one entry of the console."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from app.canvas.canvas import Canvas
from app.canvas.toolbox import Toolbox
from app.features.scripting import dialogs
from app.features.scripting.controls import Controls
from app.features.scripting.process import ScriptProcess
from app.features.scripting.tabs import LinkedTabs, OwnColours, screen_of
from app.runtime.budget import Share
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level, Notice, Notices
from app.text import translate
from engine.scripting.link import messages
from engine.scripting.model.host import Dialog, Prompt
from engine.scripting.script_files import Failure
from engine.system.work import Resources


class WindowParts(NamedTuple):
    """Holds the parts of the window that a script can reach."""

    documents: Documents
    canvas: Canvas
    tools: Toolbox
    controls: Controls
    colours: OwnColours
    notices: Notices
    jobs: Jobs
    mailbox: Mailbox
    close_tabs: Callable[[list[Document]], object]  # asks about those that are unsaved
    remember: Callable[[Path], object]


class ScriptRun(QObject):
    printed = Signal(str)
    ended = Signal(object)  # an Ended

    def __init__(self, program: Path | str, name: str, process: ScriptProcess, parts: WindowParts) -> None:
        super().__init__(parts.canvas)  # with a parent, it is destroyed on the GUI thread, whoever holds it last
        self.process = process
        self._name = name
        self._parts = parts
        self._is_over = False
        self._dialog: QDialog | None = None
        self._status: Notice | None = None
        documents = parts.documents
        documents.current.stop()
        documents.lend(True)
        self._tabs = LinkedTabs(documents, parts.canvas.appearances, parts.colours, name)
        settings = parts.controls.lock()
        self._drawing_state = parts.tools.brush.state
        current, screen = list(documents).index(documents.current), screen_of(documents.current)
        begin = messages.Begin(program, self._tabs.described, current, screen, settings, Resources())
        process.listener = partial(parts.mailbox.post, self._receive)
        self._job = parts.jobs.start(
            _progress_title(name),
            lambda job: process.run(begin, job.work),
            self._end,
            lambda error: self._end(messages.Ended(Failure(str(error)))),
            stopped=lambda: self._end(messages.Ended(was_stopped=True)),
            needs="scripting",
            share=Share.WHOLE,
        )
        self._connections = [
            documents.camera_changed.connect(self._send_view),
            documents.refused.connect(self._explain_refusal),
            parts.controls.relay.happened.connect(self.send_event),
            parts.canvas.hovered.connect(self._send_pointer),
            parts.tools.changed.connect(self._send_drawing_state),
        ]
        self._send_pointer()

    def stop(self) -> None:
        self._job.cancel()

    def send_event(self, text: str) -> None:
        self.process.send(messages.Event(text))

    def _explain_refusal(self) -> None:
        self._parts.notices.show(translate("Scripts", "A script is still running. Esc stops it."))

    def _send_view(self) -> None:
        if looked := self._tabs.looked():
            self.process.send(looked)

    def _send_pointer(self) -> None:
        self.process.send(messages.Pointed(self._parts.canvas.hovered_cell))

    def _send_drawing_state(self) -> None:
        if (state := self._parts.tools.brush.state) != self._drawing_state:
            self._drawing_state = state
            self.process.send(messages.Chose(state))

    def _answer(self, value: messages.TabCells | str | None) -> None:
        if not self._is_over:
            self.process.send(messages.Reply(value))

    def _receive(self, message: messages.ToWindow) -> None:
        parts = self._parts
        match None if self._is_over else message:
            case messages.Update() as update:
                self._update(update)
            case messages.Status(text, is_complaint):
                self._show_status(text, Level.WARNING if is_complaint else Level.HINT)
            case messages.Printed(text):
                self.printed.emit(text)
            case Prompt() as question:
                self._ask(question)
            case messages.ReadTab(key):
                self._tabs.read(key, self._answer)
            case messages.ReadClipboard():
                self._answer(QGuiApplication.clipboard().text())
            case messages.WriteClipboard(text):
                QGuiApplication.clipboard().setText(text)
            case messages.TakeInput(is_taken):
                parts.controls.relay.switch(is_taken)
            case messages.Perform(event):
                parts.controls.relay.perform(event)
            case messages.Remember(path):
                parts.remember(Path(path))

    def _update(self, update: messages.Update) -> None:
        notices, status = self._parts.notices, self._status
        was_shown = notices.current is status
        self._tabs.update(update)
        self._parts.controls.follow(update.settings)
        self._job.title = _progress_title(update.settings.title or self._name)
        if status and was_shown and notices.current is None:  # a change of tab has withdrawn it
            self._show_status(status.text, status.level)

    def _show_status(self, text: str, level: Level) -> None:
        if text.strip():
            self._status = self._parts.notices.show(text, level)
        elif self._status:
            self._parts.notices.withdraw(self._status)

    def _ask(self, question: Prompt) -> None:
        def reply(answer: str | None) -> None:
            self._dialog = None
            self._answer(answer)

        dialog = dialogs.open_dialog(question, self._name, self._parts.canvas.window(), reply)
        self._dialog = None if question.dialog is Dialog.HELP else dialog

    def _end(self, ended: messages.Ended) -> None:
        self._is_over = True
        for connection in self._connections:
            QObject.disconnect(connection)
        if self._dialog:
            self._dialog.reject()
        self._parts.documents.lend(False)
        self._parts.controls.unlock()
        self._parts.close_tabs(self._tabs.deleted)
        self.ended.emit(ended)
        self.deleteLater()


def _progress_title(name: str) -> str:
    return translate("Scripts", "Running {name}…").format(name=name)
