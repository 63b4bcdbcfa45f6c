"""Holds the row above the canvas that says what is compared, and how."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from app.features.comparing.comparison import Comparison, Presentation
from app.features.comparing.marks import COLOURS, MarksOverlay
from app.features.comparing.watcher import Watcher
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.shell.actions import Actions
from app.text import short, translate
from app.widgets.bar import Bar, ElidedLabel, plain_label
from app.widgets.controls import describe
from app.widgets.elided import ElidedComboBox
from app.widgets.swatch import Swatch

NAME_LETTERS = 16


class CompareBar(Bar):
    def __init__(
        self,
        comparison: Comparison,
        watcher: Watcher,
        overlay: MarksOverlay,
        documents: Documents,
        actions: Actions,
        canvas: QWidget,
    ) -> None:
        super().__init__("compare", canvas)
        self._comparison = comparison
        self._watcher = watcher
        self._overlay = overlay
        self._documents = documents
        self._listed: Sequence[tuple[Document, str]] = []
        self.partner = describe(ElidedComboBox(), translate("Comparing", "The tab to compare with"))
        self.partner.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.partner.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.partner.setMinimumContentsLength(NAME_LETTERS)
        self.partner.activated.connect(self._choose)
        self.legend = [Swatch() for _ in COLOURS]
        self.verdict = ElidedLabel()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # it never widens the window
        self.box.setContentsMargins(10, 3, 6, 3)
        self.box.addWidget(plain_label(translate("Comparing", "With"), quiet=True))
        self.box.addSpacing(4)
        self.box.addWidget(self.partner)
        for group in (("side_by_side", "differences"), ("link_views", "link_generations", "line_up"), ("next",)):
            self.box.addSpacing(8)
            for name in group:
                self.box.addWidget(actions.button(f"compare.{name}"))
        for swatch in self.legend:
            self.box.addSpacing(4)
            swatch.setContentsMargins(4, 0, 0, 0)
            self.box.addWidget(swatch)
        self.box.addWidget(self.verdict, 1)
        self.box.addWidget(actions.button("compare.stop"))
        for signal in (comparison.changed, watcher.changed, documents.added, documents.removed):
            signal.connect(self.refresh)
        self.hide()

    def _choose(self, index: int) -> None:
        if terms := self._comparison.shown:
            self._comparison.start(self._listed[index][0], terms.presentation)

    def refresh(self) -> None:
        other = self._comparison.other
        self.setVisible(other is not None)
        if other is None or other not in self._documents:
            self._listed = []
            return
        listed = [(each, each.name) for each in self._documents if each is not self._documents.current]
        if listed != self._listed:
            self._listed = listed
            self.partner.clear()
            self.partner.addItems([name for _, name in listed])
        self.partner.setCurrentIndex(next((index for index, each in enumerate(listed) if each[0] is other), -1))
        self._explain()

    def _explain(self) -> None:
        marks, view = self._overlay.marks, self._watcher.view
        texts = (
            translate("Comparing", "{count} only here"),
            translate("Comparing", "{count} only there"),
            translate("Comparing", "{count} in another state"),
        )
        counts = marks.counts if marks else (0, 0, 0)
        for swatch, colour, text, count in zip(self.legend, COLOURS, texts, counts, strict=True):
            swatch.setVisible(bool(count))
            swatch.explain(colour, text.format(count=short(count)))
        remarks = [translate("Comparing", "No differences.")] if marks and not any(counts) else []
        is_laid_over = self._comparison.shows(Presentation.DIFFERENCES)
        if view and is_laid_over and (view.generation != marks.generation if marks else not view.arrived):
            remarks.append(
                translate("Comparing", "The other is at generation {count}.").format(count=short(view.generation))
            )
        self.verdict.setText("  " + " ".join(remarks))
