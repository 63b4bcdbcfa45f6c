"""Holds a box of plain text whose layout takes time in proportion to the text, however long its words are."""

import re

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QPlainTextEdit

LONGEST_WORD = 1000  # characters; Qt shapes the whole of a word again for each row that it breaks it into


class TextBox(QPlainTextEdit):
    """Wraps its text between words, unless it has a very long one. Then it wraps anywhere."""

    def setPlainText(self, text: str) -> None:
        if self.wordWrapMode() != (mode := _wrapping_for(text)):
            self.clear()  # or the old text would be laid out in the new way first
            self.setWordWrapMode(mode)
        super().setPlainText(text)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if (mode := _wrapping_for(source.text())) is QTextOption.WrapMode.WrapAnywhere:
            self.setWordWrapMode(mode)
        super().insertFromMimeData(source)


def _wrapping_for(text: str) -> QTextOption.WrapMode:
    has_long_word = max(map(len, re.split("[ \n]", text))) > LONGEST_WORD
    return QTextOption.WrapMode.WrapAnywhere if has_long_word else QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
