"""Holds the collision browser's page: filters, the outcomes, and the ways to the chosen one."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelectionModel, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QSizePolicy, QWidget

from app.features.building import phrases
from app.features.building.outcome_list import OutcomeList, Outcomes, Ways
from app.features.building.replays import Replays
from app.text import grouped, translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe, icon_button
from app.widgets.layouts import column, row
from app.widgets.rows import lay_out_around
from app.widgets.search_field import SearchField
from app.widgets.theme import Theme
from engine.building.products import Aftermath

if TYPE_CHECKING:
    from engine.building.collisions import Collision


class Against(Enum):
    EVERYTHING = auto()
    IN_SIGHT = auto()
    SELECTION = auto()


class CollisionsPage(QWidget):
    search_wanted = Signal()
    chose = Signal(object)  # a Collision
    place_wanted = Signal()

    def __init__(self, replays: Replays, theme: Theme) -> None:
        super().__init__()
        self.outcomes = Outcomes()
        self.list = OutcomeList(self.outcomes, replays, theme)
        self.filter = SearchField(translate("Collisions", "Filter: block, eater"), self.list)
        self.filter.setToolTip(
            translate(
                "Collisions",
                "List only collisions that leave these objects, such as: block, glider, xs4_33",
            )
        )
        self.kind = _choice(
            translate("Collisions", "Which outcomes to list"),
            translate("Collisions", "All outcomes"),
            translate("Collisions", "Nothing left"),
            translate("Collisions", "The target survives"),
        )
        self.against = _choice(
            translate("Collisions", "What the ship is aimed at"),
            translate("Collisions", "Against everything"),
            translate("Collisions", "Against the cells in sight"),
            translate("Collisions", "Against the selection"),
        )
        self.all_directions = QCheckBox(translate("Collisions", "From all directions"))
        self.all_directions.setToolTip(
            translate("Collisions", "Also try the ship turned and flipped, from the other sides")
        )
        self.status, self.way = plain_label(quiet=True, wraps=True), plain_label()
        self.earlier = icon_button(
            translate("Collisions", "Previous way to get this outcome  (Left)"), partial(self._step, -1)
        )
        self.later = icon_button(
            translate("Collisions", "Next way to get this outcome  (Right)"), partial(self._step, 1)
        )
        self.place_button = QPushButton(translate("Collisions", "Place"))
        self.place_button.setToolTip(translate("Collisions", "Place the ship where it is  (Enter)"))
        self._replays, self._theme, self._note = replays, theme, ""
        self._lay_out()
        self._connect()
        self._draw_icons()
        self._describe()

    @property
    def chosen(self) -> Ways | None:
        rows = self.list.selectionModel().selectedRows()
        return self.outcomes.rows[rows[0].row()] if rows else None

    @property
    def target(self) -> Against:
        return list(Against)[self.against.currentIndex()]

    def show_target(self, target: Against) -> None:
        self.against.setCurrentIndex(list(Against).index(target))

    def clear(self, note: str) -> None:
        self.outcomes.clear()
        self._replays.clear()
        self.say(note)

    def reset_filters(self) -> None:
        """Goes back to listing every outcome, against everything."""
        self.filter.clear()
        self.kind.setCurrentIndex(0)
        self.show_target(Against.EVERYTHING)

    def add(self, collisions: list[Collision]) -> None:
        self.outcomes.add(collisions)
        self.list.viewport().update()
        self._describe()

    def say(self, note: str) -> None:
        self._note = note
        self._describe()

    def showEvent(self, event: QShowEvent) -> None:
        self._describe()

    def hideEvent(self, event: QHideEvent) -> None:
        self._replays.play(False)

    def _draw_icons(self) -> None:
        self.earlier.setIcon(self._theme.icon("chevron_left"))
        self.later.setIcon(self._theme.icon("chevron_right"))

    def _lay_out(self) -> None:
        above = column(self.against, self.all_directions, self.filter, self.kind, self.status)
        below = column(row(self.way, self.earlier, self.later, grows=self.way), self.place_button)
        for button in (self.earlier, self.later):
            button.setAutoRaise(True)
        for label in (self.way, self.status):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        lay_out_around(self, above, self.list, below)

    def _connect(self) -> None:
        self.filter.textChanged.connect(self._apply_filters)
        self.kind.currentIndexChanged.connect(self._apply_filters)
        self.against.activated.connect(self.search_wanted)
        self.all_directions.clicked.connect(self.search_wanted)
        self.list.selectionModel().selectionChanged.connect(lambda: self._step(0))
        self.list.stepped.connect(self._step)
        for signal in (self.list.entered_key, self.filter.returnPressed):
            signal.connect(self._enter)
        for signal in (self.list.doubleClicked, self.place_button.clicked):
            signal.connect(self.place_wanted)
        self._theme.changed.connect(self._draw_icons)

    def _enter(self) -> None:
        """Chooses the first outcome, or places the ship if one is chosen already."""
        if self.chosen:
            self.place_wanted.emit()
        elif self.outcomes.rows:
            self.list.selectionModel().setCurrentIndex(self.outcomes.index(0), QItemSelectionModel.SelectionFlag.Select)

    def _step(self, step: int) -> None:
        if ways := self.chosen:
            ways.number = (ways.number + step) % len(ways.collisions)
            self.chose.emit(ways.current)
            self.list.viewport().update()
        self._describe()

    def _apply_filters(self) -> None:
        query, kind = self.filter.text(), self.kind.currentIndex()

        def is_wanted(aftermath: Aftermath) -> bool:
            return (True, aftermath.leaves_nothing, aftermath.target_survives)[kind] and aftermath.matches(query)

        self.outcomes.show_only(is_wanted)
        self._describe()

    def _describe(self) -> None:
        everything, rows, ways = self.outcomes.all.values(), self.outcomes.rows, self.chosen
        found, listed = (grouped(sum(len(each.collisions) for each in some)) for some in (everything, rows))
        if len(rows) == len(everything):
            counts = translate("Collisions", "Collisions: {found}. Outcomes: {outcomes}.")
        else:
            counts = translate("Collisions", "Collisions: {listed} of {found}. Outcomes: {outcomes}.")
        counts = counts.format(found=found, listed=listed, outcomes=grouped(len(rows))) if everything else ""
        self.status.setText(f"{counts} {self._note}".strip())
        self.way.setText(phrases.way(ways.current, ways.number + 1, len(ways.collisions)) if ways else "\n")
        for button in (self.earlier, self.later):
            button.setEnabled(ways is not None and len(ways.collisions) > 1)
        self.place_button.setEnabled(ways is not None)
        self._replays.play(bool(rows) and self.isVisible())


def _choice(name: str, *titles: str) -> QComboBox:
    box = describe(QComboBox(), name)
    box.addItems(titles)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return box
