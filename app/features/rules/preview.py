"""Shows a small soup that runs under the rule being chosen."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.canvas.thumbnails import thumbnail_pixmap
from app.features.rules import soup
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Jobs
from app.runtime.preparation import NO_KERNELS
from app.text import translate
from app.widgets.theme import Theme
from engine.errors import PatternError
from engine.rules import LIFE, Rule

PIXELS = 152
FRAME_MILLISECONDS = 70


class RulePreview(QWidget):
    """Plays a small soup. Each generation is a job in the pool."""

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self.picture: soup.Generation | None = None
        self.remark = ""  # why there is no picture
        self._jobs = jobs
        self._theme = theme
        self._rule = LIFE
        self._slot = JobSlot(jobs)
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, singleShot=True)
        self._timer.timeout.connect(self._request)
        self.setFixedSize(PIXELS, PIXELS)

    def show_rule(self, rule: Rule) -> None:
        self._rule = rule
        self._slot.cancel()  # it may be waiting for an engine that the new rule does not need
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def showEvent(self, _event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._timer.stop()
        self._slot.cancel()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._request(afresh=True)

    def paintEvent(self, _event: QPaintEvent) -> None:
        rule, raster = (self.picture.rule, self.picture.raster) if self.picture else (self._rule, None)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, thumbnail_pixmap(raster, rule, self._theme, PIXELS, self.devicePixelRatioF()))
            if self.remark:
                painter.setPen(QColor(self._theme.colours.muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.remark)

    def _request(self, afresh: bool = False) -> None:
        if not self._slot.is_busy:
            rule, last = self._rule, None if afresh else self.picture
            needs = NO_KERNELS if rule.transition.is_plain else "larger"
            self._slot.start(
                None, lambda job: soup.following(rule, last, job.work), self._receive, self._fail, needs=needs
            )

    def _receive(self, picture: soup.Generation | None) -> None:
        self.picture = picture
        self.remark = "" if picture else translate("Rule", "Its cells reach too far for so small a picture.")
        self._timer.start()
        self.update()

    def _fail(self, error: Exception) -> None:
        """Rests the preview until the next rule or a click, since the same job would only fail again."""
        self.picture, self.remark = None, translate("Rule", "This rule could not be previewed.")
        self.update()
        if not isinstance(error, PatternError | MemoryError):
            self._jobs.failed.emit(error)
