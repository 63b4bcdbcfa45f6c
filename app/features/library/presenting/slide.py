"""Holds what a presentation shows: the canvas, with its name and generation above and a sentence below."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from app.canvas.appearances import Appearances
from app.text import short, translate
from app.widgets.bar import ElidedLabel, plain_label
from app.widgets.layouts import column, row

# These are shares of the slide's height, or of the height that a wide screen of its width would have.
NAME_SHARE, GENERATION_SHARE, SENTENCE_SHARE, MARGIN_SHARE = 1 / 14, 1 / 18, 1 / 27, 1 / 36
WIDE_SCREEN = 9 / 16
SENTENCE_LINES = 2  # always as many, so that the canvas keeps its size from pattern to pattern
QUIET_SHADE = 0.8


class Slide(QWidget):
    """Covers the window. Its words have bands of their own, so they never hide a cell."""

    def __init__(self, window: QWidget, appearances: Appearances) -> None:
        super().__init__(window)
        self._appearances = appearances
        self._whole_sentence = ""
        self.name, self.generation, self.sentence = ElidedLabel(), plain_label(), plain_label(wraps=True)
        self.generation.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._stand_in = QWidget(self)  # which changes places with the canvas
        self._heading = row(self.name, self.generation, grows=self.name)
        self._column = column(self._heading, self._stand_in, self.sentence, grows=self._stand_in, margin=0, spacing=0)
        self.setLayout(self._column)
        self.hide()
        appearances.changed.connect(self._restyle)

    def borrow(self, canvas: QWidget) -> None:
        """Takes the canvas from its place, which is kept for it."""
        _exchange(canvas, self._stand_in)

    def give_back(self, canvas: QWidget) -> None:
        _exchange(self._stand_in, canvas)

    def describe(self, name: str, generation: int, sentence: str) -> None:
        self.name.setText(name)
        self.generation.setText(translate("Present", "Generation {count}").format(count=short(generation)))
        if sentence != self._whole_sentence:
            self._whole_sentence = sentence
            self._fit_sentence()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._appearances.current.paper.background))

    def _restyle(self) -> None:
        appearance, height = self._appearances.current, min(self.height(), self.width() * WIDE_SCREEN)
        _style(self.name, height * NAME_SHARE, appearance.shade(1), "bold")
        _style(self.generation, height * GENERATION_SHARE, appearance.shade(QUIET_SHADE))
        _style(self.sentence, height * SENTENCE_SHARE, appearance.shade(1))
        margin = round(height * MARGIN_SHARE)
        self._heading.setContentsMargins(2 * margin, margin // 2, 2 * margin, margin // 2)
        self._heading.setSpacing(margin)
        self.sentence.setContentsMargins(2 * margin, 0, 2 * margin, 0)
        self.sentence.setFixedHeight(SENTENCE_LINES * self.sentence.fontMetrics().lineSpacing() + margin)
        self._column.activate()
        self._fit_sentence()
        self.update()

    def _fit_sentence(self) -> None:
        """Shows as many of its words as the lines hold. A file's comment can be of any length."""
        metrics, room = self.sentence.fontMetrics(), self.sentence.contentsRect()
        text = metrics.elidedText(self._whole_sentence, Qt.TextElideMode.ElideRight, SENTENCE_LINES * room.width())
        while " " in text and metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() > room.height():
            text = text.rpartition(" ")[0] + "…"
        self.sentence.setText(text)


def _style(label: QLabel, pixels: float, colour: int, weight: str = "normal") -> None:
    label.setStyleSheet(f"color: #{colour:06x}; font-size: {max(1, round(pixels))}px; font-weight: {weight};")
    label.ensurePolished()


def _exchange(first: QWidget, second: QWidget) -> None:
    """Puts each of two widgets where the other is, each in its parent's layout."""
    first_parent, second_parent = first.parentWidget(), second.parentWidget()
    assert first_parent and second_parent
    first_layout, second_layout = first_parent.layout(), second_parent.layout()
    assert first_layout and second_layout
    gap = QWidget()
    first_layout.replaceWidget(first, gap)
    second_layout.replaceWidget(second, first)
    first_layout.replaceWidget(gap, second)
    gap.hide()
    gap.deleteLater()
    first.show()
    second.show()
