"""The inspector's page that says what a pattern, a selection or one object is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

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
from app.features.inspection.facts import codes_of, facts_of
from app.features.inspection.hovering import find_object
from app.model import wording
from app.model.scene import Scene
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job, Jobs
from app.runtime.mailbox import Mailbox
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
from engine.objects.identity import Identity, Kind
from engine.rules import Rule

PORTRAIT_SIDE = 72
MAP_SIDE = 200
# After the theme's accent. These are from Okabe and Ito's set, which the colour-blind can tell apart.
PERIOD_COLOURS = ("#e69f00", "#009e73", "#cc79a7", "#d55e00", "#b8a900", "#8c8c8c")
LEGEND_ROWS = len(PERIOD_COLOURS) + 2


class PeriodMap(NamedTuple):
    """The periods of an oscillator's cells. A pixel of `picture` is the place in `counts`, from 1, of its period."""

    picture: Raster
    counts: dict[int, int]  # of the cells, by period, with the shortest first


@dataclass(frozen=True)
class Identified:
    subject: str  # what was looked at, and when
    revision: int
    population: int
    picture: Raster | None
    rule: Rule
    identity: Identity
    size: tuple[int, int] | None = None
    periods: PeriodMap | None = None


def wrapped_label(text: str = "", *, quiet: bool = False) -> QLabel:
    label = plain_label(text, quiet=quiet)
    label.setWordWrap(True)
    return label


