"""Holds what floats over the canvas: the banner at the top, and progress at the bottom."""

import time
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton

from app.canvas.canvas import Canvas
from app.model.frames import Journey
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Level, Notices, Offer
from app.runtime.preparation import Preparation
from app.shell.actions import Actions
from app.text import short, translate
from app.widgets.bar import Bar, plain_label
from app.widgets.controls import icon_button, text_button
from app.widgets.layouts import row
from app.widgets.theme import Theme

MARGIN = 12
WIDEST_CARD = 860
NARROWEST_TEXT = 260  # pixels; with less room beside them, the controls go under the text
SPACING = 8
ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
INFO_MILLISECONDS = 6000
LONGEST_NOTICE = 900  # characters
PATIENCE_SECONDS = 0.5
PROGRESS_STEPS = 1000


class FloatingCard(Bar):
    """Shows a text and some `controls`, which stand beside it, or under it where the canvas is narrow."""

    placed = Signal()

    def __init__(self, canvas: Canvas, *, at_top: bool) -> None:
        super().__init__("card", canvas)
        self.label = plain_label(wraps=True)
        self._canvas = canvas
        self._at_top = at_top
        self.setParent(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.box.setContentsMargins(14, 6, 8, 6)
        self.box.setSpacing(10)
        self.controls = row(margin=0, spacing=SPACING)
        self._body = row(self.label, self.controls, grows=self.label, margin=0, spacing=SPACING)
        self.box.addLayout(self._body, 1)
        self.hide()
        canvas.resized.connect(self.place)

    def place(self) -> None:
        width = self._arrange(min(self._canvas.width() - 2 * MARGIN, WIDEST_CARD))
        height = max(self.box.heightForWidth(width) + 2, 36)
        top = MARGIN if self._at_top else self._canvas.height() - MARGIN - height
        self.setGeometry((self._canvas.width() - width) // 2, top, width, height)
        self.raise_()
        self.placed.emit()

    def _arrange(self, room: int) -> int:
        """Lays the card out for so much room, and returns the width that it then needs."""
        self._turn(ACROSS, ACROSS)
        frame = self.box.sizeHint().width() + 2 * self.frameWidth() - self._body.sizeHint().width()
        controls = self._body.sizeHint().width() - self.label.sizeHint().width()
        text = self.label.fontMetrics().size(0, self.label.text()).width() + 4
        if not controls or frame + controls + min(text, NARROWEST_TEXT) <= room:
            return min(frame + controls + text, room)
        self._turn(DOWN, ACROSS if frame + controls <= room else DOWN)
        return min(frame + max(controls, text), room)

    def _turn(self, body: QBoxLayout.Direction, controls: QBoxLayout.Direction) -> None:
        self._body.setDirection(body)
        padding = SPACING // 2 if body is DOWN else 0
        self._body.setContentsMargins(0, padding, 0, padding)
        self.controls.setDirection(controls)
        self.controls.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for layout in (self.controls, self._body, self.box):
            layout.invalidate()


class Banner(FloatingCard):
    def __init__(self, canvas: Canvas, notices: Notices, theme: Theme) -> None:
        super().__init__(canvas, at_top=True)
        self.buttons: list[QPushButton] = []
        self._notices = notices
        self._theme = theme
        self._dismiss = icon_button(translate("Banner", "Dismiss"), self._withdraw)
        self.box.addWidget(self._dismiss)
        self._timer = QTimer(self, interval=INFO_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._withdraw)
        notices.changed.connect(self._refresh)
        theme.changed.connect(self._refresh)

    def _withdraw(self) -> None:
        self._notices.withdraw(self._notices.current)

    def _refresh(self) -> None:
        notice = self._notices.current
        self._timer.stop()
        for button in self.buttons:
            self.controls.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = [self._add_button(offer) for offer in notice.offers] if notice else []
        self.setVisible(notice is not None)
        if notice:
            self.label.setText(notice.text[:LONGEST_NOTICE])
            self.setAccessibleName(notice.text)
            self.setProperty("level", notice.level.name)
            self.style().polish(self)
            self._dismiss.setIcon(self._theme.icon("close"))
            self.place()
            if notice.level is Level.INFO and not notice.offers:
                self._timer.start()

    def _add_button(self, offer: Offer) -> QPushButton:
        def accept() -> None:
            self._withdraw()
            offer[1]()

        button = text_button(offer[0].replace("&", "&&"), "", accept)
        self.controls.addWidget(button)
        self.setTabOrder(button, self._dismiss)
        button.show()
        return button


class _Wait(NamedTuple):
    cause: object
    title: str
    fraction: float | None = None
    cancellable: bool = False


class Progress(FloatingCard):
    """Shows whatever has been keeping the user waiting for half a second. Its timer runs only while there is any."""

    def __init__(
        self, canvas: Canvas, documents: Documents, jobs: Jobs, preparation: Preparation, actions: Actions
    ) -> None:
        super().__init__(canvas, at_top=False)
        self._documents = documents
        self._jobs = jobs
        self._preparation = preparation
        self._waiting_for: tuple[object, float] = (None, 0.0)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(120)
        self._bar.setAccessibleName(translate("Progress", "Progress"))
        stop = partial(actions.trigger, "run.stop")
        self._cancel = text_button(translate("Progress", "Cancel"), translate("Progress", "Cancel  (Esc)"), stop)
        self.box.setContentsMargins(14, 6, 14, 6)
        self.controls.addWidget(self._bar)
        self.controls.addWidget(self._cancel)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._refresh)
        jobs.changed.connect(self._watch)
        documents.changed.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        if self._wait() is None:
            self._refresh()
        elif not self._timer.isActive():
            self._timer.start()

    def _wait(self) -> _Wait | None:
        document = self._documents.current
        frame = document.frame
        if self._preparation.compiling:
            title = translate("Progress", "Getting ready for this computer. This happens only once.")
            return _Wait(self._preparation, title, self._preparation.fraction or None)
        # These two come before the jobs, which may be waiting for them.
        if frame.journey:
            return _travelling(frame.journey, frame.goal)
        if edit := frame.editing:
            title = f"{edit.name}…" if edit.name else translate("Progress", "Selecting…")
            return _Wait((document.number, frame.applied), title, edit.fraction, edit.cancellable)
        for job in self._jobs.running:
            if job.title:
                return _Wait(job, job.title, job.fraction, job.cancellable)
        if not document.up_to_date:
            return _Wait((document.number, frame.applied), translate("Progress", "Working…"))
        return None

    def _refresh(self) -> None:
        wait = self._wait()
        if wait is None:
            self._waiting_for = (None, 0.0)
            self._timer.stop()
            self.hide()
            return
        cause, title, fraction, cancellable = wait
        if cause != self._waiting_for[0]:
            self._waiting_for = cause, time.perf_counter() - self._timer.interval() / 1000
        if self.isVisible() or time.perf_counter() - self._waiting_for[1] >= PATIENCE_SECONDS:
            self.label.setText(title)
            self._bar.setMaximum(0 if fraction is None else PROGRESS_STEPS)
            self._bar.setValue(round((fraction or 0) * PROGRESS_STEPS))
            self._cancel.setVisible(cancellable)
            self.show()
            self.place()


def _travelling(journey: Journey, goal: int) -> _Wait:
    if journey.retraces:
        title = translate("Progress", "Going back to generation {goal}…")
    else:
        title = translate("Progress", "Going to generation {goal}: now at {reached}…")
    fraction = abs(journey.reached - journey.departure) / max(1, abs(goal - journey.departure))
    title = title.format(goal=short(goal), reached=short(journey.reached))
    return _Wait(Journey, title, fraction if fraction * PROGRESS_STEPS >= 1 else None, cancellable=True)
