"""The inspector's page that says what a pattern, a selection or one object is."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from app.canvas.thumbnails import sketch, thumbnail_pixmap
from app.features.inspection.hovering import find_object
from app.model import wording
from app.model.scene import Scene
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.shell.actions import Actions
from app.shell.dock import Dock
from app.text import short, translate
from app.widgets.bar import plain_label
from app.widgets.swatch import Swatch
from app.widgets.theme import Theme
from engine.analysis import anatomy
from engine.appearance import Inks
from engine.geometry import Raster
from engine.library.catalogue import built_in
from engine.objects.identity import Identity
from engine.rules import Rule

if TYPE_CHECKING:
    from engine.analysis.anatomy import Anatomy

PICTURE_SIDE = 72
PARTS_SIDE = 104


class RotorAndStator(NamedTuple):
    """An oscillator's cells that change, and those that are always alive."""

    picture: Raster | None
    rotor: int
    stator: int

    @classmethod
    def of(cls, found: Anatomy) -> RotorAndStator | None:
        picture = found.picture()
        counts = found.count(anatomy.ROTOR), found.count(anatomy.STATOR)
        return cls(sketch(picture, 4 * PARTS_SIDE), *counts) if picture else None


@dataclass(frozen=True)
class Identified:
    subject: str  # what was looked at, and when
    identity: Identity
    population: int
    picture: Raster | None
    rule: Rule
    description: str
    size: tuple[int, int] | None
    parts: RotorAndStator | None


def wrapped_label(text: str = "", *, quiet: bool = False) -> QLabel:
    label = plain_label(text, quiet=quiet)
    label.setWordWrap(True)
    return label


class PartsView(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._picture, self.rotor, self.stator = QLabel(), Swatch(), Swatch()
        self._picture.setAccessibleName(translate("Identify", "Rotor and stator"))
        self.rotor.setToolTip(translate("Identify", "The cells that change"))
        self.stator.setToolTip(translate("Identify", "The cells that are always alive"))
        legend = QVBoxLayout()
        legend.addStretch()
        legend.addWidget(self.rotor)
        legend.addWidget(self.stator)
        legend.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._picture)
        row.addLayout(legend, 1)

    def fill(self, parts: RotorAndStator, rule: Rule) -> None:
        rotor, stator = self._theme.colours.accent, self._theme.colours.cell
        self.rotor.explain(rotor, translate("Identify", "Rotor: {count}").format(count=short(parts.rotor)))
        self.stator.explain(stator, translate("Identify", "Stator: {count}").format(count=short(parts.stator)))
        is_exact = parts.picture is not None and not parts.picture.viewport.shrink  # or it holds no states
        self._picture.setVisible(is_exact)
        inks = Inks((0, QColor(stator).rgba(), QColor(rotor).rgba()))
        if is_exact:
            ratio = self.devicePixelRatioF()
            self._picture.setPixmap(thumbnail_pixmap(parts.picture, rule, self._theme, PARTS_SIDE, ratio, inks))


