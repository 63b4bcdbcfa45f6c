"""Holds the families that are built on a list of births and survivals, and the ways from one to another."""

from dataclasses import dataclass, field
from enum import Enum

from engine.rules.alternating import Alternating
from engine.rules.extension import Extension
from engine.rules.investigator import Investigator
from engine.rules.life_like import Generations, HistoryRule, LifeLike
from engine.rules.neighbourhood import Neighbourhood
from engine.rules.super_rule import Super
from engine.rules.transition import Transition


class Family(Enum):
    TWO_STATE = LifeLike
    GENERATIONS = Generations
    HISTORY = HistoryRule
    SUPER = Super
    INVESTIGATOR = Investigator

    @property
    def is_suffix(self) -> bool:
        """Says whether its rules are spelt as a two-state rule and then the family's name."""
        return self not in (Family.TWO_STATE, Family.GENERATIONS)


@dataclass(frozen=True)
class Flashing(Alternating):
    """This is a History or Super rule whose empty space flashes. Its stored cells follow two rules in turn."""

    written: LifeLike = field(kw_only=True)
    family: Family = field(kw_only=True)

    def __str__(self) -> str:
        return self.written.spelt_with(self.family.name.title())


def family_of(transition: Transition) -> Family | None:
    return next((family for family in reversed(Family) if isinstance(transition.half_at(0), family.value)), None)


def counts_of(transition: Transition) -> LifeLike | None:
    """Returns the births and survivals that a rule is spelt with, as a two-state rule."""
    if isinstance(transition, HistoryRule | Extension | Flashing):
        return transition.written
    return transition.plain if isinstance(transition, LifeLike) else None


def obstacle(counts: LifeLike, family: Family) -> str | None:
    """Returns why these births and survivals make no rule of that family."""
    if family.is_suffix and counts.neighbourhood is Neighbourhood.TRIPOD:
        return f"{family.name.title()} cannot follow a tripod rule"
    return obstacle_to_b0(counts, family)


def obstacle_to_b0(counts: LifeLike, family: Family) -> str | None:
    if not counts.has_b0 or family is Family.TWO_STATE:
        return None
    if family is Family.GENERATIONS:
        return "a Generations rule cannot have B0"
    if family is Family.INVESTIGATOR and counts.flashes:
        return f"with {family.name.title()}, B0 needs S{counts.neighbourhood.size} too, or empty space would flash"
    return None


def in_family(counts: LifeLike, family: Family, generations_states: int = 3) -> Transition:
    """Returns the rule of a family with these births and survivals. There must be no `obstacle`."""
    if family.is_suffix and counts.flashes:
        even, odd = (in_family(counts.stored_step(generation), family) for generation in (0, 1))
        return Flashing(even, odd, written=counts, family=family)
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
