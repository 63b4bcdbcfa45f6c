"""Asks where to save something that is made from the current document, such as a picture or a table."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from app.runtime.document import Document
from app.shell.files import Files
from app.widgets.controls import file_dialog


def ask_where_to_save(
    files: Files, document: Document, parent: QWidget, title: str, suffix: str, then: Callable[[Path], object]
) -> None:
    dialog = file_dialog(parent, title, files.folder_to_save(document), then)
    dialog.setNameFilter(f"{suffix[1:].upper()} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(document.stem.replace("/", "-") + suffix)
    dialog.open()
