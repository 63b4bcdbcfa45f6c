"""Holds the parts that features are built from."""

from __future__ import annotations

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMainWindow

from app.canvas.canvas import Canvas
from app.canvas.paste import FloatingPaste
from app.canvas.toolbox import Toolbox
from app.model.frames import Motion
from app.runtime.budget import Budget
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Notices
from app.runtime.preparation import Preparation
from app.shell.actions import Actions
from app.shell.dock import Dock
from app.shell.files import Files
from app.shell.settings import Settings
from app.shell.stage import Stage
from app.shell.tab_menu import usual_entries
from app.shell.timeline_marks import TimelineMarks
from app.shell.tool_bars import OptionsBar, ToolStrip
from app.text import translate
from app.widgets.theme import Theme

UNSEEN_MILLISECONDS = 500
BUTTON_SECONDS = 0.25


class Workbench(QObject):
    closing = Signal()  # the worker and the pool still run, and a job that cannot be cancelled is waited for

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.window = window
        self._started = False
        self.theme = Theme()
        self.notices = Notices()
        self.mailbox = Mailbox()
        self.settings = Settings(self.mailbox, self.notices)
        self.preparation = Preparation()
        self.budget = Budget()
        self.jobs = Jobs(self.preparation, self.budget, self.mailbox)
        self.documents = Documents(self.preparation, self.budget, self.mailbox)
        self.files = Files(window, self.documents, self.jobs, self.notices)
        self.tools = Toolbox(self.documents, self.theme, self.jobs, self.notices)
        self.paste = FloatingPaste(self.tools, self.documents, self.mailbox)
        self.canvas = Canvas(self.documents, self.tools, self.theme)
        self.actions = Actions(window, self.canvas, self.theme, self._steady)
        self.tool_strip = ToolStrip(self.tools, self.actions, self.canvas)
        self.options = OptionsBar(self.tools, self.documents, self.canvas)
        self.stage = Stage(self.canvas)
        self.timeline_marks = TimelineMarks()
        self.tab_menu = usual_entries(self.documents, self.files, self.notices)
        side = Qt.DockWidgetArea
        self.library = Dock("library", translate("Docks", "Library"), window, side.LeftDockWidgetArea)
        self.inspector = Dock("inspector", translate("Docks", "Inspector"), window, side.RightDockWidgetArea)
        self.jobs.failed.connect(self.notices.report)
        self.documents.worker_failed.connect(self.notices.report)
        self._refreshed_for: object = None
        self.documents.changed.connect(self._refresh_buttons)
        for signal in (self.tools.changed, self.jobs.changed):
            signal.connect(self.actions.refresh)

    @property
    def document(self) -> Document:
        return self.documents.current

    def _steady(self) -> bool:
        return self.document.up_to_date or not self.document.loaded

    def _refresh_buttons(self) -> None:
        """Frames in which a run has only gone on seldom change a button, and the engine can use the time."""
        document, period = self.document, time.perf_counter() // BUTTON_SECONDS
        is_just_running = document.up_to_date and document.frame.motion is Motion.PLAYING
        situation = (id(document), document.frame.applied, period) if is_just_running else None
        if situation is None or situation != self._refreshed_for:
            self.actions.refresh()
        self._refreshed_for = situation

    def start(self) -> None:
        """Loads the engine."""
        if not self._started:
            self._started = True
            self.preparation.start(self.budget.total.memory, self.documents.worker.nudge)
            self.documents.worker.start()

    def start_once_shown(self) -> None:
        """Starts after the first paint, since loading slows the GUI thread, or soon if the window stays unseen."""
        self.canvas.add_overlay(lambda *_: None if self._started else self.mailbox.post(self.start))
        QTimer.singleShot(UNSEEN_MILLISECONDS, self, self.start)

    def close(self) -> None:
        self.start()  # those who act on closing may need the worker
        for document in self.documents:
            document.cancel()  # or a job that waits for a move in time would never end
        self.closing.emit()
        self.mailbox.close()
        self.settings.close()
        self.jobs.cancel_all()
        if not self.preparation.is_ready("editing"):
            self.documents.worker.close()  # or it would begin to compile what the children leave undone
        self.preparation.close()
        self.jobs.close()
        self.documents.worker.close()
