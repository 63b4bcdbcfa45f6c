"""Holds the marks that a feature puts on the timeline."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from app.runtime.notices import Offer


class Mark(NamedTuple):
    generation: int
    tip: str  # plain text
    go: Callable[[], object]
    menu: Callable[[], Sequence[Offer]]  # for a right-click


class TimelineMarks(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shown: Sequence[Mark] = ()  # those of the visible tab, the earliest first
        self.menu: Sequence[Offer] = ()  # for a right-click beside them

    def show(self, marks: Sequence[Mark]) -> None:
        if marks or self.shown:
            self.shown = marks
            self.changed.emit()
