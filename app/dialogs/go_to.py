"""Asks for a generation to go to."""

import argparse

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from app.cli.numbers import count
from app.model.document import Document
from app.panels.bar import plain_label
from app.text import short, translate


class GoToDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("GoTo", "Go to generation"))
        self.field = QLineEdit()
        self.field.setAccessibleName(self.windowTitle())
        self.message = plain_label(quiet=True)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (plain_label(self.windowTitle()), self.field, self.message, self._buttons):
            column.addWidget(widget)
        self.field.textChanged.connect(self._check)
        self._check()

    def accept(self) -> None:
        generation = self._check()
        if generation is not None:
            self._document.go_to(generation)
            super().accept()

    def _check(self) -> int | None:
        generation, frame = self._generation(), self._document.frame
        if generation is None:
            self.message.setText(translate("GoTo", "Such as 1000, 1e9 or 2^100; +50 or -50 counts from here."))
        elif generation < frame.start:
            text = translate("GoTo", "This pattern starts at generation {generation}.")
            self.message.setText(text.format(generation=short(frame.start)))
            generation = None
        else:
            self.message.setText(translate("GoTo", "Generation {generation}").format(generation=short(generation)))
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(generation is not None)
        return generation

    def _generation(self) -> int | None:
        text = self.field.text().strip()
        sign = {"+": 1, "-": -1}.get(text[:1])
        try:
            return self._document.frame.generation + sign * count(text[1:]) if sign else count(text)
        except argparse.ArgumentTypeError:
            return None
