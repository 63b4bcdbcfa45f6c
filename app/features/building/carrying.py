"""Takes live cells out of a pattern and sets others down, with its trails and marks left where they are."""

from app.model.scene import Selection
from engine.edits import trails
from engine.pattern import Pattern
from engine.rules import Rule


def without(pattern: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    marks = trails.restated(pattern & cells, rule, lambda state: trails.mark_under(rule, state))
    return (pattern - cells) | marks


def set_down(ground: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    return ground | cells | trails.restated(ground & cells, rule, lambda state: trails.alive_on(rule, state))


def selection_of(cells: Pattern, ground: Pattern, rule: Rule) -> Selection | None:
    """Their box, unless that would take in other live cells."""
    if cells.bounds is None:
        return None
    return Selection(cells.bounds, cells.occupied() if trails.solid(ground.cropped(cells.bounds), rule) else None)
