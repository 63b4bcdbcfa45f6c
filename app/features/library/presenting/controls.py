"""Holds the buttons of a presentation, which show only while the mouse is in use."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QToolButton

from app.canvas.canvas import Canvas
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.shell.actions import Actions
from app.text import translate
from app.widgets.bar import Bar, plain_label
from app.widgets.theme import Theme

RESTING_MILLISECONDS = 3000
HINT_MILLISECONDS = 5000
MARGIN = 12
ICON_SIDE = 24


class Controls(Bar):
    """Floats in the canvas's corner. When a presentation begins, it also says which keys to use."""

    def __init__(self, canvas: Canvas, documents: Documents, actions: Actions, theme: Theme) -> None:
        super().__init__("card", canvas)
        self._canvas = canvas
        self._documents = documents
        self._actions = actions
        self._theme = theme
        self.setParent(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hint, self.place = plain_label(), plain_label(quiet=True)
        self.hint.setContentsMargins(8, 0, 12, 0)
        self.box.addWidget(self.hint)
        self._add("present.previous")
        self.box.addWidget(self.place)
        self._add("present.next")
        self.box.addSpacing(MARGIN)
        self._add("run.reset")
        self._play = self._add("run.play")
        self._add("run.one")
        self.box.addSpacing(MARGIN)
        self._add("run.slower")
        self._add("run.faster")
        self.box.addSpacing(MARGIN)
        self._add("present.stop")
        self.resting = QTimer(self, singleShot=True)
        self.resting.timeout.connect(self._rest)
        self.hide()
        documents.changed.connect(self._refresh)
        canvas.resized.connect(self._refresh)

    def begin(self) -> None:
        hint = translate("Present", "Press {key} to leave.\nThe arrow keys change the pattern.")
        self.hint.setText(hint.format(key=self._actions.key_text("present.stop")))
        self._canvas.installEventFilter(self)
        self._appear(HINT_MILLISECONDS)

    def end(self) -> None:
        self._canvas.removeEventFilter(self)
        self.resting.stop()
        self.hide()

    def show_place(self, index: int, count: int) -> None:
        self.place.setText(translate("Tour", "{number} of {count}").format(number=index + 1, count=count))
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not during a stroke, which they could come to cover. A touch screen only presses and releases.
        is_pointing = isinstance(event, QMouseEvent) and not event.buttons()
        if is_pointing:
            self._appear(max(RESTING_MILLISECONDS, self.resting.remainingTime()))
        return False

    def _add(self, command_id: str) -> QToolButton:
        button = self._actions.button(command_id)
        button.setIconSize(QSize(ICON_SIDE, ICON_SIDE))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.box.addWidget(button)
        return button

    def _appear(self, milliseconds: int) -> None:
        self.resting.start(milliseconds)
        if self.isHidden():
            self.show()
            self._refresh()

    def _rest(self) -> None:
        if self.underMouse():
            self.resting.start(RESTING_MILLISECONDS)
        else:
            self.hide()
            self.hint.clear()

    def _refresh(self) -> None:
        if self.isHidden():
            return
        self._play.setIcon(self._theme.icon("play" if self._documents.current.motion is Motion.PAUSED else "pause"))
        self.hint.setVisible(bool(self.hint.text()))
        self.adjustSize()
        self.move(self._canvas.width() - self.width() - MARGIN, self._canvas.height() - self.height() - MARGIN)
        self.raise_()
