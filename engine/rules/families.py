"""Holds the families that are built on a list of births and survivals, and the ways from one to another."""

from enum import Enum

from engine.rules.extension import Extension
from engine.rules.investigator import Investigator
from engine.rules.life_like import Generations, HistoryRule, LifeLike
from engine.rules.super_rule import Super
from engine.rules.transition import Transition


class Family(Enum):
    TWO_STATE = LifeLike
    GENERATIONS = Generations
    HISTORY = HistoryRule
    SUPER = Super
    INVESTIGATOR = Investigator


def family_of(transition: Transition) -> Family | None:
    return next((family for family in reversed(Family) if isinstance(transition, family.value)), None)


def counts_of(transition: Transition) -> LifeLike | None:
    """Returns the births and survivals that a rule is spelt with, as a two-state rule."""
    if isinstance(transition, HistoryRule | Extension):
        return transition.written
    return transition.plain if isinstance(transition, LifeLike) else None


def obstacle(counts: LifeLike, family: Family) -> str | None:
    """Returns why these births and survivals make no rule of that family."""
    if not counts.has_b0 or family is Family.TWO_STATE:
        return None
    if family is Family.GENERATIONS:
        return "a Generations rule cannot have B0"
    if counts.reversal.has_b0:
        return f"with {family.name.title()}, B0 needs S{counts.neighbourhood.size} too, or empty space would flash"
    return None


def in_family(counts: LifeLike, family: Family, generations_states: int = 3) -> Transition:
    """Returns the rule of a family with these births and survivals. There must be no `obstacle`."""
    match family:
        case Family.TWO_STATE:
            return counts
        case Family.GENERATIONS:
            return Generations(counts.table, counts.neighbourhood, counts.is_map, generations_states)
        case Family.HISTORY:
            table = counts.reversal.table if counts.has_b0 else counts.table
            return HistoryRule(table, counts.neighbourhood, counts.is_map, is_reversed=counts.has_b0)
        case Family.SUPER:
            return Super(counts)
        case Family.INVESTIGATOR:
            return Investigator(counts)
