"""Holds the user's own colours for a rule's states. They are kept in the settings, under the rule's spelling."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QColorDialog, QListWidget, QWidget

from app.canvas.thumbnails import SWATCH_SIDE, swatch
from app.model.wording import numbered_state
from app.shell.settings import Settings
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column
from app.widgets.theme import Theme
from engine.colour import blend
from engine.rules import Rule

LIST_SIZE = QSize(380, 320)


def apply_rule_colours(settings: Settings, theme: Theme) -> None:
    """Gives the theme the user's colours, now and whenever they change."""
    applied: Mapping[str, Mapping[str, str]] = {}

    def apply() -> None:
        nonlocal applied
        if settings.now.rule_colours != applied:
            applied = settings.now.rule_colours
            theme.set_rule_colours(
                {rule: {int(state): int(name[1:], 16) for state, name in own.items()} for rule, own in applied.items()}
            )

    settings.changed.connect(apply)
    apply()


class ColoursDialog(ButtonDialog):
    """Edits the colours of a rule's states. Each change shows on the canvas at once."""

    def __init__(self, parent: QWidget, rule: Rule, settings: Settings, theme: Theme) -> None:
        super().__init__(parent, translate("Colours", "Colours of the rule"), Button.Close)
        self._rule, self._settings, self._theme = rule, settings, theme
        hint = plain_label(
            translate("Colours", "These apply wherever {rule} is shown.").format(rule=rule.transition), wraps=True
        )
        hint.setMaximumWidth(LIST_SIZE.width())
        self.states = QListWidget()
        self.states.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.states.setAccessibleName(translate("Colours", "States"))
        self.states.setIconSize(QSize(SWATCH_SIDE, SWATCH_SIDE))
        self.states.setMinimumSize(LIST_SIZE)
        self.states.addItems([numbered_state(rule, state) for state in range(rule.states)])
        self.states.setCurrentRow(1)
        self.states.itemDoubleClicked.connect(self._ask)
        self.states.itemSelectionChanged.connect(self._refresh)
        tip = translate("Colours", "Choose the selected states' colour")
        self.change = self.add_button(translate("Colours", "Change…"), tip, self._ask)
        self.change.setDefault(True)
        tip = translate("Colours", "Fade from the first selected state to the last")
        self.fade = self.add_button(translate("Colours", "Blend"), tip, self._fade)
        tip = translate("Colours", "Give the selected states the rule's own colours")
        self.reset = self.add_button(translate("Colours", "Reset"), tip, self._reset)
        self.setLayout(column(hint, self.states, self.buttons))
        theme.changed.connect(self._refresh)
        self._refresh()

    def _reset(self) -> None:
        self._set(dict.fromkeys(self._selected))

    @property
    def _selected(self) -> list[int]:
        return sorted(index.row() for index in self.states.selectedIndexes())

    @property
    def _own(self) -> Mapping[str, str]:
        return self._settings.now.rule_colours.get(str(self._rule.transition), {})

    def _refresh(self) -> None:
        appearance, selected = self._theme.appearance(self._rule), self._selected
        for state in range(self._rule.states):
            self.states.item(state).setIcon(swatch(appearance, state, self))
        self.change.setEnabled(bool(selected))
        self.fade.setEnabled(len(selected) > 2)
        self.reset.setEnabled(any(str(state) in self._own for state in selected))

    def _ask(self) -> None:
        if selected := self._selected:
            chooser = QColorDialog(QColor(self._theme.appearance(self._rule).colours[selected[0]]), self)
            chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            chooser.colorSelected.connect(lambda colour: self._set(dict.fromkeys(selected, colour.name())))
            chooser.open()

    def _fade(self) -> None:
        colours, selected = self._theme.appearance(self._rule).colours, self._selected
        first, last, steps = colours[selected[0]], colours[selected[-1]], len(selected) - 1
        self._set({state: f"#{blend(first, last, step / steps):06x}" for step, state in enumerate(selected)})

    def _set(self, colours: Mapping[int, str | None]) -> None:
        """Sets the colours of some states. None gives a state back its own colour."""
        changed = {**self._own, **{str(state): colour for state, colour in colours.items()}}
        own = {state: colour for state, colour in changed.items() if colour}
        every = {**self._settings.now.rule_colours, str(self._rule.transition): own}
        self._settings.change(rule_colours={rule: each for rule, each in every.items() if each})
