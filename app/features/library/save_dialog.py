"""Asks under what name, and in which of the user's folders, to keep some cells."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from app.features.library.folders import Folder
from app.text import translate
from app.widgets.form_dialog import Button, FormDialog

FORBIDDEN = '/\\:*?"<>|'  # on some system, and folders get shared


class SaveToLibraryDialog(FormDialog):
    chosen = Signal(object)  # a Path

    def __init__(self, parent: QWidget, folders: Sequence[Folder], first: Folder | None, suffix: str) -> None:
        super().__init__(parent, translate("Library", "Save to the library"), Button.Save | Button.Cancel)
        self._folders = folders
        self._suffix = suffix
        self.setMinimumWidth(420)
        self.name = self.add_field(translate("Library", "Name"), QLineEdit(maxLength=80))
        self.folder = self.add_field(translate("Library", "Folder"), QComboBox())
        self.folder.addItems([folder.title for folder in folders])
        self.folder.setCurrentIndex(folders.index(first) if first in folders else 0)
        self.name.textChanged.connect(self._check)
        self.folder.currentIndexChanged.connect(self._check)
        self._check()

    def accept(self) -> None:
        if path := self._check():
            self.chosen.emit(path)
            super().accept()

    def _check(self) -> Path | None:
        name = self.name.text().strip().removesuffix(self._suffix)
        path = self._folders[self.folder.currentIndex()].path / f"{name}{self._suffix}"
        fault = ""
        if re.search(rf"^\.|[\0-\x1f{re.escape(FORBIDDEN)}]", name):
            fault = translate("Library", "A name cannot start with a dot, or contain any of {signs}").format(
                signs=FORBIDDEN
            )
        elif os.path.lexists(path):
            fault = translate("Library", "This folder already has a pattern of that name.")
        self.say(fault)
        self.ok.setEnabled(bool(name) and not fault)
        return path if self.ok.isEnabled() else None
