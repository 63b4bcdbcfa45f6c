"""Asks for a random fill's density, seed and symmetry."""

import random
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QSpinBox, QWidget

from app.model.mirroring import Mirroring
from app.text import translate
from app.widgets.form_dialog import FormDialog
from engine.lattice import Lattice
from engine.soups.random_fill import SEEDS, Soup


class FillSettings(NamedTuple):
    seed: int
    percent: int = Soup.percent
    mirroring: Mirroring = Mirroring.NONE

    def soup(self, lattice: Lattice) -> Soup:
        return Soup(self.seed, self.percent, self.mirroring.symmetries(lattice))


class RandomFillDialog(FormDialog):
    def __init__(
        self, parent: QWidget, settings: FillSettings, lattice: Lattice, fill: Callable[[FillSettings], object]
    ) -> None:
        super().__init__(parent, translate("Soup", "Random fill"))
        percent = QSpinBox(minimum=1, maximum=100, value=settings.percent, suffix="%")
        self.percent = self.add_field(translate("Soup", "Live cells"), percent)
        self.seed = self.add_field(translate("Soup", "Seed"), QSpinBox(maximum=2**31 - 1, value=settings.seed))
        self.symmetry = self.add_field(translate("Soup", "Symmetry"), QComboBox())
        for each in Mirroring:
            self.symmetry.addItem(each.title(lattice), each)
        self.symmetry.setCurrentIndex(self.symmetry.findData(settings.mirroring))
        another = self.buttons.addButton(translate("Soup", "Another seed"), QDialogButtonBox.ButtonRole.ResetRole)
        another.clicked.connect(lambda: self.seed.setValue(random.randrange(SEEDS)))
        self.say(translate("Soup", "The same seed always gives the same cells."))
        self.percent.selectAll()
        self.accepted.connect(
            lambda: fill(FillSettings(self.seed.value(), self.percent.value(), self.symmetry.currentData()))
        )
