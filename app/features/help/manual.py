"""Shows the manual, whose pages are the Markdown files of docs/."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from app.text import translate
from app.widgets.controls import text_button
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column, row
from engine.system.folders import SOURCE_ROOT

MANUAL = SOURCE_ROOT / "docs"
CONTENTS = "README.md"
WIDEST_PICTURE = 720  # pixels
CELL_PADDING = 5
HEADING_MARGIN = 14


def anchor_of(heading: str) -> str:
    """Returns the name by which a link in Markdown finds a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class ManualBrowser(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName(translate("Help", "Manual"))
        self.sourceChanged.connect(self._dress)

    def show_page(self, name: str) -> None:
        self.setSource(QUrl.fromLocalFile(MANUAL / name), QTextDocument.ResourceType.MarkdownResource)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Shrinks a wide picture smoothly, which Qt's own drawing of it does not."""
        if kind != QTextDocument.ResourceType.ImageResource:
            return super().loadResource(kind, name)
        picture, ratio = QImage(self.source().resolved(name).toLocalFile()), self.devicePixelRatio()
        width = round(min(picture.width(), WIDEST_PICTURE) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _dress(self, page: QUrl) -> None:
        """Adds what Qt's Markdown lacks: anchors for headings, and room in tables."""
        document = self.document()
        document.setDocumentMargin(HEADING_MARGIN)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                layout = table.format()
                layout.setCellPadding(CELL_PADDING)
                table.setFormat(layout)
        for block in _blocks_of(document):
            if block.blockFormat().headingLevel():
                _mark_heading(block)
        if page.hasFragment():
            self.scrollToAnchor(page.fragment())


def _blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    return (document.findBlockByNumber(number) for number in range(document.blockCount()))


def _mark_heading(block: QTextBlock) -> None:
    cursor, layout = QTextCursor(block), block.blockFormat()
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    letters = cursor.charFormat()
    letters.setAnchor(True)
    letters.setAnchorNames([anchor_of(block.text())])
    cursor.mergeCharFormat(letters)
    layout.setTopMargin(HEADING_MARGIN)
    cursor.setBlockFormat(layout)


class ManualDialog(ButtonDialog):
    """It is not modal, so that its steps can be followed while it is open."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Help", "Manual"), Button.Close)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it is shown again as it was left
        self.browser = ManualBrowser()
        title, tip = translate("Help", "Back"), translate("Help", "The page before")
        self.back = text_button(title, tip, self.browser.backward, takes_focus=True)
        title, tip = translate("Help", "Contents"), translate("Help", "The list of pages")
        self.contents = text_button(title, tip, partial(self.browser.show_page, CONTENTS), takes_focus=True)
        for button in (self.back, self.contents):
            button.setAutoDefault(False)
        self.back.setEnabled(False)
        self.browser.backwardAvailable.connect(self.back.setEnabled)
        self.setLayout(column(self.browser, row(self.back, self.contents, self.buttons)))
        self.resize(840, 640)
        self.browser.show_page(CONTENTS)
