"""Chooses the language that the window speaks."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from app.shell.preferences import LANGUAGES
from engine.system.folders import RESOURCES

SOURCE_LANGUAGE = "en"


def chosen_language(preference: str, system_languages: Iterable[str]) -> str:
    """Returns the preference, or else the first of the system's languages, such as "vi-VN", that the app has."""
    wanted = [tag.split("-")[0] for tag in system_languages] if preference == "system" else [preference]
    return next((language for language in wanted if language in LANGUAGES), SOURCE_LANGUAGE)


def speak(application: QCoreApplication, preference: str) -> QTranslator:
    """Installs the translations of the chosen language. Call it before any widget is made."""
    language = chosen_language(preference, QLocale.system().uiLanguages())
    translator = QTranslator(application)
    if translator.load(str(RESOURCES / "translations" / f"glidery_{language}.qm")):
        application.installTranslator(translator)
        if preference == language:  # 1,103 would read as a fraction in Vietnamese
            QLocale.setDefault(QLocale(language))
    return translator
