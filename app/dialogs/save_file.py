"""Asks where to save something that is made from the current document, such as a picture or a table."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from app.workbench import Workbench


def ask_where_to_save(
    bench: Workbench, parent: QWidget, title: str, suffix: str, then: Callable[[Path], object]
) -> None:
    document = bench.document
    stem = Path(document.name.removesuffix(".gz")).stem if document.source else document.name
    dialog = QFileDialog(parent, title, str(bench.files.folder_to_save()), f"{suffix[1:].upper()} (*{suffix})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem.replace("/", "-") + suffix)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()
