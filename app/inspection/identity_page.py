"""The inspector's page that says what a pattern, a selection or one object is."""

from __future__ import annotations

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from app.inspection import wording
from app.inspection.hovering import find_object
from app.inspection.thumbnails import sketch, thumbnail
from app.model.scene import Scene
from app.panels.bar import plain_label
from app.simulation.jobs import Job
from app.text import short, translate
from app.workbench import Workbench
from engine.analysis.catalogue import built_in
from engine.analysis.identity import Identity
from engine.geometry import Raster
from engine.rules import Rule

PICTURE_SIDE = 72


@dataclass(frozen=True)
class Answer:
    subject: str  # what was looked at, and when
    identity: Identity
    population: int
    picture: Raster | None
    rule: Rule
    description: str


def wrapped_label(text: str = "", *, quiet: bool = False) -> QLabel:
    label = plain_label(text, quiet=quiet)
    label.setWordWrap(True)
    return label


class IdentityPage(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.answer: Answer | None = None
        self._bench = bench
        self._job: Job | None = None
        self._picture, self._title, self.summary = QLabel(), wrapped_label(), wrapped_label()
        self._title.setStyleSheet("font-weight: 600")
        self._description, self._subject = wrapped_label(), wrapped_label(quiet=True)
        self._facts = QFormLayout()
        self._button = QPushButton(translate("Identify", "Identify"))
        self._button.setToolTip(translate("Identify", "Identify the selection, or the whole pattern"))
        self._button.clicked.connect(lambda: bench.actions.trigger("pattern.identify"))
        words = QVBoxLayout()
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self.summary)
        words.addStretch()
        heading = QHBoxLayout()
        heading.addWidget(self._picture)
        heading.addLayout(words, 1)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addLayout(heading)
        column.addWidget(self._description)
        column.addLayout(self._facts)
        column.addWidget(self._subject)
        column.addWidget(self._button, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch(1)
        bench.theme.changed.connect(self._fill)
        bench.documents.switched.connect(self._forget)
        self._fill()

    def identify(self, cell: tuple[int, int] | None = None, reach: int = 0) -> None:
        """The object at a cell, if one is given; otherwise the selection, or everything."""

        def work(scene: Scene, job: Job) -> Answer | None:
            from engine.analysis.identify import identify

            if cell is None:
                whole, part = translate("Identify", "The pattern"), translate("Identify", "The selection")
                state, subject, known = (
                    replace(scene.state, pattern=scene.selected),
                    part if scene.selection else whole,
                    None,
                )
            elif found := find_object(scene, cell, reach, job):
                state, subject = (
                    replace(scene.state, pattern=found.patch.to_pattern()),
                    translate("Identify", "One object"),
                )
                known = found.identity if found.identity.period else None
            else:
                return None
            identity = known or identify(state, job.interrupt, resources=self._bench.documents.worker.job_resources)
            entry = built_in().named(identity.name) if identity.name else None
            when = translate("Identify", "{subject}, at generation {generation}.")
            return Answer(
                when.format(subject=subject, generation=short(state.generation)),
                identity,
                state.pattern.population,
                sketch(state.pattern, 2 * PICTURE_SIDE),
                state.rule,
                f"{entry.description} {entry.discovery}".strip() if entry else "",
            )

        if self._job:
            self._job.cancel()
        self._job = self._bench.examine(translate("Identify", "Identifying…"), work, self._show)

    def _show(self, answer: Answer | None) -> None:
        if answer is None:
            self._bench.notices.show(translate("Identify", "There is no object under the pointer."))
            return
        self.answer = answer
        self._fill()
        self._bench.inspector.reveal(self)

    def _forget(self) -> None:
        if self._job:
            self._job.cancel()
        self.answer = None
        self._fill()

    def _fill(self) -> None:
        answer = self.answer
        while self._facts.rowCount():
            self._facts.removeRow(0)
        for label in (self._picture, self._title, self.summary):
            label.setVisible(answer is not None)
        self._description.setVisible(bool(answer and answer.description))
        if answer is None:
            self._subject.setText(translate("Identify", "Finds a pattern's kind, period, speed and name."))
            return
        identity, colours = answer.identity, self._bench.theme.colours
        self._picture.setPixmap(thumbnail(answer.picture, answer.rule, colours, PICTURE_SIDE, self.devicePixelRatioF()))
        self._title.setText(wording.title(identity))
        self.summary.setText(wording.capitalised(wording.summary(identity)))
        self.summary.setVisible(self.summary.text() != self._title.text())
        self._description.setText(answer.description)
        self._subject.setText(answer.subject)
        move = identity.displacement if identity.displacement and any(identity.displacement) else None
        for name, value in (
            (translate("Identify", "Period"), identity.period and short(identity.period)),
            (translate("Identify", "Full period"), identity.full_period and short(identity.full_period)),
            (translate("Identify", "Speed"), wording.speed(identity)),
            (
                translate("Identify", "Moves by"),
                move and f"({short(move[0])}, {short(move[1])})  {wording.arrow(move)}",
            ),
            (translate("Identify", "Heat"), identity.heat and f"{identity.heat:.2f}"),
            (translate("Identify", "Cells"), short(answer.population)),
        ):
            if value:
                self._facts.addRow(plain_label(name, quiet=True), plain_label(str(value)))
        if identity.apgcode:
            code = QLineEdit(readOnly=True, maxLength=len(identity.apgcode))
            code.setText(identity.apgcode)
            code.setCursorPosition(0)
            code.setAccessibleName("apgcode")
            code.setToolTip(translate("Identify", "The object's name in Catagolue"))
            self._facts.addRow(plain_label("apgcode", quiet=True), code)
