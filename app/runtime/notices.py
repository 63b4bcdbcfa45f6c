"""Holds what the banner has to say."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from app.model import refusals
from app.text import translate
from engine.errors import PatternError, UserError

Offer = tuple[str, Callable[[], object]]  # a button's text, and what it does


class Level(Enum):
    HINT = auto()  # stays until it is withdrawn
    INFO = auto()  # goes by itself
    WARNING = auto()
    ERROR = auto()


@dataclass(frozen=True, eq=False)
class Notice:
    text: str
    level: Level
    offers: Sequence[Offer] = ()


class Notices(QObject):
    changed = Signal()
    unexpected = Signal(object)  # an exception that is a fault of ours, just after its notice has been shown

    def __init__(self) -> None:
        super().__init__()
        self.current: Notice | None = None

    def show(self, text: str, level: Level = Level.INFO, offers: Sequence[Offer] = ()) -> Notice:
        notice = self.current = Notice(text, level, offers)
        self.changed.emit()
        return notice

    def mention(self, text: str) -> None:
        """Shows news that the user did not ask for, unless it would take the place of a question."""
        if not (self.current and self.current.offers):
            self.show(text)

    def withdraw(self, notice: Notice | None) -> None:
        if notice is self.current:
            self.current = None
            self.changed.emit()

    def report(self, error: Exception, context: str = "", offers: Sequence[Offer] = ()) -> None:
        """Shows an exception, after a sentence such as "Could not save gun.rle."."""
        expected = isinstance(error, PatternError | OSError | MemoryError)
        if isinstance(error, UserError | OSError):
            cause = refusals.translated(error)
        elif expected:
            cause = translate("Notices", "There is not enough memory.")
        else:
            cause = translate("Notices", "Something went wrong, but your pattern is safe: {error}")
            cause = cause.format(error=f"{type(error).__name__}: {error}")
        full_stop = "" if cause.endswith((".", "?", "!")) else "."
        self.show(f"{context} {cause[:1].upper()}{cause[1:]}{full_stop}".strip(), Level.ERROR, offers)
        if not expected:
            logging.getLogger("glidery").error("Unexpected error", exc_info=error)
            self.unexpected.emit(error)
