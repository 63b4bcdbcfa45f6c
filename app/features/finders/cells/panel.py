"""Holds the controls of a weld, a parent, an oscillator and a ship. Only those of the present goal show."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from app.features.finders.brush import MarkBrush
from app.features.finders.cells.site import Request
from app.features.finders.goals import Goal
from app.features.finders.marks import Mark
from app.model import wording
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import choice, describe, number_field, text_button
from app.widgets.layouts import column, form_layout, row
from engine.finders.spacetime.problems import MOST_GENERATIONS
from engine.objects.identity import Identity, Kind

MOST_ROOM = 100  # cells
STATUS_LINES = 3  # that are kept free, so that the buttons stay put


class CellPanel(QWidget):
    changed = Signal()  # what is asked for
    shown_or_hidden = Signal()
    find_or_stop_wanted = Signal()
    another_wanted = Signal()
    place_wanted = Signal()
    wipe_wanted = Signal()

    def __init__(self, brush: MarkBrush) -> None:
        super().__init__()
        self.about, self.status = plain_label(quiet=True, wraps=True), plain_label(wraps=True)
        self._make_fields()
        self._make_brushes(brush)
        tip = translate("Finders", "Search in the selection, or stop the search  (Esc)")
        self.find_button = text_button("", tip, self.find_or_stop_wanted.emit)
        title, tip = translate("Finders", "Another"), translate("Finders", "Find a different answer")
        self.another_button = text_button(title, tip, self.another_wanted.emit)
        title, tip = translate("Finders", "Place"), translate("Finders", "Put the answer in the pattern  (Enter)")
        self.place_button = text_button(title, tip, self.place_wanted.emit)
        self._lay_out()

    def show_goal(self, goal: Goal) -> None:
        self.about.setText(_about(goal))
        for control, goals in self._goals_of.items():
            self._form.setRowVisible(control, goal in goals)

    def request(self, goal: Goal) -> Request:
        generations = {Goal.PARENT: self.generations, Goal.OSCILLATOR: self.period, Goal.SHIP: self.ship_period}
        return Request(
            goal,
            (self.weld_room if goal is Goal.WELD else self.parent_room).value(),
            generations[goal].value() if goal in generations else 1,
            (self.right.value(), -self.up.value()) if goal is Goal.SHIP else (0, 0),
            list(_symmetries())[self.symmetry.currentIndex()],
            (self.least_parent if goal is Goal.PARENT else self.least).isChecked(),
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shown_or_hidden.emit()

    def _make_fields(self) -> None:
        most = MOST_GENERATIONS
        name, tip = translate("Finders", "Room"), translate("Finders", "The cells that it may use on each side")
        self.weld_room, self.parent_room = (number_field(name, tip, 0, MOST_ROOM, cells) for cells in (6, 3))
        name, tip = translate("Finders", "Generations"), translate("Finders", "How many generations to go back")
        self.generations = number_field(name, tip, 1, most, 1)
        name, tip = translate("Finders", "Period"), translate("Finders", "The generations after which it repeats")
        self.period, self.ship_period = (number_field(name, tip, 1, most, period) for period in (2, 4))
        tip = translate("Finders", "The cells that it moves in a period. Below 0 is the other way.")
        self.up = number_field(translate("Finders", "Cells up"), tip, -most, most, 2)
        self.right = number_field(translate("Finders", "Cells right"), tip, -most, most, 0)
        self.speed = plain_label(quiet=True)
        self.speed.setAccessibleName(translate("Finders", "Speed"))
        self.symmetry = choice(translate("Finders", "Symmetry"), *_symmetries().values())
        name = translate("Finders", "Fewest cells")
        tip = translate("Finders", "After the first answer, go on to smaller ones until one is proved least")
        self.least, self.least_parent = (describe(QCheckBox(name), name, tip) for _ in range(2))
        self.least.setChecked(True)
        motion = self.ship_period, self.up, self.right
        for field in motion:
            field.valueChanged.connect(self._show_speed)
        for field in (self.weld_room, self.parent_room, self.generations, self.period, *motion):
            field.valueChanged.connect(self.changed)
        for signal in (self.symmetry.currentIndexChanged, self.least.toggled, self.least_parent.toggled):
            signal.connect(self.changed)
        self._show_speed()

    def _make_brushes(self, brush: MarkBrush) -> None:
        words = {
            Mark.ALIVE: (translate("Finders", "Must stay"), translate("Finders", "Paint cells that must be alive")),
            Mark.EMPTY: (
                translate("Finders", "Must stay empty"),
                translate("Finders", "Paint cells that must be dead"),
            ),
            Mark.FREE: (translate("Finders", "May change"), translate("Finders", "Paint cells that may be either")),
        }
        self.brushes = {mark: brush.button(mark, *words[mark]) for mark in Mark}
        title, tip = translate("Finders", "Reset the paint"), translate("Finders", "Take back all that you painted")
        self.wipe_button = text_button(title, tip, self.wipe_wanted.emit)
        heading, self._palette = plain_label(translate("Finders", "Paint on the canvas"), quiet=True), QWidget()
        self._palette.setLayout(column(heading, *self.brushes.values(), self.wipe_button, margin=0, spacing=2))

    def _lay_out(self) -> None:
        periodic = Goal.OSCILLATOR, Goal.SHIP
        self._goals_of: dict[QWidget, tuple[Goal, ...]] = {
            self.weld_room: (Goal.WELD,),
            self.generations: (Goal.PARENT,),
            self.parent_room: (Goal.PARENT,),
            self.period: (Goal.OSCILLATOR,),
            **dict.fromkeys((self.ship_period, self.up, self.right, self.speed), (Goal.SHIP,)),
            self.symmetry: periodic,
            self.least: (Goal.WELD, *periodic),
            self.least_parent: (Goal.PARENT,),
            self._palette: (Goal.WELD, *periodic),
        }
        options = QWidget()
        self._form = form_layout(options)
        self._form.setContentsMargins(0, 8, 0, 0)
        self._form.setVerticalSpacing(6)
        self._form.addRow(self.about)
        for control in self._goals_of:
            if isinstance(control, QCheckBox) or control is self._palette:
                self._form.addRow(control)
            else:
                self._form.addRow(control.accessibleName(), control)
        self._form.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(options)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.status.setMinimumHeight(STATUS_LINES * self.fontMetrics().lineSpacing())
        buttons = row(self.find_button, self.another_button, self.place_button, margin=0)
        self.setLayout(column(self.status, buttons, scroller, grows=scroller, margin=8))

    def _show_speed(self) -> None:
        move = self.right.value(), -self.up.value()
        speed = wording.speed(Identity(Kind.SPACESHIP, period=self.ship_period.value(), displacement=move))
        self.speed.setText(f"{speed} {wording.arrow(move)}" if speed else translate("Finders", "It stays put"))


def _about(goal: Goal) -> str:
    if goal is Goal.WELD:
        return translate(
            "Finders",
            "Adds cells until the selection keeps still. An eater keeps its working face, and may lose its tail.",
        )
    if goal is Goal.PARENT:
        return translate("Finders", "Finds cells that turn into the selected ones when they are run.")
    return translate("Finders", "Searches in the selected box. Any cells that are drawn there are part of the answer.")


def _symmetries() -> dict[str | None, str]:
    return {
        None: translate("Finders", "Any"),
        "x": translate("Finders", "Left and right"),
        "y": translate("Finders", "Top and bottom"),
        "xy": translate("Finders", "Both mirrors"),
        "diagonal": translate("Finders", "Diagonal"),
        "half turn": translate("Finders", "Half turn"),
        "quarter turn": translate("Finders", "Quarter turn"),
    }
