"""Says the engine's refusals and warnings, and the system's, in the user's language."""

import re

from PySide6.QtCore import QT_TRANSLATE_NOOP

from app.model.wording import capitalised
from app.text import grouped, translate
from engine.errors import Message

OF_THE_SYSTEM = (
    QT_TRANSLATE_NOOP("Refusals", "No such file or directory"),
    QT_TRANSLATE_NOOP("Refusals", "Permission denied"),
    QT_TRANSLATE_NOOP("Refusals", "No space left on device"),
    QT_TRANSLATE_NOOP("Refusals", "Read-only file system"),
    QT_TRANSLATE_NOOP("Refusals", "Is a directory"),
)


def translated(cause: str | Exception) -> str:
    """Returns a warning, or an error's message, in the user's language. Text that is no Message stays as it is."""
    if isinstance(cause, OSError) and cause.strerror:
        return translate("Refusals", cause.strerror)
    if not isinstance(message := str(cause), Message):
        return message
    arguments = {name: translated(argument) for name, argument in message.arguments.items()}
    if re.fullmatch(r"\d{1,3}(,\d{3})+", count := arguments.get("count", "")):  # a comma may be the decimal point
        arguments["count"] = grouped(int(count.replace(",", "")))
    return translate("Refusals", message.template).format(**arguments)


def as_sentence(cause: str | Exception) -> str:
    """Returns what `translated` does, with a capital and a full stop."""
    return capitalised(translated(cause)).rstrip(".") + "."
