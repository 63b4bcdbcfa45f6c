"""Holds the console, which runs Python on the visible tab, a few typed lines at a time."""

from __future__ import annotations

import ast
import codeop
import os
import re
import warnings

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QShowEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.features.scripting.runner import Runner
from app.text import translate
from app.widgets.layouts import column
from engine.scripting.link import messages

INDENT = "    "
MOST_LINES = 5000  # in the log
LONGEST_LINE = 2000  # characters; a longer one would be slow to lay out
FEWEST_LINES_IN_SIGHT = 3
TALLEST_ENTRY = 8  # lines
_NAME_AT_END = re.compile(r"[\w.]*$")
_OVERLONG = re.compile(rf"^(.{{{LONGEST_LINE}}}).+", re.MULTILINE)


def is_complete(text: str) -> bool:
    """Returns whether an entry can run. As in Python, a blank line ends a block. A mistake runs, to be reported."""
    with warnings.catch_warnings(action="ignore"):
        try:
            if codeop.compile_command(text, symbol="exec") is None:
                return False
            ends_in_block = any(hasattr(last, "body") or hasattr(last, "cases") for last in ast.parse(text).body[-1:])
            return not (ends_in_block and text.rpartition("\n")[2].strip())
        except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError):
            return True


class ConsoleInput(QPlainTextEdit):
    submitted = Signal(str)
    completion_wanted = Signal(str)
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._history = [""]  # the last is what is being typed
        self._place = 0
        self.setAccessibleName(translate("Console", "Python to run"))
        self.setPlaceholderText(translate("Console", "Try  universe.population"))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.blockCountChanged.connect(self._fit)
        self._fit()

    def remember(self) -> None:
        """Moves the text into the history."""
        text = self.toPlainText().rstrip()
        self._history[-1:] = [""] if self._history[-2:-1] == [text] else [text, ""]
        self._place = len(self._history) - 1
        self.clear()

    def name_at_cursor(self) -> str:
        return next(_NAME_AT_END.finditer(self._line_to_cursor()))[0]

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, line = Qt.Key, self.textCursor().blockNumber()
        match event.key():
            case key.Key_Return | key.Key_Enter:
                self._enter(event.modifiers())
            case key.Key_Tab if self.name_at_cursor():
                self.completion_wanted.emit(self.name_at_cursor())
            case key.Key_Tab:
                self.insertPlainText(INDENT)
            case key.Key_Backtab:
                self.focusPreviousChild()
            case key.Key_Up if line == 0:
                self._recall(self._place - 1)
            case key.Key_Down if line == self.blockCount() - 1:
                self._recall(self._place + 1)
            case key.Key_Escape:
                self.escaped.emit()
            case _:
                super().keyPressEvent(event)

    def _line_to_cursor(self) -> str:
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def _enter(self, modifiers: Qt.KeyboardModifier) -> None:
        text, line = self.toPlainText(), self._line_to_cursor()
        is_forced = modifiers & Qt.KeyboardModifier.ControlModifier
        if not is_forced and (modifiers & Qt.KeyboardModifier.ShiftModifier or not is_complete(text)):
            indent = line.removesuffix(line.lstrip()) + (INDENT if line.rstrip().endswith(":") else "")
            self.insertPlainText("\n" + indent)
        elif text.strip():
            self.submitted.emit(text.rstrip())

    def _recall(self, place: int) -> None:
        if 0 <= place < len(self._history):
            if self._place == len(self._history) - 1:
                self._history[-1] = self.toPlainText()
            self._place = place
            self.setPlainText(self._history[place])
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _fit(self) -> None:
        margins = self.contentsMargins()
        lines = min(self.blockCount(), TALLEST_ENTRY) * self.fontMetrics().lineSpacing()
        self.setFixedHeight(lines + 2 * round(self.document().documentMargin() + 1) + margins.top() + margins.bottom())


class ConsolePage(QWidget):
    """Holds the console's entry and its log, which also has what scripts print, and their tracebacks."""

    def __init__(self, runner: Runner, canvas: QWidget) -> None:
        super().__init__()
        self.log, self.entry = QPlainTextEdit(readOnly=True), ConsoleInput()
        self._runner = runner
        self._canvas = canvas
        self.log.setAccessibleName(translate("Console", "What the console and scripts have printed"))
        self.log.setMaximumBlockCount(MOST_LINES)
        self.log.setTabChangesFocus(True)
        self.log.setMinimumHeight(FEWEST_LINES_IN_SIGHT * self.fontMetrics().lineSpacing())
        self.log.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)  # by words, a long one takes quadratic time
        self.setLayout(column(self.log, self.entry, margin=6))
        for part in (self.log, self.entry):
            part.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setFocusProxy(self.entry)
        self.entry.submitted.connect(self._submit)
        self.entry.completion_wanted.connect(runner.complete)
        self.entry.escaped.connect(self._escape)
        runner.completed.connect(self._complete)
        runner.entry_ended.connect(self._report)

    def write(self, text: str) -> None:
        cursor = QTextCursor(self.log.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(_OVERLONG.sub(r"\1…", text) + ("\n" if cursor.positionInBlock() > LONGEST_LINE else ""))
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())

    def write_lines(self, text: str) -> None:
        is_mid_line = self.log.document().lastBlock().length() > 1
        self.write(("\n" if is_mid_line else "") + text.rstrip("\n") + "\n")

    def _submit(self, text: str) -> None:
        if self._runner.run_entry(text):
            self.entry.remember()
            self.write_lines(">>> " + text.replace("\n", "\n... "))

    def _escape(self) -> None:
        if self._runner.run:
            self._runner.stop()
        else:
            self._canvas.setFocus()

    def _complete(self, found: messages.Completions) -> None:
        if found.text == self.entry.name_at_cursor():
            shared = os.path.commonprefix(found.names)  # noqa: RUF071 (they are names, not paths)
            if common := shared.removeprefix(found.text):
                self.entry.insertPlainText(common)
            elif len(found.names) > 1:
                self.write_lines("  ".join(name.rpartition(".")[2].removesuffix("(") for name in found.names))

    def _report(self, ended: messages.Ended, has_survived: bool) -> None:
        if ended.failure:
            self.write_lines(ended.failure.details or ended.failure.message)
        elif ended.was_stopped:
            self.write_lines(translate("Console", "Stopped."))
        if not has_survived:
            self.write_lines(translate("Console", "The console has started afresh, without its variables."))
