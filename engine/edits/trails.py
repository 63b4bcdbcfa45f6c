"""The trails and marks of History rules, which are in a pattern without being part of what it does."""

from collections.abc import Callable

from engine.pattern import Pattern
from engine.rules import Role, Rule


def restated(pattern: Pattern, rule: Rule, change: Callable[[int], int]) -> Pattern:
    """Each state but 0 becomes another."""
    mapping = [0, *map(change, range(1, rule.states))]
    return pattern if mapping == list(range(rule.states)) else pattern.with_states(mapping)


def solid(pattern: Pattern, rule: Rule) -> Pattern:
    """Without its trails and marks."""
    return restated(pattern, rule, lambda state: 0 if rule.look(state).role.is_annotation else state)


def without_trails(pattern: Pattern, rule: Rule) -> Pattern:
    return restated(pattern, rule, lambda state: 0 if rule.look(state).role is Role.TRAIL else state)


def landing_on(ground: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    """Those of the cells that may cover the ground: a mark gives way to a solid cell, and a trail to anything."""
    heavy = solid(cells, rule)
    if heavy is cells:
        return cells
    marks = restated(cells, rule, lambda state: state if rule.look(state).role is Role.MARK else 0)
    return (cells - ground) | (marks - solid(ground & marks, rule)) | heavy


def mark_under(rule: Rule, state: int) -> int:
    """The mark that a cell is, or that it would leave by dying; 0 if there is none."""
    transition = rule.transition
    if transition.is_alive(state) and transition.essential_states[state] != state:
        state = transition.next_state(state, [0] * len(transition.neighbours), 0)
    return state if rule.look(state).role is Role.MARK else 0


def marked_states(rule: Rule) -> list[int]:
    """The live states that stand on a mark."""
    return [state for state in range(rule.states) if rule.transition.is_alive(state) and mark_under(rule, state)]


def alive_on(rule: Rule, mark: int) -> int:
    """The state of a live cell that stands on a mark; 0 if the rule has none for it."""
    return next((state for state in marked_states(rule) if mark_under(rule, state) == mark), 0)
