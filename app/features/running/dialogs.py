"""Asks for a generation to go to, or for the length of a step."""

import argparse
from typing import NamedTuple

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from app.features.running.safeguards import gap_text
from app.model.numbers import count
from app.model.speed import Speed
from app.runtime.document import Document
from app.runtime.session import LAST_GENERATION
from app.text import short, translate
from app.widgets.form_dialog import FormDialog

FIELD_WIDTH = 300


class _Reading(NamedTuple):
    """What was typed, if it will do, and what to say about it."""

    number: int | None
    message: str


class _NumberDialog(FormDialog):
    def __init__(self, parent: QWidget, document: Document, title: str, field_title: str) -> None:
        super().__init__(parent, title)
        self._document = document
        self.field = self.add_field(field_title, QLineEdit())
        self.field.setMinimumWidth(FIELD_WIDTH)
        self.field.textChanged.connect(self._check)
        self._check()

    def accept(self) -> None:
        number = self._check()
        if number is not None:
            self._use(number)
            super().accept()

    def _check(self) -> int | None:
        number, message = self._read(self.field.text().strip())
        if number is not None and number > LAST_GENERATION:
            number, message = None, translate("Run", "Generations end at 2^4096.")
        self.say(message)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(number is not None)
        return number

    def _read(self, text: str) -> _Reading:
        raise NotImplementedError

    def _use(self, number: int) -> None:
        raise NotImplementedError


class GoToDialog(_NumberDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document, translate("GoTo", "Go to generation"), translate("Status", "Generation"))

    def _read(self, text: str) -> _Reading:
        frame, sign = self._document.frame, {"+": 1, "-": -1}.get(text[:1])
        number = _parsed(text[1:] if sign else text)
        if number is None:
            return _Reading(None, translate("GoTo", "Such as 1000, 1e9 or 2^100; +50 or -50 counts from here."))
        here = frame.goal if frame.journey else frame.generation
        generation = here + sign * number if sign else number
        if generation < frame.start:
            message = translate("GoTo", "This pattern starts at generation {generation}.")
            return _Reading(None, message.format(generation=short(frame.start)))
        if gap := frame.gap_at(generation):
            return _Reading(None, gap_text(gap))
        return _Reading(generation, translate("GoTo", "Generation {generation}").format(generation=short(generation)))

    def _use(self, number: int) -> None:
        self._document.go_to(number)


class StepDialog(_NumberDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document, translate("Step", "Generations in a step"), translate("Export", "Step"))
        self.field.setText(str(document.speed.step))
        self.field.selectAll()

    def _read(self, text: str) -> _Reading:
        step = _parsed(text)
        if not step:
            return _Reading(None, translate("Step", "Such as 30, 35,328 or 2^20."))
        return _Reading(step, Speed(step).in_words())

    def _use(self, number: int) -> None:
        self._document.set_speed(Speed(number))


def _parsed(text: str) -> int | None:
    try:
        return count(text)
    except argparse.ArgumentTypeError:
        return None
