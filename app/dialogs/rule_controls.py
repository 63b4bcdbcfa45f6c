"""The rule dialog's controls. Each group shows a Rule, and announces the Rule that the user's change makes of it."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QSpinBox, QWidget

from app.dialogs.count_box import CountBox
from app.panels.bar import plain_label
from app.text import translate
from app.theme import Theme
from engine.rules import LIFE, MAX_SIDE, MAX_STATES, Family, Grid, Neighbourhood, Rule, Topology, editing, parse_rule

DEFAULT_SIDE = 64
_CHECK_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, None: Qt.CheckState.PartiallyChecked}


def describe(widget: QWidget, text: str) -> None:
    widget.setAccessibleName(text)
    widget.setToolTip(text)


def _combo(description: str, titles: dict[object, str]) -> QComboBox:
    combo = QComboBox()
    describe(combo, description)
    for value, title in titles.items():
        combo.addItem(title, value)
    return combo


def _spin(description: str, minimum: int, maximum: int, value: int) -> QSpinBox:
    spin = QSpinBox(minimum=minimum, maximum=maximum, value=value)
    describe(spin, description)
    return spin


def _row(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        row.addWidget(widget, isinstance(widget, QComboBox | QSpinBox | CountBox))
    return holder


def _select(combo: QComboBox, value: object) -> None:
    with QSignalBlocker(combo):
        combo.setCurrentIndex(next(index for index in range(combo.count()) if combo.itemData(index) == value))


def _set_value(spin: QSpinBox, value: int) -> None:
    if spin.value() != value:  # or it would move the cursor of someone who is typing
        with QSignalBlocker(spin):
            spin.setValue(value)


class TransitionControls(QObject):
    edited = Signal(object)

    def __init__(self, form: QFormLayout, theme: Theme) -> None:
        super().__init__(form)
        self._theme = theme
        self._rule = LIFE
        self.births = self._boxes(False, translate("Rule", "A dead cell with {count} live neighbours is born"))
        self.survivals = self._boxes(True, translate("Rule", "A live cell with {count} live neighbours survives"))
        self.neighbourhood = _combo(
            translate("Rule", "Which cells are neighbours"),
            {
                Neighbourhood.MOORE: translate("Rule", "All eight (Moore)"),
                Neighbourhood.HEXAGONAL: translate("Rule", "Six (hexagonal)"),
                Neighbourhood.VON_NEUMANN: translate("Rule", "Four (von Neumann)"),
            },
        )
        self.family = _combo(
            translate("Rule", "Which states a cell has"),
            {
                Family.TWO_STATE: translate("Rule", "Dead or alive"),
                Family.GENERATIONS: translate("Rule", "Generations: cells fade away"),
                Family.HISTORY: translate("Rule", "History: cells leave a trail"),
            },
        )
        self.states = _spin(translate("Rule", "Number of states"), 2, MAX_STATES, 3)
        self.neighbourhood.currentIndexChanged.connect(self._change_neighbourhood)
        self.family.currentIndexChanged.connect(self._change_family)
        self.states.valueChanged.connect(self._change_family)
        form.addRow(translate("Rule", "Born with"), _row(*self.births))
        form.addRow(translate("Rule", "Survives with"), _row(*self.survivals))
        form.addRow(translate("Rule", "Neighbours"), self.neighbourhood)
        form.addRow(translate("Rule", "States"), _row(self.family, self.states))

    def show_rule(self, rule: Rule) -> None:
        self._rule = rule
        for alive, boxes in ((False, self.births), (True, self.survivals)):
            for count, box in enumerate(boxes):
                box.setEnabled(count <= rule.neighbourhood.size)
                box.setCheckState(_CHECK_STATES[rule.outcome(count, alive)])
        self.births[0].setEnabled(rule.family is Family.TWO_STATE)
        _select(self.neighbourhood, rule.neighbourhood)
        _select(self.family, rule.family)
        self.states.setVisible(rule.family is Family.GENERATIONS)
        if rule.family is Family.GENERATIONS:
            _set_value(self.states, rule.states)

    def _boxes(self, alive: bool, description: str) -> list[CountBox]:
        boxes = [CountBox(count, self._theme) for count in range(Neighbourhood.MOORE.size + 1)]
        for count, box in enumerate(boxes):
            describe(box, description.format(count=count))
            box.clicked.connect(partial(self._toggle, count, alive))
        return boxes

    def _toggle(self, count: int, alive: bool, _checked: bool = False) -> None:
        """A half-ticked box, where only some arrangements count, becomes ticked."""
        self.edited.emit(editing.with_outcome(self._rule, count, alive, lives=not self._rule.outcome(count, alive)))

    def _change_neighbourhood(self) -> None:
        self.edited.emit(editing.with_neighbourhood(self._rule, self.neighbourhood.currentData()))

    def _change_family(self) -> None:
        self.edited.emit(editing.with_family(self._rule, self.family.currentData(), self.states.value()))


class GridControls(QObject):
    edited = Signal(object)

    def __init__(self, form: QFormLayout) -> None:
        super().__init__(form)
        self._rule = LIFE
        self._made: Topology | None = None
        self.kind = _combo(
            translate("Rule", "The shape of the grid"),
            {
                Grid.UNBOUNDED: translate("Rule", "Infinite"),
                Grid.PLANE: translate("Rule", "Plane with walls"),
                Grid.TORUS: translate("Rule", "Torus"),
                Grid.KLEIN: translate("Rule", "Klein bottle"),
                Grid.CROSS: translate("Rule", "Cross-surface"),
                Grid.SPHERE: translate("Rule", "Sphere"),
            },
        )
        self.columns = _spin(translate("Rule", "Width in cells"), 0, MAX_SIDE, DEFAULT_SIDE)
        self.rows = _spin(translate("Rule", "Height in cells"), 0, MAX_SIDE, DEFAULT_SIDE)
        self.edges = _combo(
            translate("Rule", "The pair of edges that is shifted, or twisted in a Klein bottle"),
            {True: translate("Rule", "Top and bottom"), False: translate("Rule", "Left and right")},
        )
        self.shift = _spin(translate("Rule", "How many cells those edges are shifted by"), -MAX_SIDE, MAX_SIDE, 0)
        for combo in (self.kind, self.edges):
            combo.currentIndexChanged.connect(self._change)
        for spin in (self.columns, self.rows, self.shift):
            spin.valueChanged.connect(self._change)
        self._size_row = _row(self.columns, plain_label("\N{MULTIPLICATION SIGN}"), self.rows)
        self._edges_row = _row(self.edges, plain_label(translate("Rule", "shifted by")), self.shift)
        self._form = form
        form.addRow(translate("Rule", "Grid"), self.kind)
        form.addRow(translate("Rule", "Size"), self._size_row)
        form.addRow(translate("Rule", "Edges"), self._edges_row)

    def show_rule(self, rule: Rule) -> None:
        self._rule, grid = rule, rule.topology
        # What these controls made stays as it was typed, even where its canonical form has another shift.
        if grid != self._made:
            self._made = None
            _select(self.kind, grid.kind)
            self._adapt()
            if grid.bounded:
                _set_value(self.columns, grid.width)
                _set_value(self.rows, grid.height)
            _select(self.edges, grid.flips_x if grid.kind is Grid.KLEIN else not grid.shift_y)
            _set_value(self.shift, grid.shift_x or grid.shift_y)
        self._adapt()

    def _adapt(self) -> None:
        """Leaves only the choices that this kind of grid has."""
        kind = self.kind.currentData()
        may_be_infinite = kind in (Grid.UNBOUNDED, Grid.PLANE, Grid.TORUS)
        for spin in (self.columns, self.rows):
            if spin.minimum() != int(not may_be_infinite) or may_be_infinite != bool(spin.specialValueText()):
                with QSignalBlocker(spin):
                    spin.setValue(spin.value() or DEFAULT_SIDE)
                    spin.setMinimum(int(not may_be_infinite))
                    spin.setSpecialValueText(translate("Rule", "Infinite") if may_be_infinite else "")
        if kind is Grid.SPHERE:
            _set_value(self.rows, self.columns.value())
        self.rows.setEnabled(kind is not Grid.SPHERE)
        is_joined = kind in (Grid.TORUS, Grid.KLEIN) and bool(self.columns.value() and self.rows.value())
        for row, enabled in ((self._size_row, kind is not Grid.UNBOUNDED), (self._edges_row, is_joined)):
            row.setEnabled(enabled)
            self._form.labelForField(row).setEnabled(enabled)

    def _change(self) -> None:
        self._adapt()
        kind, sides = self.kind.currentData(), [str(self.columns.value()), str(self.rows.value())]
        if self._edges_row.isEnabled():
            sides[0 if self.edges.currentData() else 1] += f"{'*' if kind is Grid.KLEIN else ''}{self.shift.value():+}"
        suffix = "" if kind is Grid.UNBOUNDED else f":{kind.value}{','.join(sides)}"
        self._made = parse_rule(f"{LIFE}{suffix}").topology
        self.edited.emit(self._rule.with_topology(self._made))
