"""Asks for a random fill's density, seed and symmetry."""

import random
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from app.model.soup import SEEDS, Soup
from app.model.symmetry import Symmetry
from app.text import translate


class RandomFillDialog(QDialog):
    def __init__(self, parent: QWidget, soup: Soup, fill: Callable[[Soup], object]) -> None:
        super().__init__(parent)
        self._fill = fill
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("Soup", "Random fill"))
        self.percent = QSpinBox(minimum=1, maximum=100, value=soup.percent, suffix="%")
        self.seed = QSpinBox(minimum=0, maximum=2**31 - 1, value=soup.seed)
        self.symmetry = QComboBox()
        self.symmetry.addItems([each.title() for each in Symmetry])
        self.symmetry.setCurrentIndex(list(Symmetry).index(soup.symmetry))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        another = buttons.addButton(translate("Soup", "Another seed"), QDialogButtonBox.ButtonRole.ResetRole)
        another.clicked.connect(lambda: self.seed.setValue(random.randrange(SEEDS)))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(translate("Soup", "Density"), self.percent)
        form.addRow(translate("Soup", "Seed"), self.seed)
        form.addRow(translate("Soup", "Symmetry"), self.symmetry)
        form.addRow(buttons)
        self.percent.selectAll()

    def accept(self) -> None:
        self._fill(Soup(self.seed.value(), self.percent.value(), list(Symmetry)[self.symmetry.currentIndex()]))
        super().accept()
