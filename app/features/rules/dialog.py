"""Asks for a rule: by name, with boxes and grid controls, or as text. All of them stay in step."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QGridLayout, QSizePolicy, QWidget

from app.features.rules.cell_pictures import NeighbourhoodPicture
from app.features.rules.field import RuleField
from app.features.rules.grid_controls import GridControls
from app.features.rules.preview import RulePreview
from app.features.rules.reading import RuleReader
from app.features.rules.rule_files import difference_text
from app.features.rules.transition_controls import TransitionControls
from app.model import wording
from app.model.refusals import translated
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe
from app.widgets.form_dialog import ButtonDialog
from app.widgets.theme import Theme
from engine.errors import PatternError
from engine.geometry import Rect
from engine.rules import PRESETS, Rule, RuleSyntaxError, name_of

MESSAGE_LINES = 2
FORM_WIDTH = 440


class RuleDialog(ButtonDialog):
    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        theme: Theme,
        rule: Rule,
        choose: Callable[[Rule], object],
        occupied: Rect | None = None,
        folders: Sequence[Path] = (),
    ) -> None:
        """Takes `occupied`, where the cells are, so that it can warn of a grid that would leave some out."""
        super().__init__(parent, translate("Rule", "Rule"))
        self._theme = theme
        self._choose = choose
        self._occupied = occupied
        self._rule = rule  # the last one that was well formed
        self._is_typed = True  # whether the text is to be shown in the controls, rather than being made by them
        self._accepts_once_read = False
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
        describe(self.preview, translate("Rule", "A random soup under this rule. Click it for another."))
        self.neighbourhood = NeighbourhoodPicture(jobs, theme)

        form = QFormLayout()
        form.addRow(translate("Rule", "Name"), self.presets)
        self._lay_out(form)
        self.transition = TransitionControls(form, theme)
        self.grid = GridControls(form)
        self._table.addWidget(self.transition.counts.letters, 4, 0, 1, 2)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.use_file = self.buttons.addButton(translate("Rule", "Use the file's table"), role)
        self.use_file.clicked.connect(self._use_file)
        self._table.addWidget(self.buttons, 5, 0, 1, 2)  # last, so that Tab reaches them after the controls
        self.transition.edited.connect(lambda: self._spell(str(self.transition.design)))
        self.grid.edited.connect(lambda: self._spell(self.field.text().partition(":")[0]))
        self.field.setText(str(rule))
        self.field.selectAll()
        self.field.setFocus()

    def _lay_out(self, form: QFormLayout) -> None:
        self._table = QGridLayout(self)
        self._table.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        self._table.setHorizontalSpacing(18)
        self._table.setVerticalSpacing(10)
        self._table.addWidget(self.field, 0, 0, 1, 2)
        self._table.addWidget(self.message, 1, 0, 1, 2)
        self._table.addLayout(form, 2, 0, 2, 1)
        self._table.addWidget(self.preview, 2, 1, Qt.AlignmentFlag.AlignTop)
        self._table.addWidget(self.neighbourhood, 3, 1, Qt.AlignmentFlag.AlignTop)
        self._table.setColumnMinimumWidth(0, FORM_WIDTH)
        self._table.setColumnStretch(0, 1)
        form.setHorizontalSpacing(12)
        form.setVerticalSpacing(8)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def accept(self) -> None:
        if self.ok.isEnabled():
            self._choose(self._rule)
            super().accept()

    def done(self, result: int) -> None:
        self._reader.cancel()
        self.neighbourhood.cancel()
        super().done(result)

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
        self._is_typed, self._accepts_once_read = is_typed, False
        self._reader.start(self.field.text())

    def _wait(self) -> None:
        self.ok.setEnabled(False)
        self.field.point_at(None)
        self._say(translate("Rule", "Reading the rule's file…"), self._theme.colours.muted)

    def _show_rule(self, rule: Rule) -> None:
        self._rule = rule
        self.ok.setEnabled(True)
        self.field.point_at(None)
        with QSignalBlocker(self.presets):
            self.presets.setCurrentIndex(self.presets.findText(name_of(rule) or ""))
        if self._is_typed:
            self.transition.show_transition(rule.transition)
            self.grid.show_grid(rule.topology)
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
        else:
            text = translate("Rule", "Type a rule such as B36/S23, or a name such as HighLife, or use the controls.")
            self._say(text, colours.muted)
        self.use_file.setVisible(other is not None)

    def _show_refusal(self, refusal: PatternError) -> None:
        self.ok.setEnabled(False)
        if isinstance(refusal, RuleSyntaxError):
            text = translate("Rule", "Character {number}: {reason}.")
            self.field.point_at(refusal.position)
            self._say(
                text.format(number=refusal.position + 1, reason=translated(refusal.reason)), self._theme.colours.danger
            )
        else:
            self.field.point_at(None)
            self._say(f"{wording.capitalised(translated(refusal))}.", self._theme.colours.danger)

    def _say(self, text: str, colour: str) -> None:
        self.use_file.hide()
        self.message.setText(text)
        self.message.setStyleSheet(f"QLabel {{ color: {colour}; }}")
        self.field.setAccessibleDescription(text)

    def _press_return(self) -> None:
        self._accepts_once_read = True
        if self.field.wrong_position is not None:
            self.field.setSelection(self.field.wrong_position, 1)
