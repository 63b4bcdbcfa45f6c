"""Holds the controls for a rule's transition: its family, and whichever settings that family has."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from app.features.rules.count_controls import CountControls
from app.features.rules.form import combo_box, select, set_value, spin_box
from app.features.rules.table_control import TableControl
from app.text import translate
from app.widgets.controls import describe
from app.widgets.theme import Theme
from engine.rules import MAX_STATES, Transition, rule_file_names
from engine.rules.design import BUILT_IN_NAMES, Design, OtherFamily, Setting
from engine.rules.families import Family
from engine.rules.larger import MAX_RANGE
from engine.rules.wolfram import MAX_WOLFRAM

_KEEP_THEIR_CASE = (Setting.FIRST, Setting.SECOND)  # it matters in MAP


class TransitionControls(QObject):
    edited = Signal()

    def __init__(self, form: QFormLayout, theme: Theme) -> None:
        super().__init__(form)
        self._form = form
        self.design = Design()
        self.family = combo_box(translate("Rule", "The kind of rule"), _family_titles())
        self.family.setMaxVisibleItems(self.family.count())
        self.family.currentIndexChanged.connect(lambda: self._edit(self.design.with_family(self.family.currentData())))
        form.addRow(translate("Rule", "Family"), self.family)
        self.counts = CountControls(form, theme)
        self.counts.edited.connect(partial(self._set, Setting.COUNTS))
        self.table = TableControl(theme)
        self.table.edited.connect(partial(self._set, Setting.TABLE))
        self.settings: dict[Setting, QWidget] = {}
        for setting, title, control in _settings():
            self.settings[setting] = control
            form.addRow(title, control)
            self._connect(setting, control)
        form.addRow(self.table)

    def show_transition(self, transition: Transition) -> None:
        self.design = self.design.showing(transition)
        self._show()
        self.counts.letters.turn_to_partial_count()

    def _connect(self, setting: Setting, control: QWidget) -> None:
        if isinstance(control, QSpinBox):
            control.valueChanged.connect(partial(self._set, setting))
        elif isinstance(control, QLineEdit):
            control.textEdited.connect(
                lambda text: self._set(setting, text if setting in _KEEP_THEIR_CASE else text.upper())
            )
        elif isinstance(control, QComboBox):
            control.currentIndexChanged.connect(lambda: self._set(setting, control.currentData()))

    def _set(self, setting: Setting, value: object) -> None:
        self._edit(self.design.with_value(setting, value))

    def _edit(self, design: Design) -> None:
        self.design = design
        self._show()
        self.edited.emit()

    def _show(self) -> None:
        design = self.design
        select(self.family, design.family)
        self.counts.show_counts(design.counts, design.may_have_b0)
        self.counts.letters.setVisible(Setting.COUNTS in design.settings)
        self._form.setRowVisible(self.table, Setting.TABLE in design.settings)
        if Setting.TABLE in design.settings:
            is_partitioned = design.family is OtherFamily.PARTITIONED
            self.table.show_table(design.partitioned_table if is_partitioned else design.table, is_partitioned)
        for row in self.counts.rows:
            self._form.setRowVisible(row, Setting.COUNTS in design.settings)
        for setting, control in self.settings.items():
            self._form.setRowVisible(control, setting in design.settings)
            _show_value(control, design.value_of(setting))


def _show_value(control: QWidget, value: object) -> None:
    if isinstance(control, QSpinBox) and isinstance(value, int):
        set_value(control, value)
    elif isinstance(control, QLineEdit) and control.text().upper() != str(value).upper():
        control.setText(str(value))
    elif isinstance(control, QComboBox):
        if control.findData(value) < 0:  # a shape that is spelt out, or a table that came with its pattern
            with QSignalBlocker(control):
                control.addItem(str(value), value)
        select(control, value)


def _family_titles() -> dict[object, str]:
    return {
        Family.TWO_STATE: translate("Rule", "Dead or alive"),
        Family.GENERATIONS: translate("Rule", "Generations: cells fade away"),
        Family.HISTORY: translate("Rule", "History: cells leave a trail"),
        Family.SUPER: translate("Rule", "Super: trails, colours and labels"),
        Family.INVESTIGATOR: translate("Rule", "Investigator: fixed cells for experiments"),
        OtherFamily.LARGER: translate("Rule", "Larger than Life: many neighbours"),
        OtherFamily.TRIANGULAR: translate("Rule", "Triangles"),
        OtherFamily.MARGOLUS: translate("Rule", "Margolus: blocks of four change together"),
        OtherFamily.PARTITIONED: translate("Rule", "PCA: particles cross from cell to cell"),
        OtherFamily.ALTERNATING: translate("Rule", "Alternating: two rules take turns"),
        OtherFamily.WOLFRAM: translate("Rule", "Wolfram: one row makes the next"),
        OtherFamily.ANT: translate("Rule", "Ant: it turns by the colour under it"),
        OtherFamily.NAMED: translate("Rule", "Machines and rule files"),
    }


def _shape_titles() -> dict[object, str]:
    return {
        "M": translate("Rule", "Square (Moore)"),
        "N": translate("Rule", "Diamond (von Neumann)"),
        "C": translate("Rule", "Circle"),
        "2": translate("Rule", "Smaller circle (Euclidean)"),
        "B": translate("Rule", "Checkerboard"),
        "D": translate("Rule", "Aligned checkerboard"),
        "+": translate("Rule", "Cross"),
        "X": translate("Rule", "Saltire"),
        "*": translate("Rule", "Star"),
        "#": translate("Rule", "Hash"),
        "H": translate("Rule", "Hexagon"),
        "A": translate("Rule", "Asterisk, on hexagons"),
        "3": translate("Rule", "Tripod, on hexagons"),
        "L": translate("Rule", "Triangles"),
        "G": translate("Rule", "Gaussian weights"),
    }


def _triangle_titles() -> dict[object, str]:
    return {
        "L": translate("Rule", "All twelve that touch it"),
        "LE": translate("Rule", "Three that share an edge"),
        "LV": translate("Rule", "Nine that share only a corner"),
        "LR": translate("Rule", "Three that face it across a corner"),
        "LI": translate("Rule", "Six that point the other way"),
        "LO": translate("Rule", "Six that point the same way"),
        "LB": translate("Rule", "Nine that do not face it across a corner"),
    }


def _settings() -> list[tuple[Setting, str, QWidget]]:
    counts = translate("Rule", "Counts of live neighbours, such as 3-5,9")
    reach = spin_box(translate("Rule", "How far away the furthest neighbours are"), 1, MAX_RANGE, 1)
    shapes = combo_box(translate("Rule", "Which cells are neighbours"), _shape_titles())
    states = spin_box(translate("Rule", "Number of states"), 2, MAX_STATES, 3)
    number = spin_box(translate("Rule", "Wolfram's number for the rule"), 0, MAX_WOLFRAM, 0)
    triangles = combo_box(translate("Rule", "Which cells are neighbours"), _triangle_titles())
    half = translate("Rule", "A rule or its name. The two must be of one family, with the same neighbours and states.")
    turns = translate("Rule", "A letter for each colour: L for left, R for right, U for back, N for no turn")
    names = combo_box(
        translate("Rule", "The machines that are built in, your own rule files, and those of Golly"),
        {name: name for name in (*BUILT_IN_NAMES, *rule_file_names())},
    )
    return [
        (Setting.RANGE, translate("Rule", "Range"), reach),
        (Setting.SHAPE, translate("Rule", "Neighbours"), shapes),
        (Setting.TRIANGLES, translate("Rule", "Neighbours"), triangles),
        (Setting.BIRTHS, translate("Rule", "Born with"), describe(QLineEdit(), counts)),
        (Setting.SURVIVALS, translate("Rule", "Survives with"), describe(QLineEdit(), counts)),
        (Setting.STATES, translate("Rule", "States"), states),
        (Setting.FIRST, translate("Rule", "One rule"), describe(QLineEdit(), half)),
        (Setting.SECOND, translate("Rule", "The other"), describe(QLineEdit(), half)),
        (Setting.NUMBER, translate("Rule", "Number"), number),
        (Setting.TURNS, translate("Rule", "Turns"), describe(QLineEdit(), turns)),
        (Setting.NAME, translate("Rule", "Rule"), names),
    ]
