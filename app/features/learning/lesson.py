"""Holds the page Learn: the tab's rule in pictures, the legend of the marks, and patterns to try them on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QFrame, QLabel, QScrollArea, QWidget

from app.canvas.canvas import Canvas
from app.canvas.tool import ToolContext
from app.features.learning import phrases
from app.features.learning.explainer import Explainer
from app.features.learning.marks import DEATH, Marks, birth_colour
from app.features.learning.pictures import blocks_pixmap, case_pixmap
from app.model import wording
from app.runtime.documents import Documents
from app.runtime.job_slot import JobSlot
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.controls import text_button
from app.widgets.layouts import column, row
from app.widgets.swatch import Swatch
from engine.overlays.cases import Case, Event, Summary, block_changes, has_lives, is_decided_by_counts, summary_of
from engine.rules import Rule, name_of

EXAMPLES = ("block", "blinker", "glider")
INDENT = 22  # of the legend, under its check box


class Lesson(QScrollArea):
    def __init__(
        self,
        documents: Documents,
        canvas: Canvas,
        tools: ToolContext,
        marks: Marks,
        open_example: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._documents = documents
        self._canvas = canvas
        self._theme = tools.theme
        self._marks = marks
        self._slot = JobSlot(tools.jobs)
        self.explainer = Explainer(documents, canvas, tools)
        self._subject: object = None
        self.setAccessibleName(translate("Docks", "Learn"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title, self.introduction = _heading(""), plain_label(quiet=True, wraps=True)
        self.cases = QWidget()
        self.counts = self._switch(translate("Learn", "Show how many neighbours"))
        self.changes = self._switch(translate("Learn", "Show what will change"))
        self.births, self.deaths = Swatch(), Swatch()
        self.dots = plain_label(translate("Learn", "A dot has the cell's next colour."), quiet=True, wraps=True)
        self.hint = plain_label(wraps=True)
        self.examples = {name: self._example_button(name, open_example) for name in EXAMPLES}
        self._lay_out()
        for signal in (documents.changed, documents.camera_changed, canvas.appearances.changed, marks.changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _lay_out(self) -> None:
        legend = column(self.births, self.deaths, self.dots, spacing=4)
        legend.setContentsMargins(INDENT, 0, 0, 0)
        marks = column(self.counts, self.changes, legend, spacing=6)
        examples = column(_heading(translate("Learn", "Try it on")), row(*self.examples.values(), spacing=4), spacing=6)
        rule = column(self.title, self.introduction, spacing=4)
        self._column = column(rule, self.cases, self.hint, marks, examples, margin=12, spacing=14)
        self._column.addStretch()
        page = QWidget()
        page.setLayout(self._column)
        self.setWidget(page)

    def _switch(self, title: str) -> QCheckBox:
        box = QCheckBox(title)
        box.clicked.connect(lambda: self._marks.show(counts=self.counts.isChecked(), changes=self.changes.isChecked()))
        return box

    def _example_button(self, name: str, open_example: Callable[[str], object]) -> QWidget:
        title, tip = wording.capitalised(wording.pattern_name(name)), translate("Learn", "Open it, with large cells")
        button = text_button(title, tip, partial(open_example, name))
        button.setMinimumWidth(1)
        return button

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        marks, rule, appearance = self._marks, self._documents.current.rule, self._canvas.appearances.current
        self.counts.setChecked(marks.shows_counts)
        self.counts.setVisible(is_decided_by_counts(rule.transition))
        self.changes.setChecked(marks.shows_changes)
        self.hint.setText(
            marks.hindrance() or translate("Learn", "Point at any cell to see what becomes of it, and why.")
        )
        if (subject := (rule, appearance, self._theme.colours)) != self._subject:
            self._subject = subject
            self._show_legend(rule)
            self._slot.start(
                None, lambda _: summary_of(rule.transition), partial(self._show_rule, rule), needs="editing"
            )

    def _show_legend(self, rule: Rule) -> None:
        birth = birth_colour(self._canvas.appearances.current)
        self.births.explain(f"#{birth:06x}", translate("Learn", "About to be born"))
        self.deaths.explain(f"#{DEATH:06x}", translate("Learn", "About to die"))
        for part in (self.births, self.deaths, self.dots):
            part.setVisible(has_lives(rule.transition) != (part is self.dots))

    def _show_rule(self, rule: Rule, summary: Summary) -> None:
        self.title.setText(translate("Learn", "The rules of {rule}").format(rule=name_of(rule) or rule.transition))
        self.introduction.setText(phrases.introduction(rule, summary))
        cases, rows = QWidget(), column(margin=0, spacing=10)
        titles = translate("Learn", "From an even generation"), translate("Learn", "From an odd generation")
        steps = [
            (listed, block_changes(rule.transition, parity))
            for parity, listed in enumerate((summary.cases, summary.odd_cases or summary.cases))
        ]
        differ = steps[0] != steps[1]
        for title, (listed, blocks) in zip(titles, steps if differ else steps[:1], strict=False):
            if differ:
                rows.addWidget(plain_label(title))
            if blocks:
                rows.addWidget(self._block_table(blocks))
            for case in listed:
                if case.event is not Event.NO_BIRTH and (case.event is not Event.CHANGE or case.before != case.after):
                    rows.addLayout(self._case_row(case, rule))
        cases.setLayout(rows)
        self._column.replaceWidget(self.cases, cases)
        self.cases.hide()
        self.cases.deleteLater()
        self.cases = cases
        cases.show()

    def _block_table(self, changes: list[tuple[int, int]]) -> QLabel:
        table, appearance = QLabel(), self._canvas.appearances.current
        table.setObjectName("blocks")
        table.setPixmap(blocks_pixmap(changes, appearance, self._theme.colours, self.devicePixelRatioF()))
        return table

    def _case_row(self, case: Case, rule: Rule) -> QBoxLayout:
        picture, appearance = QLabel(), self._canvas.appearances.current
        picture.setPixmap(case_pixmap(case, rule, appearance, self._theme.colours, self.devicePixelRatioF()))
        sentence = plain_label(phrases.case_text(case, rule), quiet=True, wraps=True)
        sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = column(_heading(phrases.heading(case, rule)), sentence, grows=sentence, spacing=0)
        return row(picture, words, grows=words, spacing=10)


def _heading(text: str) -> QLabel:
    label = plain_label(text, wraps=True)
    font = label.font()
    font.setBold(True)
    label.setFont(font)
    return label
