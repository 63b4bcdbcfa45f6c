"""Holds the settings of a running window. Each change is written at once, off the GUI thread."""

from __future__ import annotations

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level, Notices
from app.shell.preferences import read_preferences, settings_path, write_preferences
from app.text import translate


class Settings(QObject):
    changed = Signal()

    def __init__(self, mailbox: Mailbox, notices: Notices) -> None:
        super().__init__()
        self.path = settings_path()
        self.now, is_whole = read_preferences(self.path)
        self.first_launch = is_whole and not self.path.exists()
        self._mailbox = mailbox
        self._notices = notices
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="settings")
        self._closed = False
        # The writer's own.
        self._unwritten: dict[str, Any] = {}
        self._failing = False
        if not is_whole:
            self._writer.submit(self._write, {})

    def change(self, **changes: Any) -> None:
        """Changes some settings, each named as a field of Preferences."""
        changes = {name: value for name, value in changes.items() if value != getattr(self.now, name)}
        if changes and not self._closed:
            self.now = replace(self.now, **changes)
            self._writer.submit(self._write, changes)
            self.changed.emit()

    def close(self) -> None:
        self._closed = True
        self._writer.shutdown()

    def _write(self, changes: dict[str, Any]) -> None:
        """Changes the file as it is now, so that what another running copy has written stays."""
        self._unwritten.update(changes)
        try:
            stored, is_whole = read_preferences(self.path)
            if not is_whole:
                self._mailbox.post(self._tell_of_damage, self._set_aside())
            write_preferences(self.path, replace(stored if is_whole else self.now, **self._unwritten))
        except OSError as error:
            if not self._failing:
                self._mailbox.post(self._notices.report, error, translate("Settings", "Could not save the settings."))
            self._failing = True
        else:
            self._unwritten, self._failing = {}, False

    def _set_aside(self) -> Path:
        names = (self.path.with_name(f"settings-damaged-{number}.json") for number in itertools.count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def _tell_of_damage(self, copy: Path) -> None:
        text = translate("Settings", "Some settings could not be read, and have their defaults. The old file is {path}")
        self._notices.show(text.format(path=copy), Level.WARNING)