class IdentityPage(QScrollArea):
    def __init__(
        self, documents: Documents, jobs: Jobs, notices: Notices, theme: Theme, actions: Actions, inspector: Dock
    ) -> None:
        super().__init__()
        self.answer: Identified | None = None
        self._documents = documents
        self._notices = notices
        self._theme = theme
        self._inspector = inspector
        self._slot = JobSlot(jobs)
        self._picture, self._title, self.summary = QLabel(), wrapped_label(), wrapped_label()
        self._title.setStyleSheet("font-weight: 600")
        self._description, self._subject = wrapped_label(), wrapped_label(quiet=True)
        self.facts = QFormLayout()
        self.parts = PartsView(theme)
        self._button = QPushButton(translate("Identify", "Identify"))
        self._button.setToolTip(translate("Identify", "Identify the selection, or the whole pattern"))
        self._button.clicked.connect(lambda: actions.trigger("pattern.identify"))
        words = QVBoxLayout()
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self.summary)
        words.addStretch()
        heading = QHBoxLayout()
        heading.addWidget(self._picture)
        heading.addLayout(words, 1)
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setSpacing(10)
        column.addLayout(heading)
        column.addWidget(self._description)
        column.addLayout(self.facts)
        column.addWidget(self.parts)
        column.addWidget(self._subject)
        column.addWidget(self._button, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch(1)
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        theme.changed.connect(self._fill)
        documents.switched.connect(self._forget)
        self._fill()

    def identify(self, cell: tuple[int, int] | None = None, reach: int = 0) -> None:
        """The object at a cell, if one is given; otherwise the selection, or everything."""

        def work(scene: Scene, job: Job) -> Identified | None:
            if cell is None:
                whole, part = translate("Identify", "The pattern"), translate("Identify", "The selection")
                state, subject, known = (
                    replace(scene.state, pattern=scene.selected),
                    part if scene.selection else whole,
                    None,
                )
            elif found := find_object(scene, cell, reach, job):
                state, subject = (
                    replace(scene.state, pattern=found.clump.to_pattern()),
                    translate("Identify", "One object"),
                )
                known = found.identity if found.identity.period else None
            else:
                return None
            dissected = anatomy.dissect(state, job.work, known)
            identity = dissected.identity
            entry = built_in().named(identity.name) if identity.name else None
            when = translate("Identify", "{subject}, at generation {generation}.")
            return Identified(
                when.format(subject=subject, generation=short(state.generation)),
                identity,
                state.pattern.population,
                sketch(state.pattern, 2 * PICTURE_SIDE),
                state.rule,
                f"{entry.description} {entry.discovery}".strip() if entry else "",
                dissected.size,
                RotorAndStator.of(dissected),
            )

        self._slot.examine(self._documents.current, translate("Identify", "Identifying…"), work, self._show)

    def _show(self, answer: Identified | None) -> None:
        if answer is None:
            self._notices.show(translate("Identify", "There is no object under the pointer."))
            return
        self.answer = answer
        self._fill()
        self._inspector.reveal(self)

    def _forget(self) -> None:
        self._slot.cancel()
        self.answer = None
        self._fill()

    def _fill(self) -> None:
        answer = self.answer
        while self.facts.rowCount():
            self.facts.removeRow(0)
        for label in (self._picture, self._title, self.summary):
            label.setVisible(answer is not None)
        self._description.setVisible(bool(answer and answer.description))
        self.parts.setVisible(bool(answer and answer.parts))
        if answer is None:
            self._subject.setText(translate("Identify", "Finds a pattern's kind, period, speed and name."))
            return
        identity, ratio = answer.identity, self.devicePixelRatioF()
        self._picture.setPixmap(thumbnail_pixmap(answer.picture, answer.rule, self._theme, PICTURE_SIDE, ratio))
        self._title.setText(wording.title(identity))
        self.summary.setText(wording.capitalised(wording.summary(identity)))
        self.summary.setVisible(self.summary.text() != self._title.text())
        self._description.setText(answer.description)
        self._subject.setText(answer.subject)
        if answer.parts:
            self.parts.fill(answer.parts, answer.rule)
        for name, value in _facts_of(answer):
            if value:
                self.facts.addRow(plain_label(name, quiet=True), plain_label(str(value)))
        in_range = translate("Identify", "It runs just the same in each isotropic rule from the least to the greatest")
        for name, text, explanation in (
            ("apgcode", identity.apgcode, translate("Identify", "The object's name in Catagolue")),
            (translate("Identify", "Least rule"), identity.min_rule, in_range),
            (translate("Identify", "Greatest rule"), identity.max_rule, in_range),
        ):
            if text:
                self.facts.addRow(plain_label(name, quiet=True), _field_to_copy(name, text, explanation))


def _facts_of(answer: Identified) -> list[tuple[str, object]]:
    """One that does not apply has a false value."""
    identity, size = answer.identity, answer.size
    move = identity.displacement if identity.displacement and any(identity.displacement) else None
    return [
        (translate("Identify", "Period"), identity.period and short(identity.period)),
        (translate("Identify", "Full period"), identity.full_period and short(identity.full_period)),
        (translate("Identify", "Mod"), identity.period != 1 and identity.mod and short(identity.mod)),
        (translate("Identify", "Speed"), wording.speed(identity)),
        (translate("Identify", "Moves by"), move and f"({short(move[0])}, {short(move[1])})  {wording.arrow(move)}"),
        (translate("Identify", "Heat"), identity.heat and f"{identity.heat:.2f}"),
        (translate("Identify", "Volatility"), identity.volatility and f"{identity.volatility:.2f}"),
        (translate("Identify", "Cells"), short(answer.population)),
        (translate("Identify", "Bounding box"), size and f"{short(size[0])} \N{MULTIPLICATION SIGN} {short(size[1])}"),
    ]


def _field_to_copy(name: str, text: str, explanation: str) -> QLineEdit:
    field = QLineEdit(readOnly=True, maxLength=len(text))
    field.setText(text)
    field.setCursorPosition(0)
    field.setAccessibleName(name)
    field.setToolTip(explanation)
    return field