class PeriodsView(QWidget):
    """A picture with a colour for each period that a cell has, and its legend."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._picture, self.legend = QLabel(), [Swatch() for _ in range(LEGEND_ROWS)]
        self._picture.setAccessibleName(translate("Identify", "The period of each cell"))
        self._picture.setToolTip(
            translate("Identify", "Each cell is coloured by how many generations it takes to repeat")
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for widget in (self._picture, *self.legend):
            column.addWidget(widget)

    def fill(self, periods: PeriodMap, rule: Rule) -> None:
        """Gives each of the longest periods a colour of its own. The other cells that change share one."""
        colours, rotor = self._theme.colours, [period for period in reversed(periods.counts) if period > 1]
        named = rotor if len(rotor) <= len(PERIOD_COLOURS) + 1 else rotor[: len(PERIOD_COLOURS)]
        colour_of = dict(zip(named, (colours.accent, *PERIOD_COLOURS), strict=False)) | {1: colours.cell}
        one = translate("Identify", "Cells with period {period}: {count}")
        rows = [(colour_of[each], one.format(period=short(each), count=short(periods.counts[each]))) for each in named]
        if others := sum(periods.counts[period] for period in rotor[len(named) :]):
            rows.append(
                (
                    PERIOD_COLOURS[-1],
                    translate("Identify", "Cells with shorter periods: {count}").format(count=short(others)),
                )
            )
        stator = translate("Identify", "Cells that never change: {count}").format(count=short(periods.counts.get(1, 0)))
        rows.append((colours.cell, stator))
        for place, swatch in enumerate(self.legend):
            swatch.setVisible(place < len(rows))
            if place < len(rows):
                swatch.explain(*rows[place])
        inks = Inks((0, *(QColor(colour_of.get(period, PERIOD_COLOURS[-1])).rgba() for period in periods.counts)))
        ratio = self.devicePixelRatioF()
        self._picture.setPixmap(thumbnail_pixmap(periods.picture, rule, self._theme, MAP_SIDE, ratio, inks))


class IdentityPage(QScrollArea):
    def __init__(
        self,
        documents: Documents,
        jobs: Jobs,
        mailbox: Mailbox,
        notices: Notices,
        theme: Theme,
        actions: Actions,
        inspector: Dock,
    ) -> None:
        super().__init__()
        self.answer: Identified | None = None
        self._documents = documents
        self._mailbox = mailbox
        self._notices = notices
        self._theme = theme
        self._inspector = inspector
        self._slot = JobSlot(jobs)
        self._picture, self._title, self.summary = QLabel(), wrapped_label(), wrapped_label()
        self._title.setStyleSheet("font-weight: 600")
        self._description, self._subject = wrapped_label(), wrapped_label(quiet=True)
        self.facts = QFormLayout()
        self.periods, self.status = PeriodsView(theme), wrapped_label()
        self._answering: Job | None = None  # the job that gave the answer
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
        column.addWidget(self.status)
        column.addWidget(self._description)
        column.addLayout(self.facts)
        column.addWidget(self.periods)
        column.addWidget(self._subject)
        column.addWidget(self._button, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch(1)
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        theme.changed.connect(self._fill)
        documents.switched.connect(self._forget)
        documents.changed.connect(self._show_status)
        jobs.changed.connect(self._show_status)
        self._fill()

    def identify(self, cell: tuple[int, int] | None = None, reach: int = 0) -> None:
        """Identifies the object at a cell, if one is given, or else the selection, or everything."""
        scene = self._documents.current.read()

        def work(job: Job) -> bool:
            answer = None
            for answer in _answers(scene.result(), cell, reach, job):
                self._mailbox.post(self._show, job, answer)
            return answer is not None

        def done(has_answered: bool) -> None:
            if not has_answered:
                self._notices.show(translate("Identify", "There is no object under the pointer."))

        self._slot.start(translate("Identify", "Identifying…"), work, done).awaited = scene

    def _show(self, job: Job, answer: Identified) -> None:
        if job is self._slot.job:
            is_first, self.answer, self._answering = job is not self._answering, answer, job
            self._fill()
            if is_first:
                self._inspector.reveal(self)

    def _show_status(self) -> None:
        remarks, job = [], self._answering
        if self.answer and self.answer.revision != self._documents.current.frame.present_revision:
            remarks.append(translate("Identify", "The pattern has been edited, so this answer may no longer be true."))
        if job and job.interrupt.requested:
            remarks.append(translate("Identify", "Stopped before the end."))
        elif job and not job.ended:
            remarks.append(translate("Identify", "Still looking. Esc stops it."))
        self.status.setText(" ".join(remarks))
        self.status.setVisible(bool(remarks))

    def _forget(self) -> None:
        self._slot.cancel()
        self.answer = self._answering = None
        self._fill()

    def _fill(self) -> None:
        answer = self.answer
        while self.facts.rowCount():
            self.facts.removeRow(0)
        for label in (self._picture, self._title, self.summary):
            label.setVisible(answer is not None)
        entry = built_in().named(answer.identity.name) if answer and answer.identity.name else None
        about = (translate("Descriptions", entry.description), wording.discovery(entry)) if entry else ()
        self._description.setText(" ".join(about).strip())
        self._description.setVisible(bool(self._description.text()))
        self.periods.setVisible(bool(answer and answer.periods))
        self.status.setStyleSheet(f"color: {self._theme.colours.accent}")
        self._show_status()
        if answer is None:
            self._subject.setText(
                translate("Identify", "Find out what a pattern is called, whether it repeats, and how it moves.")
            )
            return
        identity, ratio = answer.identity, self.devicePixelRatioF()
        self._picture.setPixmap(thumbnail_pixmap(answer.picture, answer.rule, self._theme, PORTRAIT_SIDE, ratio))
        self._title.setText(wording.title(identity))
        self.summary.setText(wording.capitalised(wording.summary(identity)))
        self.summary.setVisible(self.summary.text() != self._title.text())
        self._subject.setText(answer.subject)
        if answer.periods:
            self.periods.fill(answer.periods, answer.rule)
        for fact in facts_of(identity, answer.rule, answer.population, answer.size):
            self._add_row(fact.name, wrapped_label(fact.value), fact.meaning)
        for fact in codes_of(identity):
            self._add_row(fact.name, _field_to_copy(fact.name, fact.value), fact.meaning)

    def _add_row(self, name: str, value: QWidget, meaning: str) -> None:
        label = plain_label(name, quiet=True)
        for widget in (label, value):
            widget.setToolTip(meaning)
        self.facts.addRow(label, value)


def _answers(scene: Scene, cell: tuple[int, int] | None, reach: int, job: Job) -> Iterator[Identified]:
    """Yields ever better answers, or none if there is no object at the cell."""
    if cell is None:
        whole, part = translate("Identify", "The pattern"), translate("Identify", "The selection")
        pattern, subject, known = scene.selected, part if scene.selection else whole, None
    elif found := find_object(scene, cell, reach, job):
        pattern, subject = found.clump.to_pattern(), translate("Identify", "One object")
        known = found.identity if found.identity.kind in Kind.CYCLIC else None
    else:
        return
    when = translate("Identify", "{subject}, at generation {generation}.")
    subject = when.format(subject=subject, generation=short(scene.state.generation))
    seen = subject, scene.revision, pattern.population, sketch(pattern, 2 * PORTRAIT_SIDE), scene.state.rule
    comments = scene.state.comments if cell is None and not scene.selection else ()  # a part is judged alone
    state = replace(scene.state, pattern=pattern, comments=comments)
    for identity, size, cells in anatomy.dissections(state, job.work, known):
        yield Identified(
            *seen, identity, size, PeriodMap(cells.picture(MAP_SIDE - 16), cells.counts) if cells else None
        )


def _field_to_copy(name: str, text: str) -> QLineEdit:
    field = QLineEdit(readOnly=True, maxLength=len(text))
    field.setText(text)
    field.setCursorPosition(0)
    field.setAccessibleName(name)
    return field
