"""Selects what a command has moved, and keeps it in sight."""

from app.canvas.sight import bring_into_sight
from app.model.scene import Selection
from app.runtime.document import Document
from engine.edits import trails
from engine.pattern import Pattern
from engine.rules import Rule


def show_selection(document: Document) -> None:
    if document.selection:
        bring_into_sight(document, document.selection.rect)


def selection_of(cells: Pattern, ground: Pattern, rule: Rule) -> Selection | None:
    """Returns their box, unless that would take in other live cells."""
    if cells.bounds is None:
        return None
    return Selection(cells.bounds, cells.occupied() if trails.solid(ground.cropped(cells.bounds), rule) else None)
