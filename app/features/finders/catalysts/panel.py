"""Holds the controls of a search for catalysts, round its list of outcomes."""

from __future__ import annotations

from PySide6.QtCore import Signal

from app.features.finders.brush import MarkBrush
from app.features.finders.catalysts.subject import Catalyses, Catalysis
from app.features.finders.marks import Mark
from app.outcomes.page import OutcomesPage
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.controls import choice, text_button
from app.widgets.layouts import row
from app.widgets.theme import Theme


class CatalystPanel(OutcomesPage[Catalysis]):
    find_or_stop_wanted = Signal()
    options_wanted = Signal()
    one_more_wanted = Signal()

    def __init__(self, brush: MarkBrush, jobs: Jobs, theme: Theme) -> None:
        super().__init__(Catalyses(), jobs, theme)
        self.count = choice(
            translate("Finders", "How many catalysts to place at once"),
            translate("Finders", "1 catalyst"),
            *(translate("Finders", "{count} catalysts").format(count=count) for count in (2, 3, 4)),
        )
        tip = translate("Finders", "Search in the selection, or stop the search  (Esc)")
        self.find_button = text_button("", tip, self.find_or_stop_wanted.emit)
        title, tip = translate("Finders", "Forbid"), translate("Finders", "Paint cells that no catalyst may use")
        self.forbid_button = brush.button(Mark.EMPTY, title, tip)
        title, tip = translate("Finders", "Options…"), translate("Finders", "Choose the catalysts and the limits")
        self.options_button = text_button(title, tip, self.options_wanted.emit)
        title, tip = translate("Finders", "One more"), translate("Finders", "Keep the chosen catalysts, and add one")
        self.one_more_button = text_button(title, tip, self.one_more_wanted.emit)
        first = row(self.count, self.find_button, grows=self.count, margin=0)
        self.lay_out(first, row(self.forbid_button, self.options_button, margin=0), button=self.one_more_button)
