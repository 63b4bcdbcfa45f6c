"""Moves cells from one rule to another."""

from engine.pattern import Pattern
from engine.rules import Rule
from engine.rules.conversion import state_mapping
from engine.state import State


def converted(state: State, rule: Rule) -> Pattern:
    """Returns the cells as another rule has them. A family keeps its states, and another only who is alive."""
    mapping = state_mapping(state.rule, rule)[: state.pattern.max_state + 1]
    return state.pattern if mapping == list(range(len(mapping))) else state.pattern.with_states(mapping)
