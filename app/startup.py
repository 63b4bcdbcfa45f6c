"""Builds the window, shows what it starts with, and runs it until it closes."""

from pathlib import Path

from PySide6.QtCore import Qt

from app.desktop.application import Application
from app.desktop.error_reports import ErrorReports
from app.desktop.language import speak
from app.desktop.latency import keep_prompt
from app.features.help.welcome import welcome
from app.features.preferences.install import restore_layout
from app.features.recovery.tab_folder import kept_folders, recovery_root
from app.shell.preferences import read_preferences, settings_path
from app.window import Window


def run_window(application: Application, paths: list[Path]) -> int:
    # Qt would merge mouse moves, and so cut the corners of a quick stroke.
    application.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    speak(application, read_preferences(settings_path())[0].language)
    window = Window()
    keep_prompt(window.bench.documents, window.bench.jobs)
    reports = ErrorReports(window, window.bench.notices)
    application.serve(window, window.bench.files.open)
    restore_layout(window.bench)
    window.show()
    for path in paths:
        window.bench.files.open(path)
    if not paths and window.bench.settings.first_launch and not kept_folders(recovery_root()):
        welcome(window.bench.documents, window.bench.notices, window.banner)
    window.bench.start_once_shown()
    status = application.exec()
    window.close_without_asking()
    reports.close()
    return status
