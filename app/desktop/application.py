"""Holds the application as the desktop knows it: its name and icon, and the files that it is asked to open."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QWidget

from app.desktop.single_instance import SingleInstance
from engine.system.folders import RESOURCES


class Application(QApplication):
    _files_requested = Signal(object)  # a list of Paths

    def __init__(self, paths: Sequence[Path]) -> None:
        # macOS repeats the command line's files as events, and Qt drops those that it has seen among its arguments.
        super().__init__([sys.argv[0], *(map(str, paths) if sys.platform == "darwin" else ())])
        self.setApplicationName("Glidery")
        self.setDesktopFileName("glidery")
        self.single_instance = SingleInstance(self)
        self.single_instance.files_requested.connect(self._files_requested)

    def serve(self, window: QWidget, open_file: Callable[[Path], object]) -> None:
        """Makes each file that is double-clicked from now on open in this window."""

        def receive(paths: list[Path]) -> None:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
            for path in paths:
                open_file(path)

        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "glidery.svg")))
        self._files_requested.connect(receive)

    def event(self, event: QEvent) -> bool:
        """Opens a file that was double-clicked on macOS, which sends an event instead of starting a second process."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self._files_requested.emit([Path(event.file())])
            return True
        return super().event(event)
