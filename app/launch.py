"""Opens the window, and only then loads the engine."""

from __future__ import annotations

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.desktop.system_libraries import obstacle_to_a_window
from app.simulation.preparation import prepare_if_asked

if TYPE_CHECKING:
    from app.desktop.application import Application


def open_window(paths: list[str]) -> int:
    if prepare_if_asked():
        return 0
    if obstacle := obstacle_to_a_window():
        print(obstacle, file=sys.stderr)
        return 1
    gc.disable()  # until keep_prompt has loaded the engine
    from app.desktop.application import Application
    from app.desktop.error_log import start_logging

    start_logging()
    files = [Path(path) for path in paths]
    application = Application(files)
    if application.single_instance.hand_over(files):
        return 0
    try:
        return _run_window(application, files)
    finally:
        application.single_instance.close()


def _run_window(application: Application, paths: list[Path]) -> int:
    from PySide6.QtCore import Qt

    from app.desktop.error_reports import ErrorReports
    from app.desktop.language import speak
    from app.features.preferences import restore_layout
    from app.features.welcome import welcome
    from app.latency import keep_prompt
    from app.recovery.tab_folder import kept_folders, recovery_root
    from app.settings.preferences import read_preferences, settings_path
    from app.window import Window

    # Qt would merge mouse moves, and so cut the corners of a quick stroke.
    application.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    speak(application, read_preferences(settings_path())[0].language)
    window = Window()
    keep_prompt(window.bench)
    reports = ErrorReports(window, window.bench.notices)
    application.serve(window, window.bench.files.open)
    restore_layout(window.bench)
    window.show()
    for path in paths:
        window.bench.files.open(path)
    if not paths and window.bench.settings.first_launch and not kept_folders(recovery_root()):
        welcome(window.bench)
    window.bench.start_once_shown()
    status = application.exec()
    window.close_without_asking()
    reports.close()
    return status
