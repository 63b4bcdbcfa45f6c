"""Selects what a command has moved, and keeps it in sight."""

from app.model.scene import Selection
from app.runtime.document import Document
from engine.edits import trails
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule

ROOM = 8  # cells
MOST_ZOOMING_OUT = 16  # times; from further away there would be nothing to see


def bring_into_sight(document: Document, box: Rect) -> None:
    seen = document.camera.visible
    both = seen.union(box.grown(ROOM))
    if seen.union(box) != seen and max(both[2:]) <= MOST_ZOOMING_OUT * max(seen[2:]):
        document.look(document.camera.fitted(both))


def show_selection(document: Document) -> None:
    if document.selection:
        bring_into_sight(document, document.selection.rect)


def selection_of(cells: Pattern, ground: Pattern, rule: Rule) -> Selection | None:
    """Returns their box, unless that would take in other live cells."""
    if cells.bounds is None:
        return None
    return Selection(cells.bounds, cells.occupied() if trails.solid(ground.cropped(cells.bounds), rule) else None)
