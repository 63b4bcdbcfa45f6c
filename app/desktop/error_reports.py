"""Shows what nobody caught, on any thread, in the banner, with its details a click away. The app carries on."""

from __future__ import annotations

import logging
import sys
import threading
import time
import traceback
from functools import partial
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.desktop.error_log import describe, log, log_path
from app.runtime.notices import Level, Notices, Offer
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column

# An error in painting or in a timer comes again at once, and showing it would only cause it again.
REPEAT_SECONDS = 10.0

# The engine cannot reach the banner, so what it has to tell the user, it logs here.
engine_notices = logging.getLogger("glidery.notices")


class ErrorReports(QObject):
    _uncaught = Signal(object)
    _engine_said = Signal(str)

    def __init__(self, window: QWidget, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._notices = window, notices
        self._seen_at: dict[str, float] = {}
        self._uncaught.connect(self._show_uncaught, Qt.ConnectionType.QueuedConnection)
        self._engine_said.connect(self._show_warning, Qt.ConnectionType.QueuedConnection)
        notices.unexpected.connect(self._offer_details)
        self._earlier_hooks = sys.excepthook, threading.excepthook
        sys.excepthook = self._catch
        threading.excepthook = lambda event: self._catch(event.exc_type, event.exc_value, event.exc_traceback)
        engine_notices.addFilter(self._overhear)

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._earlier_hooks
        engine_notices.removeFilter(self._overhear)

    def _catch(self, _kind: type[BaseException], error: BaseException | None, stack: TracebackType | None) -> None:
        if not isinstance(error, Exception):
            return
        place, now = "".join(traceback.format_tb(stack)), time.perf_counter()
        if place in self._seen_at and now - self._seen_at[place] < REPEAT_SECONDS:
            return
        self._seen_at[place] = now
        log.error("Unexpected error", exc_info=error)
        self._uncaught.emit(error)

    def _overhear(self, record: logging.LogRecord) -> bool:
        self._engine_said.emit(record.getMessage())
        return True

    def _show_warning(self, text: str) -> None:
        self._notices.show(text, Level.WARNING)

    def _show_uncaught(self, error: Exception) -> None:
        text = translate("Notices", "Something went wrong, but your pattern is safe: {error}")
        self._notices.show(text.format(error=f"{type(error).__name__}: {error}"), Level.ERROR, [self._details(error)])

    def _offer_details(self, error: Exception) -> None:
        if notice := self._notices.current:
            self._notices.show(notice.text, notice.level, [*notice.offers, self._details(error)])

    def _details(self, error: Exception) -> Offer:
        details = describe(error)
        return translate("Errors", "Details…"), lambda: ErrorDialog(details, self._window).show()


class ErrorDialog(ButtonDialog):
    def __init__(self, details: str, parent: QWidget) -> None:
        super().__init__(parent, translate("Errors", "Unexpected error"), Button.Close)
        text = translate("Errors", "This is a fault in Glidery. Your tabs are still open. The log is {path}")
        explanation = plain_label(text.format(path=log_path()), wraps=True)
        explanation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        view = QPlainTextEdit(details, readOnly=True)
        view.setAccessibleName(translate("Errors", "Details"))
        view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        copy = partial(QGuiApplication.clipboard().setText, details)
        self.copy = self.add_button(translate("Errors", "Copy details"), "", copy)
        self.setLayout(column(explanation, view, self.buttons))
        self.resize(760, 420)
