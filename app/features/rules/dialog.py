"""Asks for a rule: from a gallery, with boxes and grid controls, or as text. All of them stay in step."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLayout,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from app.features.rules.cards import Card
from app.features.rules.cell_pictures import NeighbourhoodPicture
from app.features.rules.field import RuleField
from app.features.rules.gallery import Gallery
from app.features.rules.grid_controls import GridControls
from app.features.rules.preview import RulePreview
from app.features.rules.reading import RuleReader
from app.features.rules.rule_files import difference_text
from app.features.rules.transition_controls import TransitionControls
from app.model.refusals import as_sentence, translated
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe, text_button
from app.widgets.form_dialog import ButtonDialog
from app.widgets.layouts import column, row
from app.widgets.screen_fit import room_for
from app.widgets.theme import Theme
from engine.errors import PatternError
from engine.geometry import Rect
from engine.rules import PRESETS, Rule, RuleSyntaxError, name_of

MESSAGE_LINES = 2
PAGE_WIDTH = 760
NARROWEST_CONTROL = 70
TALLEST_GALLERY = 480
AROUND_THE_GALLERY = 150  # pixels of height, for the margins, the text, the message and the buttons


class RuleDialog(ButtonDialog):
    """Shows the rule's text above one of two pages, which are the gallery and the controls."""

    example_wanted = Signal(object)  # a Rule, which is then not passed to `choose`
    card_applied = Signal(object)  # a Rule from the gallery, just after it has been passed to `choose`

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        theme: Theme,
        rule: Rule,
        choose: Callable[[Rule], object],
        occupied: Rect | None = None,
        folders: Sequence[Path] = (),
        *,
        is_for_a_tab: bool = True,
    ) -> None:
        """Takes `occupied`, where the cells are, so that it can warn of a grid that would leave some out."""
        super().__init__(parent, translate("Rule", "Rule"))
        self._theme = theme
        self._choose = choose
        self._occupied = occupied
        self._rule = rule  # the last one that was well formed
        self._is_typed = True  # whether the text is to be shown in the controls, rather than being made by them
        self._accepts_once_read = False
        self._is_from_a_card = False
        self._reader = RuleReader(jobs, rule, folders)
        self._reader.waiting.connect(self._wait)
        self._reader.read.connect(self._show_rule)
        self._reader.refused.connect(self._show_refusal)
        self._reader.found_other_version.connect(lambda: self._show_rule(self._rule) if self.ok.isEnabled() else None)

        self.field = describe(RuleField(theme), translate("Rule", "The rule as text, or its name"))
        self.field.textChanged.connect(lambda: self._read(is_typed=True))
        self.field.returnPressed.connect(self._press_return)
        self.message = plain_label(wraps=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # MAP is one long word
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message.setMinimumHeight(MESSAGE_LINES * self.fontMetrics().lineSpacing() + 6)
        self.presets = QComboBox(placeholderText=translate("Rule", "Custom"), maxVisibleItems=16)
        describe(self.presets, translate("Rule", "Rules that have a name"))
        for preset in PRESETS:
            self.presets.addItem(preset.name, preset.rule)
        self.presets.currentIndexChanged.connect(self._use_preset)
        self.preview = RulePreview(jobs, theme)
        describe(self.preview, translate("Rule", "Random cells under this rule. Click them to start again."))
        self.neighbourhood = NeighbourhoodPicture(jobs, theme)

        self.gallery = Gallery(jobs, theme, rule if is_for_a_tab else None)
        self.gallery.picked.connect(self._use_card)
        self.gallery.applied.connect(self._apply_card)
        self.gallery.typed.connect(self._type)
        self.field.installEventFilter(self)
        self.page_button = text_button("", "", lambda: self._show_page(controls=self.controls.isHidden()))
        self.page_button.setAutoDefault(False)

        self.controls = QWidget()
        rule_form, grid_form = _form(), _form()
        rule_form.addRow(translate("Rule", "Name"), self.presets)
        self.transition = TransitionControls(rule_form, theme)
        self.grid = GridControls(grid_form)
        self.transition.edited.connect(lambda: self._spell(str(self.transition.design)))
        self.grid.edited.connect(lambda: self._spell(self.field.text().partition(":")[0]))
        self._lay_out(rule_form, grid_form)
        self._add_buttons(is_for_a_tab)
        self.field.setText(str(rule))
        self._show_page(controls=False)

    def _lay_out(self, rule_form: QFormLayout, grid_form: QFormLayout) -> None:
        pictures = row(self.preview, self.neighbourhood, margin=0)
        table = QGridLayout(self.controls)
        table.setContentsMargins(0, 0, 0, 0)
        table.setHorizontalSpacing(18)
        table.setVerticalSpacing(6)
        table.addLayout(rule_form, 0, 0)
        table.addLayout(column(pictures, grid_form, margin=0, spacing=6, grows=grid_form), 0, 1)
        table.addWidget(self.transition.counts.letters, 1, 0, 1, 2)
        table.setColumnStretch(0, 6)
        table.setColumnStretch(1, 5)
        self.controls.setFixedWidth(PAGE_WIDTH)
        for control in (*self.controls.findChildren(QComboBox), *self.controls.findChildren(QSpinBox)):
            control.setMinimumWidth(NARROWEST_CONTROL)  # or a long name or number would squeeze the other column
        room = room_for(self).height() - AROUND_THE_GALLERY
        self.gallery.setFixedSize(PAGE_WIDTH, min(TALLEST_GALLERY, room))
        heading = row(self.field, self.page_button, grows=self.field, margin=0, spacing=8)
        self.setLayout(layout := column(heading, self.message, self.gallery, self.controls, self.buttons, spacing=6))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _add_buttons(self, is_for_a_tab: bool) -> None:
        tip = translate(
            "Rule", "Replace this tab's pattern with a start that suits the rule, and play. Undo brings it back."
        )
        self.example = text_button(translate("Rule", "Play an example"), tip, self._play_example)
        tip = translate("Rule", "Use the rule as its file defines it, instead of this tab's own version")
        self.use_file = text_button(translate("Rule", "Use the file's table"), tip, self._use_file)
        for button in (self.example, self.use_file):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        self.example.setVisible(is_for_a_tab)
        self.ok.setDefault(True)

    def accept(self) -> None:
        if self.ok.isEnabled():
            self._choose(self._rule)
            if self._is_from_a_card:
                self.card_applied.emit(self._rule)
            super().accept()

    def done(self, result: int) -> None:
        self._reader.cancel()
        self.neighbourhood.cancel()
        super().done(result)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Lets the Down key go from the text into the gallery."""
        is_down = isinstance(event, QKeyEvent) and (event.type(), event.key()) == (
            QEvent.Type.KeyPress,
            Qt.Key.Key_Down,
        )
        if is_down and watched is self.field and self.gallery.isVisible():
            self.gallery.enter()
            return True
        return super().eventFilter(watched, event)

    def _show_page(self, *, controls: bool) -> None:
        hidden, shown = (self.gallery, self.controls) if controls else (self.controls, self.gallery)
        hidden.hide()
        shown.show()
        if controls:
            title, tip = translate("Rule", "Back to the gallery"), translate("Rule", "Choose among well-known rules")
        else:
            title = translate("Rule", "Customise")
            tip = translate("Rule", "Make a rule of your own, find more named rules, or give the grid edges")
        self.page_button.setText(title)
        self.page_button.setToolTip(tip)
        self.field.selectAll()
        self.field.setFocus()
        if self.ok.isEnabled():
            self._remark_on(self._rule)

    def _use_card(self, card: Card) -> None:
        self.field.setText(f"{card.spelling}{self.grid.topology}")
        self._is_from_a_card = True

    def _apply_card(self, card: Card) -> None:
        self._use_card(card)
        self._accepts_once_read = True
        self.accept()

    def _type(self, text: str) -> None:
        self.field.setFocus()
        self.field.setText(text)

    def _play_example(self) -> None:
        self.example_wanted.emit(self._rule)
        super().accept()

    def _allow_choosing(self, is_allowed: bool) -> None:
        self.ok.setEnabled(is_allowed)
        self.example.setEnabled(is_allowed)

    def _spell(self, transition: str) -> None:
        """Writes a control's change into the text, so that there is one place where a rule is judged."""
        with QSignalBlocker(self.field):
            self.field.setText(f"{transition}{self.grid.topology}")
        self._read(is_typed=False)

    def _use_preset(self) -> None:
        self.field.setText(f"{self.presets.currentData()}{self.grid.topology}")

    def _use_file(self) -> None:
        self._reader.use_other_version()
        self._read(is_typed=True)

    def _read(self, is_typed: bool) -> None:
        self._is_typed, self._accepts_once_read, self._is_from_a_card = is_typed, False, False
        self._reader.start(self.field.text())

    def _wait(self) -> None:
        self._allow_choosing(False)
        self.field.point_at(None)
        self._say(translate("Rule", "Reading the rule's file…"), self._theme.colours.muted)

    def _show_rule(self, rule: Rule) -> None:
        self._rule = rule
        self._allow_choosing(True)
        self.field.point_at(None)
        with QSignalBlocker(self.presets):
            self.presets.setCurrentIndex(self.presets.findText(name_of(rule) or ""))
        if self._is_typed:
            self.transition.show_transition(rule.transition)
            self.grid.show_grid(rule.topology)
        self.gallery.show_rule(rule)
        self.preview.show_rule(rule)
        self.neighbourhood.show_transition(rule.transition)
        self._remark_on(rule)
        if self._accepts_once_read:
            self.accept()

    def _remark_on(self, rule: Rule) -> None:
        colours, other = self._theme.colours, self._reader.other_version
        other = other if str(other) == str(rule.transition) else None
        if self._occupied and rule.topology.clip(self._occupied) != self._occupied:
            text = translate("Rule", "The cells outside this grid will be removed. Undo brings them back.")
            self._say(text, colours.warning)
        elif other:
            self._say(difference_text(other), colours.warning)
        elif str(rule) != self.field.text():
            self._say(translate("Rule", "This is {rule}.").format(rule=rule), colours.muted)
        elif folder := rule.transition.folder:
            self._say(translate("Rule", "From a rule file in {folder}.").format(folder=folder), colours.muted)
        elif rule.rule_file:
            self._say(translate("Rule", "From a rule file that the pattern carries."), colours.muted)
        elif rule.has_b0:
            text = translate("Rule", "Empty space comes alive here, so cells are shown by how they differ from it.")
            self._say(text, colours.muted)
        elif self.controls.isHidden():
            text = translate(
                "Rule", "A rule says which cells live and die. Choose one below, or type one such as B36/S23."
            )
            self._say(text, colours.muted)
        else:
            text = translate(
                "Rule", "B3/S23 means that a cell is born with 3 live neighbours, and survives with 2 or 3."
            )
            self._say(text, colours.muted)
        self.use_file.setVisible(other is not None)

    def _show_refusal(self, refusal: PatternError) -> None:
        self._allow_choosing(False)
        self.gallery.show_rule(None)
        if isinstance(refusal, RuleSyntaxError):
            text = translate("Rule", "Character {number}: {reason}.")
            self.field.point_at(refusal.position)
            self._say(
                text.format(number=refusal.position + 1, reason=translated(refusal.reason)), self._theme.colours.danger
            )
        else:
            self.field.point_at(None)
            self._say(as_sentence(refusal), self._theme.colours.danger)

    def _say(self, text: str, colour: str) -> None:
        self.use_file.hide()
        self.message.setText(text)
        self.message.setStyleSheet(f"QLabel {{ color: {colour}; }}")
        self.field.setAccessibleDescription(text)

    def _press_return(self) -> None:
        self._accepts_once_read = True
        if self.field.wrong_position is not None:
            self.field.setSelection(self.field.wrong_position, 1)


def _form() -> QFormLayout:
    form = QFormLayout(horizontalSpacing=10, verticalSpacing=6)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form
