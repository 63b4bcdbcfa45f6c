"""Holds what the user paints for a finder, as strokes that the GUI thread can keep and a job can add up."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from app.widgets.theme import Colours
from engine.finders.spacetime.problems import Painted
from engine.geometry import Cell, Rect
from engine.pattern import Pattern

GREEN = "#2fb170"  # which neither the theme nor a look uses


class Mark(Enum):
    ALIVE = auto()
    EMPTY = auto()
    FREE = auto()

    def colour(self, colours: Colours) -> str:
        return {Mark.ALIVE: GREEN, Mark.EMPTY: colours.danger, Mark.FREE: colours.faint}[self]

    @property
    def opacity(self) -> float:
        return {Mark.ALIVE: 0.9, Mark.EMPTY: 0.25, Mark.FREE: 0.6}[self]


class Stroke(NamedTuple):
    mark: Mark
    cells: frozenset[Cell] = frozenset()
    box: Rect | None = None


def painted_by(strokes: Iterable[Stroke]) -> Painted:
    """Returns the marks that are left on top. Call it in a job."""
    marked = dict.fromkeys(Mark, Pattern.empty())
    for mark, cells, box in strokes:
        covered = Pattern.rectangle(box) if box else Pattern.from_cells(cells)
        marked = {each: old | covered if each is mark else old - covered for each, old in marked.items()}
    return Painted(marked[Mark.ALIVE], marked[Mark.EMPTY], marked[Mark.FREE])
