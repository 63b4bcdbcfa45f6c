"""The graph of the population."""

from __future__ import annotations

import bisect
import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.canvas.colours import translucent
from app.text import grouped, translate
from app.widgets.theme import Theme
from engine.analysis.series import Sample

PEAK_PULL = 10  # a click within so many pixels of the peak means the peak
MOST_TICKS = 5


class Chart(QWidget):
    picked = Signal(object, object)  # a generation, and the gesture that it belongs to
    pointed = Signal()  # `pointed_at` has changed

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.samples: list[Sample] = []
        self.peak: Sample | None = None
        self.pointed_at: Sample | None = None
        self._theme = theme
        self._now = 0
        self._logarithmic = False
        self._ticks = [0, 1]
        self._line: list[QPointF] = []
        self._plot = QRectF(0, 0, 1, 1)
        self._gesture: object = None
        self.setMouseTracking(True)
        self.setMinimumSize(160, 140)
        self.setMaximumHeight(320)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(translate("Graph", "Population graph"))
        self.setToolTip(translate("Graph", "Click to go to a generation"))

    def show_samples(self, samples: list[Sample], now: int, logarithmic: bool) -> None:
        self.samples, self._now, self._logarithmic = samples, now, logarithmic
        self.peak = max(samples, key=lambda sample: sample.population, default=None)
        self._ticks = (_powers if logarithmic else _round_numbers)(self.peak.population if self.peak else 0)
        self._lay_out()

    def position_of(self, sample: Sample) -> QPointF:
        return QPointF(self._x(sample.generation), self._y(sample.population))

    def sample_at(self, position: QPointF) -> Sample | None:
        if self.peak is None or (self.position_of(self.peak) - position).manhattanLength() <= PEAK_PULL:
            return self.peak
        after = bisect.bisect(self.samples, position.x(), key=lambda sample: self._x(sample.generation))
        near = self.samples[max(0, after - 1) : after + 1]
        return min(near, key=lambda sample: abs(self._x(sample.generation) - position.x()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gesture = object()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.sample_at(event.position()))
        if self.pointed_at and event.buttons() & Qt.MouseButton.LeftButton:
            self.picked.emit(self.pointed_at.generation, self._gesture)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, plot, align = self._theme.colours, self._plot, Qt.AlignmentFlag
        with QPainter(self) as painter:
            for tick in self._ticks:
                y = round(self._y(tick))
                painter.setPen(QColor(colours.border))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(colours.muted))
                label = QRectF(0, y - 10, plot.left() - 5, 20)
                painter.drawText(label, align.AlignRight | align.AlignVCenter, self._tick_label(tick))
            if not self.samples:
                return
            below = QRectF(plot.left(), plot.bottom() + 4, plot.width(), self.height())
            for sample, side in ((self.samples[0], align.AlignLeft), (self.samples[-1], align.AlignRight)):
                painter.drawText(below, side, _compact(sample.generation))
            painter.setPen(QPen(QColor(colours.muted), 1, Qt.PenStyle.DashLine))
            now = min(max(self._now, self.samples[0].generation), self.samples[-1].generation)
            painter.drawLine(QPointF(self._x(now), plot.top()), QPointF(self._x(now), plot.bottom()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(colours.accent, 0.14))
            floor = [QPointF(self._line[-1].x(), plot.bottom()), plot.bottomLeft()]
            painter.drawPolygon(QPolygonF(self._line + floor))
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.drawPolyline(QPolygonF(self._line))
            painter.setBrush(QColor(colours.accent))
            if dot := self.pointed_at or (self.samples[0] if len(self.samples) == 1 else None):
                painter.drawEllipse(self.position_of(dot), 3, 3)

    def _point_at(self, sample: Sample | None) -> None:
        self.pointed_at = sample
        self.pointed.emit()
        self.update()

    def _lay_out(self) -> None:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(self._tick_label(tick)) for tick in self._ticks) + 8
        self._plot = QRectF(self.rect()).adjusted(left, metrics.height() / 2 + 2, -4, -metrics.height() - 6)
        # Of the samples in one column of pixels, only the lowest and the highest can be seen.
        columns: dict[int, list[Sample]] = {}
        first, span, width = *self._span(), round(self._plot.width())
        for sample in self.samples:
            columns.setdefault((sample.generation - first) * width // span, []).append(sample)
        extremes = (
            sorted({extreme(column, key=lambda sample: sample.population) for extreme in (min, max)})
            for column in columns.values()
        )
        self._line = [self.position_of(sample) for pair in extremes for sample in pair]
        self.update()

    def _tick_label(self, tick: int) -> str:
        return _compact(tick, beside=self._ticks[-1])

    def _span(self) -> tuple[int, int]:
        first, last = (self.samples[0].generation, self.samples[-1].generation) if self.samples else (0, 0)
        return first, max(1, last - first)

    def _x(self, generation: int) -> float:
        first, span = self._span()
        return self._plot.left() + (generation - first) / span * self._plot.width()

    def _y(self, population: int) -> float:
        top = self._ticks[-1]
        share = math.log10(max(population, 1)) / math.log10(top) if self._logarithmic else population / top
        return self._plot.bottom() - share * self._plot.height()


def _round_numbers(highest: int) -> list[int]:
    unit = 10 ** max(0, len(str(highest)) - 2)
    step = next(unit * size for size in (1, 2, 5, 10, 20, 50) if unit * size * (MOST_TICKS - 1) >= highest)
    return list(range(0, max(highest, 1) + step, step))


def _powers(highest: int) -> list[int]:
    digits = len(str(max(highest - 1, 1)))
    step = -(-digits // (MOST_TICKS - 1))
    return [10**power for power in range(0, digits + step, step)]


def _compact(number: int, beside: int = 0) -> str:
    """Writes a number in the notation of the larger number `beside` it."""
    digits = str(number)
    if number < 10 or max(number, beside) < 10**7:
        return grouped(number)
    return f"{digits[0]}{f'.{digits[1:3]}'.rstrip('0').rstrip('.')}e{len(digits) - 1}"
