"""Holds what the pages of outcomes share: filters, the list, and the ways to the chosen outcome."""

from __future__ import annotations

from functools import partial
from typing import Generic

from PySide6.QtCore import QItemSelectionModel, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.outcomes.outcome_list import OutcomeList, Outcomes
from app.outcomes.replays import Replays
from app.outcomes.subject import Subject, Way, Ways
from app.runtime.jobs import Jobs
from app.text import grouped, translate
from app.widgets.bar import plain_label
from app.widgets.controls import choice, icon_button
from app.widgets.layouts import Part, column, row
from app.widgets.rows import lay_out_around
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme


class OutcomesPage(QWidget, Generic[Way]):
    """A subclass makes its own controls, and then calls `lay_out`."""

    chose = Signal(object)  # a Way
    confirmed = Signal()  # the chosen way, by Enter or a double click
    shown_or_hidden = Signal()

    def __init__(self, subject: Subject[Way], jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self.outcomes, self.replays = Outcomes(subject), Replays(jobs, subject)
        self.list = OutcomeList(self.outcomes, self.replays, theme)
        self.filter = SearchField(translate("Collisions", "Filter: block, eater"), self.list)
        self.filter.setToolTip(
            translate("Collisions", "List only outcomes that have these objects, such as: block, glider, xs4_33")
        )
        self._kinds = {translate("Collisions", "All outcomes"): lambda _: True, **subject.kinds()}
        self.kind = choice(translate("Collisions", "Which outcomes to list"), *self._kinds)
        self.status, self.way = plain_label(quiet=True, wraps=True), plain_label()
        self.earlier = icon_button(
            translate("Collisions", "Previous way to get this outcome  (Left)"), partial(self._step, -1)
        )
        self.later = icon_button(
            translate("Collisions", "Next way to get this outcome  (Right)"), partial(self._step, 1)
        )
        self._subject, self._theme, self._note = subject, theme, ""
        self._connect()
        self._draw_icons()

    def lay_out(self, *controls: Part, button: QWidget) -> None:
        """Puts the controls above the filters. The button comes last, and is enabled while a way is chosen."""
        self._button = button
        above = column(*controls, self.filter, self.kind, self.status)
        below = column(row(self.way, self.earlier, self.later, grows=self.way), button)
        for arrow in (self.earlier, self.later):
            arrow.setAutoRaise(True)
        for label in (self.way, self.status):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        lay_out_around(self, above, self.list, below)
        self._describe()

    @property
    def chosen(self) -> Ways[Way] | None:
        rows = self.list.selectionModel().selectedRows()
        return self.outcomes.rows[rows[0].row()] if rows else None

    def clear(self, note: str) -> None:
        self.outcomes.clear()
        self.replays.clear()
        self.say(note)

    def reset_filters(self) -> None:
        self.filter.clear()
        self.kind.setCurrentIndex(0)

    def add(self, reactions: list[Way]) -> None:
        self.outcomes.add(reactions)
        self.list.viewport().update()
        self._describe()

    def say(self, note: str) -> None:
        self._note = note
        self._describe()

    def showEvent(self, event: QShowEvent) -> None:
        self._describe()
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.replays.play(False)
        self.shown_or_hidden.emit()

    def _draw_icons(self) -> None:
        self.earlier.setIcon(self._theme.icon("chevron_left"))
        self.later.setIcon(self._theme.icon("chevron_right"))

    def _connect(self) -> None:
        self.filter.textChanged.connect(self._apply_filters)
        self.kind.currentIndexChanged.connect(self._apply_filters)
        self.list.selectionModel().selectionChanged.connect(lambda: self._step(0))
        self.list.stepped.connect(self._step)
        for signal in (self.list.entered_key, self.filter.returnPressed):
            signal.connect(self._enter)
        self.list.doubleClicked.connect(self.confirmed)
        self._theme.changed.connect(self._draw_icons)

    def _enter(self) -> None:
        """Chooses the first outcome, or confirms the one that is chosen already."""
        if self.chosen:
            self.confirmed.emit()
        elif self.outcomes.rows:
            self.list.selectionModel().setCurrentIndex(self.outcomes.index(0), QItemSelectionModel.SelectionFlag.Select)

    def _step(self, step: int) -> None:
        if ways := self.chosen:
            ways.number = (ways.number + step) % len(ways.members)
            self.chose.emit(ways.current)
            self.list.viewport().update()
        self._describe()

    def _apply_filters(self) -> None:
        query, is_of_kind = self.filter.text(), self._kinds[self.kind.currentText()]
        self.outcomes.show_only(lambda aftermath: is_of_kind(aftermath) and aftermath.matches(query))
        self._describe()

    def _describe(self) -> None:
        everything, rows, ways = self.outcomes.all.values(), self.outcomes.rows, self.chosen
        found, listed = (grouped(sum(len(each.members) for each in some)) for some in (everything, rows))
        counts = self._subject.counts(is_filtered=len(rows) < len(everything))
        counts = counts.format(found=found, listed=listed, outcomes=grouped(len(rows))) if everything else ""
        self.status.setText(f"{counts} {self._note}".strip())
        self.way.setText(self._subject.way(ways) if ways else "\n")
        for arrow in (self.earlier, self.later):
            arrow.setEnabled(ways is not None and len(ways.members) > 1)
        self._button.setEnabled(ways is not None)
        self.replays.play(bool(rows) and self.isVisible())
