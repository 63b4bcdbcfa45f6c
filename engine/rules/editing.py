"""One change to a rule at a time, as a dialog's controls make them. Each result is a rule that can be run."""

from dataclasses import replace

from engine.rules.neighbourhood import Neighbourhood
from engine.rules.rule import HISTORY_STATES, Family, Rule


def with_outcome(rule: Rule, count: int, alive: bool, lives: bool) -> Rule:
    """Sets whether a live, or a dead, cell with `count` neighbours is alive next, wherever those lie."""
    entries = rule.entries(count, alive)
    return replace(rule, table=rule.table | entries if lives else rule.table & ~entries)


def with_neighbourhood(rule: Rule, neighbourhood: Neighbourhood) -> Rule:
    """Keeps the counts that the new neighbourhood has. Arrangements have no meaning there, so a count becomes whole."""
    if neighbourhood is rule.neighbourhood:
        return rule
    changed = replace(rule, table=0, neighbourhood=neighbourhood, is_map=False)
    for count in range(min(neighbourhood.size, rule.neighbourhood.size) + 1):
        for alive in (False, True):
            changed = with_outcome(changed, count, alive, lives=rule.outcome(count, alive) is not False)
    return changed


def with_family(rule: Rule, family: Family, generations_states: int) -> Rule:
    """Only a two-state rule keeps B0."""
    states = {Family.TWO_STATE: 2, Family.GENERATIONS: generations_states, Family.HISTORY: HISTORY_STATES}[family]
    changed = replace(rule, family=family, states=states)
    return changed if family is Family.TWO_STATE else with_outcome(changed, 0, alive=False, lives=False)
