"""A group of controls for the bar of options."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from app.widgets.bar import plain_label
from app.widgets.theme import ICON_SIZE

NARROWEST_BUTTON = ICON_SIZE + 7


def labelled(title: str, *controls: QWidget) -> QWidget:
    """Controls for the options bar, after their title. Only the keyboard gives them the focus."""
    group = QWidget()
    row = QHBoxLayout(group)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    if title:
        row.addWidget(plain_label(title, quiet=True))
    for control in controls:
        control.setAccessibleName(control.accessibleName() or title)
        control.setToolTip(control.toolTip() or control.accessibleName())
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if isinstance(control, QToolButton) and not control.icon().isNull():
            control.setMinimumWidth(NARROWEST_BUTTON)  # in a crowded bar the icons close up, and words stay whole
        row.addWidget(control)
    return group
