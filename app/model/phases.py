"""Moves some cells a little later or earlier on their own, to be put back into their own generation."""

from app.text import translate
from engine.edits import trails
from engine.errors import PatternError
from engine.objects import rewinding
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work


def advanced(state: State, work: Work) -> Pattern:
    return factory.advance(state, state.rule.beat, work).pattern


def check_on_grid(moved: Pattern, rule: Rule) -> None:
    """Refuses cells that a move in time has taken off a bounded grid."""
    if rule.topology.cropped(moved) != moved:
        raise PatternError(translate("Building", "They would be past the edge of the grid."))


def rewound(state: State, work: Work) -> Pattern:
    """Returns separate periodic objects as they were earlier. Their trails and marks stay where they are."""
    moved = rewinding.moved_in_time(state, -state.rule.beat, work)
    check_on_grid(moved, state.rule)
    return trails.with_cells_replaced(state.pattern, moved, state.rule)
