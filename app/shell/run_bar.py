"""Holds the bar with reset, step back, play, step, the timeline and the speed."""

import html

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QMenu, QSlider, QStyle, QToolButton, QToolTip, QWidget

from app.model.frames import Motion
from app.model.speed import SPEEDS, Speed
from app.runtime.documents import Documents
from app.shell.actions import Actions
from app.shell.timeline_marks import Mark, TimelineMarks
from app.text import short, translate
from app.widgets.bar import Bar, plain_label
from app.widgets.layouts import column
from app.widgets.theme import Theme
from engine.history import Gap

HANDLE = 14  # pixels, as in the style sheet
MARK_RADIUS = 5  # pixels
TIMELINE_STOPS = 100_000


class Slider(QSlider):
    """Brings its handle to the pointer, and leaves the focus with the canvas."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(event.button() == Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along = round(event.position().x() - HANDLE / 2)
            self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), along, self.width() - HANDLE))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def show_value(self, value: int, maximum: int) -> None:
        self.blockSignals(True)
        self.setMaximum(maximum)
        self.setValue(value)
        self.blockSignals(False)


class ClickableLabel(QLabel):
    clicked = Signal()

    def __init__(self, tip: str) -> None:
        super().__init__()
        self.setProperty("quiet", True)
        self.setToolTip(tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()


class Timeline(Slider):
    """Runs from the start to the furthest generation reached, with a tick at each edit and dots over each gap.

    Each of the `marks` is a diamond, and the timeline is long enough for the last of them.
    """

    def __init__(self, documents: Documents, marks: TimelineMarks, theme: Theme) -> None:
        super().__init__(translate("Run", "Timeline"))
        self.setToolTip(translate("Run", "Timeline: drag to go to an earlier generation"))
        self._documents = documents
        self._theme = theme
        self._marks = marks
        self._marks_by_x: tuple[object, dict[float, Mark]] = None, {}  # with what it was worked out for
        self._start = self._span = 0
        self._edits: tuple[int, ...] = ()
        self._gaps: tuple[Gap, ...] = ()
        self._gesture = object()
        self.sliderPressed.connect(self._begin)
        self.valueChanged.connect(self._seek)
        documents.changed.connect(self._follow)
        marks.changed.connect(self._follow_marks)

    def place_of(self, mark: Mark) -> QPointF:
        return QPointF(self._x_of(mark.generation), self.height() / 2)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (mark := self._mark_near(event.x())):
            QToolTip.showText(event.globalPos(), f"<p>{html.escape(mark.tip)}</p>", self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Goes to a mark that is clicked. A drag that begins on one goes on as any other."""
        mark = self._mark_near(event.position().x())
        if event.button() == Qt.MouseButton.RightButton:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for title, run in mark.menu() if mark else self._marks.menu:
                menu.addAction(title.replace("&", "&&"), run)
            menu.popup(event.globalPosition().toPoint())
        elif mark and event.button() == Qt.MouseButton.LeftButton:
            mark.go()
            self.setSliderDown(True)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown() and (mark := self._mark_near(event.position().x())):
            self._documents.current.go_to(mark.generation, self._gesture)
            self._show_generation(mark.generation)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour, top = QColor(self._theme.colours.warning), self.height() / 2 - 10
        with QPainter(self) as painter:
            for x in set(map(self._x_of, self._edits)):
                painter.fillRect(QRectF(x - 1, top, 2, 4), colour)
            painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
            for left, right in {(self._x_of(gap.first - 1), self._x_of(gap.last + 1)) for gap in self._gaps}:
                painter.drawLine(QLineF(left, top + 2, right, top + 2))
            self._paint_marks(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        colours, radius = self._theme.colours, MARK_RADIUS
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.window), 1))
        painter.setBrush(QColor(colours.text))
        corners = [QPointF(-radius, 0), QPointF(0, -radius), QPointF(radius, 0), QPointF(0, radius)]
        for mark in self._placed_marks().values():
            painter.drawPolygon([self.place_of(mark) + corner for corner in corners])

    def _placed_marks(self) -> dict[float, Mark]:
        """Returns the marks by their pixel, since a script may have thousands."""
        layout = self._start, self._span, self.width()
        if layout != self._marks_by_x[0]:
            marks = (mark for mark in self._marks.shown if 0 <= mark.generation - self._start <= self._span)
            self._marks_by_x = layout, {self._x_of(mark.generation): mark for mark in marks}
        return self._marks_by_x[1]

    def _mark_near(self, x: float) -> Mark | None:
        marks = self._placed_marks()
        nearest = min(marks, key=lambda place: abs(place - x), default=None)
        return marks[nearest] if nearest is not None and abs(nearest - x) <= MARK_RADIUS else None

    def _follow_marks(self) -> None:
        self._marks_by_x = None, {}
        self._follow()
        self.update()

    def _show_generation(self, generation: int) -> None:
        stops = min(self._span, TIMELINE_STOPS)
        self.show_value((generation - self._start) * stops // max(1, self._span), stops)
        self.setPageStep(max(1, stops // 10))

    def _x_of(self, generation: int) -> float:
        return (generation - self._start) * (self.width() - HANDLE) // max(1, self._span) + HANDLE / 2

    def _begin(self) -> None:
        self._gesture = object()

    def _seek(self, value: int) -> None:
        self._documents.current.go_to(self._start + self._span * value // max(1, self.maximum()), self._gesture)

    def _follow(self) -> None:
        document = self._documents.current
        frame = document.frame
        if self.isSliderDown() or not document.up_to_date:
            return
        present = frame.generation if frame.motion is Motion.PLAYING else frame.goal
        end = max(frame.end, present, *(mark.generation for mark in self._marks.shown[-1:]))
        self._start = min(frame.beginning, present)
        self._span = end - self._start
        self._show_generation(present)
        self.setEnabled(bool(self._span or self._marks.shown))
        if self._edits or len(frame.keyframes) > 1:
            self._edits, self._gaps = frame.keyframes[1:], frame.gaps
            self.update()
        self.setAccessibleDescription(f"{short(self._start)} - {short(end)}")


class RunBar(Bar):
    def __init__(
        self, documents: Documents, actions: Actions, marks: TimelineMarks, theme: Theme, canvas: QWidget
    ) -> None:
        super().__init__("run", canvas)
        self._documents = documents
        self._actions = actions
        self._theme = theme
        self._look: object = None
        self.timeline = Timeline(documents, marks, theme)
        self.speed = Slider(translate("Run", "Speed"))
        self.speed.setPageStep(1)
        self.speed.valueChanged.connect(lambda index: documents.current.set_speed(SPEEDS[index]))
        self.speed_label = ClickableLabel(translate("Run", "Click to type how many generations each step takes"))
        widest = max(self.fontMetrics().horizontalAdvance(_speed_title(speed)) for speed in SPEEDS)
        for part in (self.speed, self.speed_label):
            part.setFixedWidth(widest + 6)
        self.speed_label.clicked.connect(lambda: actions.trigger("run.set_step"))
        self.play: QToolButton = actions.button("run.play")
        self.play.setObjectName("play")
        self.play.setFixedSize(34, 34)
        self.box.setContentsMargins(8, 4, 12, 0)
        self.box.setSpacing(4)
        for button in (actions.button("run.reset"), actions.button("run.back"), self.play, actions.button("run.one")):
            self.box.addWidget(button)
        self.box.addSpacing(10)
        self.box.addLayout(column(plain_label(self.timeline.accessibleName(), quiet=True), self.timeline, spacing=0), 1)
        self.box.addSpacing(18)
        self.box.addLayout(column(self.speed_label, self.speed, spacing=0))
        for signal in (documents.changed, theme.changed, actions.keys_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document, colours = self._documents.current, self._theme.colours
        slower, faster = self._actions.key_text("run.slower"), self._actions.key_text("run.faster")
        look = document.motion is Motion.PAUSED, document.speed, colours, slower, faster
        if look != self._look:
            self._look = look
            self.play.setIcon(self._theme.icon("play" if look[0] else "pause", colours.on_accent))
            self.speed.show_value(document.speed.stop, len(SPEEDS) - 1)
            self.speed.setToolTip(f"{self.speed.accessibleName()}  ({slower} {faster})")
            self.speed.setAccessibleDescription(document.speed.in_words())
            self.speed_label.setText(_speed_title(document.speed))


def _speed_title(speed: Speed) -> str:
    words = speed.in_words()
    return translate("Run", "Speed: {speed}").format(speed=words[:1].lower() + words[1:])
