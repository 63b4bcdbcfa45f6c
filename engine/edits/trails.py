"""Handles the trails and marks of History rules, which are in a pattern without being part of what it does."""

from collections.abc import Callable

from engine.pattern import Pattern
from engine.rules import Role, Rule


def restated(pattern: Pattern, rule: Rule, change: Callable[[int], int]) -> Pattern:
    """Returns the pattern with each state but 0 changed into another."""
    mapping = [0, *map(change, range(1, rule.states))]
    return pattern if mapping == list(range(rule.states)) else pattern.with_states(mapping)


def essential(pattern: Pattern, rule: Rule) -> Pattern:
    """Returns only what has an effect on the live cells: no trail, no mark and no colour."""
    return restated(pattern, rule, rule.transition.essential_states.__getitem__)


def solid(pattern: Pattern, rule: Rule) -> Pattern:
    """Returns the pattern without its trails and marks. Its live cells keep their states."""
    return restated(pattern, rule, lambda state: 0 if rule.look(state).role.is_annotation else state)


def without_trails(pattern: Pattern, rule: Rule) -> Pattern:
    return restated(pattern, rule, lambda state: 0 if rule.look(state).role is Role.TRAIL else state)


def landing_on(ground: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    """Returns the cells that may cover the ground: a mark gives way to a solid cell, and a trail to anything."""
    heavy = solid(cells, rule)
    if heavy is cells:
        return cells
    marks = restated(cells, rule, lambda state: state if rule.look(state).role is Role.MARK else 0)
    return (cells - ground) | (marks - solid(ground & marks, rule)) | heavy


def mark_under(rule: Rule, state: int) -> int:
    """Returns the mark that a cell is, or that it would leave by dying, or else 0."""
    transition = rule.transition
    if transition.is_alive(state) and transition.essential_states[state] != state:
        state = transition.next_state(state, [0] * len(transition.neighbours), 0)
    return state if rule.look(state).role is Role.MARK else 0


def marked_states(rule: Rule) -> list[int]:
    """Returns the live states that stand on a mark."""
    return [state for state in range(rule.states) if rule.transition.is_alive(state) and mark_under(rule, state)]


def alive_on(rule: Rule, mark: int) -> int:
    """Returns the state of a live cell that stands on a mark, or 0 if the rule has none for it."""
    return next((state for state in marked_states(rule) if mark_under(rule, state) == mark), 0)


def without(pattern: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    """Returns the pattern with some live cells taken out, and the marks that were under them left behind."""
    return (pattern - cells) | restated(pattern & cells, rule, lambda state: mark_under(rule, state))


def set_down(ground: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    """Returns the ground with live cells on it. One that lands on a mark keeps that under it."""
    return ground | cells | restated(ground & cells, rule, lambda state: alive_on(rule, state))


def with_cells_replaced(pattern: Pattern, cells: Pattern, rule: Rule) -> Pattern:
    """Returns the pattern with other live cells in place of its own. Its trails and marks stay where they are."""
    marked = marked_states(rule)
    still_marked = restated(pattern & cells, rule, lambda state: state if state in marked else 0)
    return set_down(without(pattern, solid(pattern, rule), rule), cells, rule) | still_marked
