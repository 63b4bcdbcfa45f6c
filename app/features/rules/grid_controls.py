"""Holds the controls for a rule's grid: its kind, its size and how its edges are joined."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QFormLayout

from app.features.rules.form import combo_box, row_of, select, set_value, spin_box
from app.text import translate
from app.widgets.bar import plain_label
from engine.rules import LIFE, MAX_SIDE, Grid, Topology, parse_rule

DEFAULT_SIDE = 64
SHIFT_WIDTH = 70  # a shift is small, and the name of its edges needs the room


class GridControls(QObject):
    edited = Signal()

    def __init__(self, form: QFormLayout) -> None:
        super().__init__(form)
        self.topology = Topology()
        self.kind = combo_box(
            translate("Rule", "The shape of the grid"),
            {
                Grid.UNBOUNDED: translate("Rule", "Infinite"),
                Grid.PLANE: translate("Rule", "Box with walls"),
                Grid.TORUS: translate("Rule", "Torus: edges wrap round"),
                Grid.KLEIN: translate("Rule", "Klein bottle"),
                Grid.CROSS: translate("Rule", "Cross-surface"),
                Grid.SPHERE: translate("Rule", "Sphere"),
            },
        )
        self.columns = spin_box(translate("Rule", "Width in cells"), 0, MAX_SIDE, DEFAULT_SIDE)
        self.rows = spin_box(translate("Rule", "Height in cells"), 0, MAX_SIDE, DEFAULT_SIDE)
        self.edges = combo_box(
            translate("Rule", "The pair of edges that is shifted, or twisted in a Klein bottle"),
            {True: translate("Rule", "Top and bottom"), False: translate("Rule", "Left and right")},
        )
        self.shift = spin_box(translate("Rule", "How many cells those edges are shifted by"), -MAX_SIDE, MAX_SIDE, 0)
        for combo in (self.kind, self.edges):
            combo.currentIndexChanged.connect(self._change)
        for spin in (self.columns, self.rows, self.shift):
            spin.valueChanged.connect(self._change)
        self._size_row = row_of(self.columns, plain_label("\N{MULTIPLICATION SIGN}"), self.rows)
        self._edges_row = row_of(self.edges, plain_label(translate("Rule", "shifted by")), self.shift)
        self.shift.setFixedWidth(SHIFT_WIDTH)
        self._form = form
        form.addRow(translate("Rule", "Grid"), self.kind)
        form.addRow(translate("Rule", "Size"), self._size_row)
        form.addRow(translate("Rule", "Edges"), self._edges_row)

    def show_grid(self, grid: Topology) -> None:
        self.topology = grid
        select(self.kind, grid.kind)
        self._adapt()
        if grid.bounded:
            set_value(self.columns, grid.width)
            set_value(self.rows, grid.height)
        select(self.edges, grid.flips_x if grid.kind is Grid.KLEIN else not grid.shift_y)
        set_value(self.shift, grid.shift_x or grid.shift_y)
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
            set_value(self.rows, self.columns.value())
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
        self.topology = parse_rule(f"{LIFE}{suffix}").topology
        self.edited.emit()
