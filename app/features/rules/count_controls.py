"""Holds the controls for births and survivals: a box for each count, and for each arrangement of one count."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from app.features.rules.count_box import ArrangementBox, CountBox
from app.features.rules.form import combo_box, row_of, select
from app.text import translate
from app.widgets.controls import describe
from app.widgets.layouts import row
from app.widgets.theme import Theme
from engine.rules import Neighbourhood, editing
from engine.rules.design import Design
from engine.rules.life_like import LifeLike

MOST_LETTERS = 13
_CHECK_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, None: Qt.CheckState.PartiallyChecked}


class CountControls(QObject):
    edited = Signal(object)  # the new births and survivals

    def __init__(self, form: QFormLayout, theme: Theme) -> None:
        super().__init__(form)
        self._theme = theme
        self._counts = Design().counts
        self.births = self._boxes(False, translate("Rule", "A dead cell with {count} live neighbours is born"))
        self.survivals = self._boxes(True, translate("Rule", "A live cell with {count} live neighbours survives"))
        self.neighbourhood = combo_box(
            translate("Rule", "Which cells are neighbours"),
            {
                Neighbourhood.MOORE: translate("Rule", "All eight (Moore)"),
                Neighbourhood.HEXAGONAL: translate("Rule", "Six (hexagonal)"),
                Neighbourhood.VON_NEUMANN: translate("Rule", "Four (von Neumann)"),
                Neighbourhood.TRIPOD: translate("Rule", "Three hexagons (tripod)"),
            },
        )
        self.neighbourhood.currentIndexChanged.connect(self._change_neighbourhood)
        self.rows = [row_of(*self.births), row_of(*self.survivals), self.neighbourhood]
        titles = translate("Rule", "Born with"), translate("Rule", "Survives with"), translate("Rule", "Neighbours")
        for title, field in zip(titles, self.rows, strict=True):
            form.addRow(title, field)
        self.letters = Letters(theme)
        self.letters.edited.connect(self.edited)

    def show_counts(self, counts: LifeLike, may_have_b0: bool) -> None:
        self._counts = counts
        for alive, boxes in ((False, self.births), (True, self.survivals)):
            for count, box in enumerate(boxes):
                box.setEnabled(count <= counts.neighbourhood.size)
                box.setCheckState(_CHECK_STATES[counts.outcome(count, alive)])
        self.births[0].setEnabled(may_have_b0)
        select(self.neighbourhood, counts.neighbourhood)
        self.letters.show_counts(counts)

    def _boxes(self, alive: bool, description: str) -> list[CountBox]:
        boxes = [CountBox(count, self._theme) for count in range(Neighbourhood.MOORE.size + 1)]
        for count, box in enumerate(boxes):
            describe(box, description.format(count=count))
            box.clicked.connect(partial(self._toggle, count, alive))
        return boxes

    def _toggle(self, count: int, alive: bool, _checked: bool = False) -> None:
        """Toggles a count. A half-ticked box, where only some arrangements count, becomes ticked."""
        self.letters.turn_to(count, alive)
        self.edited.emit(editing.with_outcome(self._counts, count, alive, not self._counts.outcome(count, alive)))

    def _change_neighbourhood(self) -> None:
        self.edited.emit(editing.with_neighbourhood(self._counts, self.neighbourhood.currentData()))


class Letters(QWidget):
    """Shows the arrangements of one count at a time: the one that was picked, or last clicked."""

    edited = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._counts = Design().counts
        self._chosen = (3, False)
        self._choices: list[tuple[int, bool]] = []
        self.count = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        describe(self.count, translate("Rule", "The count whose arrangements are shown"))
        self.count.currentIndexChanged.connect(lambda index: self.turn_to(*self._choices[index]))
        self.boxes = [ArrangementBox(theme) for _ in range(MOST_LETTERS)]
        line = row(self.count, grows=self.count, margin=0, spacing=3)
        line.addSpacing(6)
        self.setLayout(line)
        for place, box in enumerate(self.boxes):
            policy = box.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # or the dialog would change its width with each count
            box.setSizePolicy(policy)
            box.clicked.connect(partial(self._toggle, place))
            line.addWidget(box)

    def turn_to(self, count: int, alive: bool) -> None:
        if (count, alive) in self._choices:
            self._chosen = (count, alive)
            self.show_counts(self._counts)

    def turn_to_partial_count(self) -> None:
        if partial_counts := [choice for choice in self._choices if self._counts.outcome(*choice) is None]:
            self.turn_to(*(self._chosen if self._chosen in partial_counts else partial_counts[0]))

    def show_counts(self, counts: LifeLike) -> None:
        self._counts = counts
        self._list_choices()
        arrangements = editing.arrangements_of(counts, *self._chosen)
        for place, box in enumerate(self.boxes):
            box.setVisible(place < len(arrangements))
        for box, arrangement in zip(self.boxes, arrangements, strict=False):
            box.show_arrangement(arrangement.letter, arrangement.cells, counts.lattice)
            box.setCheckState(_CHECK_STATES[arrangement.lives])
            text = translate("Rule", "{count}{letter}: this arrangement of live neighbours, turned or flipped any way")
            describe(box, text.format(count=self.count.currentText(), letter=arrangement.letter))

    def _list_choices(self) -> None:
        titles = translate("Rule", "Born with {count}"), translate("Rule", "Survives with {count}")
        counts = [count for count in range(1, 8) if editing.arrangements_of(self._counts, count, alive=False)]
        choices = [(count, alive) for alive in (False, True) for count in counts]
        with QSignalBlocker(self.count):
            if choices != self._choices:
                self._choices = choices
                self.count.clear()
                self.count.addItems([titles[alive].format(count=count) for count, alive in choices])
            if choices and self._chosen not in choices:
                self._chosen = choices[0]
            self.count.setCurrentIndex(choices.index(self._chosen) if choices else -1)
        self.count.setVisible(bool(choices))

    def _toggle(self, place: int, _checked: bool = False) -> None:
        arrangement = editing.arrangements_of(self._counts, *self._chosen)[place]
        self.edited.emit(editing.with_entries(self._counts, arrangement.entries, not arrangement.lives))
