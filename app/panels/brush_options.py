"""The controls for the brush's state, size and symmetry."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from app.canvas.colours import state_colours
from app.model.documents import Documents
from app.panels.bar import plain_label
from app.text import translate
from app.tools.toolbox import Toolbox
from engine.rules import Family, Rule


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
        row.addWidget(control)
    return group


class StateChooser(QComboBox):
    def __init__(self, tools: Toolbox, documents: Documents) -> None:
        super().__init__()
        self._tools = tools
        self._listed: object = None
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(lambda index: tools.set_state(index + 1))
        for signal in (documents.changed, tools.changed, tools.theme.changed):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        rule, colours = self._tools.document.rule, self._tools.theme.colours
        if (rule, colours) != self._listed:
            self._listed = rule, colours
            self.clear()
            for state in range(1, rule.states):
                swatch = QPixmap(28, 28)
                swatch.fill(QColor(state_colours(rule, colours)[state]))
                self.addItem(QIcon(swatch), f"{state}  {_state_name(rule, state)}")
        self.setCurrentIndex(self._tools.state - 1)


def _state_name(rule: Rule, state: int) -> str:
    if state == 1:
        return translate("States", "Alive")
    if rule.family is not Family.HISTORY:
        return translate("States", "Dying")
    return (
        translate("States", "Once alive"),
        translate("States", "Marked, alive"),
        translate("States", "Marked, dead"),
        translate("States", "Alive at the start"),
        translate("States", "Boundary"),
    )[state - 2]
