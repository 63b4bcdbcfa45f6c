"""Holds the collision browser's page: a list of outcomes, and what the ship is aimed at."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPushButton

from app.features.building.subject import Collisions
from app.outcomes.page import OutcomesPage
from app.runtime.jobs import Jobs
from app.text import translate
from app.widgets.controls import choice
from app.widgets.theme import Theme

if TYPE_CHECKING:
    from engine.building.collisions import Collision  # noqa: F401  the base class names it


class Against(Enum):
    EVERYTHING = auto()
    IN_SIGHT = auto()
    SELECTION = auto()


class CollisionsPage(OutcomesPage["Collision"]):
    search_wanted = Signal()

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__(Collisions(), jobs, theme)
        self.against = choice(
            translate("Collisions", "What the ship is aimed at"),
            translate("Collisions", "Against everything"),
            translate("Collisions", "Against the cells in sight"),
            translate("Collisions", "Against the selection"),
        )
        self.all_directions = QCheckBox(translate("Collisions", "From all directions"))
        self.all_directions.setToolTip(
            translate("Collisions", "Also try the ship turned and flipped, from the other sides")
        )
        self.place_button = QPushButton(translate("Collisions", "Place"))
        self.place_button.setToolTip(translate("Collisions", "Place the ship where it is  (Enter)"))
        self.against.activated.connect(self.search_wanted)
        self.all_directions.clicked.connect(self.search_wanted)
        self.place_button.clicked.connect(self.confirmed)
        self.lay_out(self.against, self.all_directions, button=self.place_button)

    @property
    def target(self) -> Against:
        return list(Against)[self.against.currentIndex()]

    def show_target(self, target: Against) -> None:
        self.against.setCurrentIndex(list(Against).index(target))

    def reset_filters(self) -> None:
        """Goes back to listing every outcome, against everything."""
        super().reset_filters()
        self.show_target(Against.EVERYTHING)
