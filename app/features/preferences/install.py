"""Makes the window obey the settings, and notes in them how it was left. It comes after every other command."""

from __future__ import annotations

from PySide6.QtCore import QByteArray

from app.features.preferences import dialog
from app.features.preferences.keys import KeyMap
from app.shell.actions import Command
from app.shell.preferences import Preferences
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.theme import Mode
from engine.system.capacity import usable_memory, usable_processors
from engine.system.work import Resources, default_memory, default_threads


def install(bench: Workbench) -> None:
    settings, applied = bench.settings, Preferences()

    def apply() -> None:
        nonlocal applied
        before, applied = applied, settings.now
        _apply_changes(bench, before, applied)

    def edit() -> None:
        dialog.PreferencesDialog(bench.window, settings, bench.actions, key_map, bench.theme).open()

    def note_layout() -> None:
        docks = tuple(dock.objectName() for dock in (bench.library, bench.inspector) if dock.is_open())
        geometry = bytes(bench.window.saveGeometry().toBase64().data()).decode()
        settings.change(open_docks=docks, window_geometry=geometry, grid=bench.canvas.grid.is_preferred)

    bench.actions.add(Command("edit.preferences", translate("Commands", "Preferences…"), edit, "edit", 99, ("Ctrl+,",)))
    key_map = KeyMap(bench.actions, settings)
    settings.changed.connect(apply)
    bench.closing.connect(note_layout)
    apply()


def restore_layout(bench: Workbench) -> None:
    """Brings back the window's place, its docks and the grid. Call it once the window has been laid out."""
    stored = bench.settings.now
    if stored.window_geometry:
        bench.window.restoreGeometry(QByteArray.fromBase64(stored.window_geometry.encode()))
    bench.canvas.grid.is_preferred = stored.grid
    for dock in (bench.library, bench.inspector):
        dock.setVisible(dock.objectName() in stored.open_docks)


def _apply_changes(bench: Workbench, before: Preferences, now: Preferences) -> None:
    def changed(*names: str) -> bool:
        return any(getattr(before, name) != getattr(now, name) for name in names)

    bench.canvas.navigator.wheel_pans = now.wheel_pans
    if changed("theme"):
        bench.theme.set_mode(Mode(now.theme))
    if changed("look", "canvas_colour", "cell_colour"):
        bench.theme.set_scheme(now.scheme, now.canvas_colour, now.cell_colour)
    if changed("memory_megabytes", "threads", "engine"):
        # The settings may have been made outside the container that this launch is in.
        memory = min(now.memory_megabytes << 20, usable_memory()) if now.memory_megabytes else default_memory()
        threads = min(now.threads, usable_processors()) if now.threads else default_threads()
        bench.documents.worker.configure(Resources(memory, threads), now.engine)
