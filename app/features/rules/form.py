"""Holds the small parts that the rule dialog's controls are made of."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QWidget

from app.features.rules.count_box import CountBox
from app.widgets.controls import describe


def combo_box(description: str, titles: dict[object, str]) -> QComboBox:
    combo = describe(QComboBox(), description)
    for value, title in titles.items():
        combo.addItem(title, value)
    return combo


def spin_box(description: str, minimum: int, maximum: int, value: int) -> QSpinBox:
    return describe(QSpinBox(minimum=minimum, maximum=maximum, value=value), description)


def row_of(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        row.addWidget(widget, isinstance(widget, QComboBox | QSpinBox | CountBox))
    return holder


def select(combo: QComboBox, value: object) -> None:
    with QSignalBlocker(combo):
        combo.setCurrentIndex(next(index for index in range(combo.count()) if combo.itemData(index) == value))


def set_value(spin: QSpinBox, value: int) -> None:
    if spin.value() != value:  # or it would move the cursor of someone who is typing
        with QSignalBlocker(spin):
            spin.setValue(value)
