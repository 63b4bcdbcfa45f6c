"""Asks what to search."""

import argparse
from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from app.model import numbers, refusals
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.form_dialog import FormDialog
from engine.errors import PatternError
from engine.rules import LIFE, Rule, Topology, parse_rule
from engine.soup_search.recipe import LONGEST_SEED, MOST_SOUPS, SoupRecipe, check_soup_count, refusal
from engine.soups.symmetries import GUTTERS, HEXAGONAL, SQUARE, STRIPS

INFLATED = "iC1", "iiC1", "iiiC1"


def searchable_kin_of(rule: Rule) -> Rule:
    """Returns the rule that the live cells follow on the open plane, if it can be searched, or else Life."""
    kin = Rule(rule.transition.two_state_base or rule.transition, Topology())
    return LIFE if refusal(kin) else kin


class SearchDialog(FormDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, rule: Rule, start: Callable[[SoupRecipe, int], object]) -> None:
        super().__init__(parent, translate("Search", "Search soups"))
        self._jobs, self._start, self._sources = jobs, start, rule.sources
        self._checking = JobSlot(jobs)
        self.soups = self.add_field(translate("Search", "Number of soups"), QLineEdit())
        self.soups.setPlaceholderText(translate("Search", "until you pause it"))
        self.soups.setToolTip(translate("Search", "How many soups, such as 50000 or 10^9"))
        self.soups.setMinimumWidth(240)
        self.rule = self.add_field(translate("Search", "Rule"), QLineEdit(str(rule)))
        self.rule.setToolTip(translate("Search", "A rule in which empty space stays empty, such as B3/S23"))
        self.symmetry = self.add_field(translate("Search", "Symmetry"), QComboBox())
        for group in (SQUARE, INFLATED, STRIPS, GUTTERS, HEXAGONAL):
            if self.symmetry.count():
                self.symmetry.insertSeparator(self.symmetry.count())
            self.symmetry.addItems(group)
        self.symmetry.setToolTip(
            translate(
                "Search",
                "C1 has no symmetry. C2 and C4 look the same when turned, and D2, D4 and D8 when mirrored. Each i "
                "doubles the size, which suits Larger than Life. The last six are for hexagonal rules.",
            )
        )
        self.seed = self.add_field(translate("Search", "Seed"), QLineEdit(maxLength=LONGEST_SEED))
        self.seed.setPlaceholderText(translate("Search", "a random one"))
        self.seed.setToolTip(
            translate("Search", "Any word. The same seed gives the same soups, here and on the Catagolue website")
        )
        self.ok.setText(translate("Search", "Search"))
        self.say(
            translate(
                "Search",
                "A soup is a small square of random cells. The search runs many of them in the background, "
                "and counts the objects that they leave. Nothing is uploaded.",
            )
        )

    def fill_in(self, recipe: SoupRecipe) -> None:
        if self.symmetry.findText(recipe.symmetry) < 0:  # only a saved search has it
            self.symmetry.addItem(recipe.symmetry)
        self.symmetry.setCurrentText(recipe.symmetry)
        self.seed.setText(recipe.seed)

    def accept(self) -> None:
        """Checks the fields and starts the search. A job reads the rule, which may be in a file."""
        try:
            wanted = numbers.positive_count(self.soups.text()) if self.soups.text().strip() else MOST_SOUPS
            check_soup_count(wanted)
        except (argparse.ArgumentTypeError, PatternError):
            self.say(translate("Search", "Type a number of soups from 1 to 10^18, or leave it empty."), is_error=True)
            return
        rule, symmetry, seed = self.rule.text().strip(), self.symmetry.currentText(), self.seed.text().strip() or None
        self._checking.start(
            None,
            lambda _: SoupRecipe.checked(parse_rule(rule, self._sources), symmetry, seed),
            lambda recipe: self._begin(recipe, wanted),
            self._refuse,
            needs="editing",
        )

    def done(self, result: int) -> None:
        self._checking.cancel()
        super().done(result)

    def _begin(self, recipe: SoupRecipe, wanted: int) -> None:
        super().accept()
        self._start(recipe, wanted)

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, PatternError | OSError | MemoryError):
            self.say(refusals.as_sentence(error), is_error=True)
        else:
            self._jobs.failed.emit(error)
