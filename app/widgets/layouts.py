"""Holds the functions that line up widgets and layouts in rows and columns."""

from PySide6.QtWidgets import QBoxLayout, QFormLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Part = QWidget | QLayout


def row(*parts: Part, grows: Part | None = None, margin: int = -1, spacing: int = -1) -> QBoxLayout:
    """Returns a row, in which the part that `grows` takes the spare room. A length of -1 is left to the style."""
    return _filled(QHBoxLayout(), parts, grows, margin, spacing)


def column(*parts: Part, grows: Part | None = None, margin: int = -1, spacing: int = -1) -> QBoxLayout:
    """Returns a column, with the same options as a `row`."""
    return _filled(QVBoxLayout(), parts, grows, margin, spacing)


def form_layout(parent: QWidget) -> QFormLayout:
    """Gives a widget a layout for labelled fields, which is spaced like every other form, and returns it."""
    form = QFormLayout(parent, horizontalSpacing=14, verticalSpacing=10)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def _filled(box: QBoxLayout, parts: tuple[Part, ...], grows: Part | None, margin: int, spacing: int) -> QBoxLayout:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part, int(part is grows))
        else:
            box.addLayout(part, int(part is grows))
    return box
