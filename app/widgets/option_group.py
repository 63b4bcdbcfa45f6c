"""Makes a group of controls for the bar of options."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton, QWidget

from app.widgets.bar import plain_label
from app.widgets.controls import describe
from app.widgets.layouts import row
from app.widgets.theme import ICON_SIZE

NARROWEST_BUTTON = ICON_SIZE + 4


def labelled(title: str, *controls: QWidget) -> QWidget:
    """Controls for the options bar, after their title. Only the keyboard gives them the focus."""
    group = QWidget()
    heading = [plain_label(title, quiet=True)] if title else []
    group.setLayout(row(*heading, *controls, margin=0, spacing=4 if title else 2))
    for control in controls:
        describe(control, control.accessibleName() or title, control.toolTip())
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if isinstance(control, QToolButton) and not control.icon().isNull():
            control.setMinimumWidth(NARROWEST_BUTTON)  # in a crowded bar the icons close up, and words stay whole
    return group
