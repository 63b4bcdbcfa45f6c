"""Asks which catalysts to try, and within which limits."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from app.canvas.thumbnails import cells_pixmap
from app.features.finders.catalysts.own_set import READY_NAMES, all_catalysts, ticked_names
from app.model import wording
from app.shell.settings import Settings
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import describe, number_field, text_button
from app.widgets.form_dialog import ButtonDialog
from app.widgets.layouts import column, form_layout, row
from app.widgets.theme import Theme
from engine.finders.catalysts.problem import MOST_GENERATIONS, Limits
from engine.rules import LIFE

SIDE = 32  # logical pixels
NAME = Qt.ItemDataRole.UserRole


class Options(NamedTuple):
    limits: Limits = Limits()
    counts_still_lifes: bool = True  # those of the scene, as catalysts


class CatalystsDialog(ButtonDialog):
    def __init__(
        self, parent: QWidget, settings: Settings, theme: Theme, options: Options, then: Callable[[Options], object]
    ) -> None:
        super().__init__(parent, translate("Finders", "Options for catalysts"))
        self._settings, self._then = settings, then
        self.list = describe(QListWidget(), translate("Finders", "Catalysts to try"))
        self.list.setIconSize(QSize(SIDE, SIDE))
        for name, cells in all_catalysts(settings.now).items():
            picture = cells_pixmap(cells, LIFE, theme, SIDE, self.devicePixelRatioF())
            item = QListWidgetItem(picture, wording.pattern_name(name), self.list)
            item.setData(NAME, name)
            item.setCheckState(Qt.CheckState.Checked if name in ticked_names(settings.now) else Qt.CheckState.Unchecked)
        title, tip = translate("Finders", "Remove"), translate("Finders", "Remove a catalyst that you added")
        self.remove_button = text_button(title, tip, lambda: self.list.takeItem(self.list.currentRow()))
        self.remove_button.setAutoDefault(False)
        self.remove_button.setEnabled(False)
        self.list.currentItemChanged.connect(
            lambda item: self.remove_button.setEnabled(item is not None and item.data(NAME) not in READY_NAMES)
        )
        self.limits = {
            limit: number_field(title, tip, 1, MOST_GENERATIONS, getattr(options.limits, limit))
            for limit, (title, tip) in _limits().items()
        }
        title = translate("Finders", "Still lifes nearby are catalysts")
        tip = translate("Finders", "Untick this if the reaction is meant to use one up")
        self.counts_still_lifes = describe(QCheckBox(title), title, tip)
        self.counts_still_lifes.setChecked(options.counts_still_lifes)
        self._lay_out()

    def accept(self) -> None:
        items = [self.list.item(number) for number in range(self.list.count())]
        names, own = [item.data(NAME) for item in items], self._settings.now.own_catalysts
        self._settings.change(
            catalysts=tuple(item.data(NAME) for item in items if item.checkState() == Qt.CheckState.Checked),
            own_catalysts={name: picture for name, picture in own.items() if name in names},
        )
        limits = Limits(**{limit: field.value() for limit, field in self.limits.items()})
        super().accept()
        self._then(Options(limits, self.counts_still_lifes.isChecked()))

    def _lay_out(self) -> None:
        numbers = QWidget()
        form = form_layout(numbers)
        form.setContentsMargins(10, 0, 0, 0)
        form.addRow(plain_label(translate("Finders", "Limits, in generations"), quiet=True))
        for field in self.limits.values():
            form.addRow(field.accessibleName(), field)
        form.addRow(self.counts_still_lifes)
        adding = translate("Finders", "To add your own, select it and choose Pattern > Finders > Add to the catalysts.")
        form.addRow(plain_label(adding, quiet=True, wraps=True))
        heading = plain_label(self.list.accessibleName(), quiet=True)
        catalysts = column(heading, self.list, self.remove_button, margin=0)
        self.setLayout(column(row(catalysts, numbers, margin=0), self.buttons))


def _limits() -> dict[str, tuple[str, str]]:
    return {
        "contact": (translate("Finders", "First hit by"), translate("Finders", "When the first catalyst must be hit")),
        "generations": (translate("Finders", "All back by"), translate("Finders", "When all must have recovered")),
        "recovery": (
            translate("Finders", "Longest recovery"),
            translate("Finders", "How long a catalyst may be disturbed at a stretch"),
        ),
        "quiet": (
            translate("Finders", "Then at rest for"),
            translate("Finders", "How long a catalyst must stay whole to count as recovered"),
        ),
    }
