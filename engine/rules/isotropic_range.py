"""Finds the least and the greatest isotropic rule that agree with a rule on some of its table's entries."""

from dataclasses import replace
from functools import cache

from engine.rules import hensel
from engine.rules.life_like import Generations, LifeLike
from engine.rules.neighbourhood import CENTRE, Neighbourhood, entries_with_count
from engine.rules.transition import Transition


def isotropic_table(transition: Transition, highest_state: int) -> LifeLike | None:
    """Returns the isotropic rule, if any, that states up to `highest_state` follow. State 1 is alive in it."""
    base = transition if isinstance(transition, Generations) else transition.two_state_base
    if not isinstance(base, LifeLike) or highest_state >= base.states:
        return None
    is_isotropic = all(base.outcome_of(entries) is not None for entries in _conditions(base.neighbourhood))
    return base if is_isotropic and base.neighbours == base.neighbourhood.offsets else None


def isotropic_range(rule: LifeLike, used: int) -> tuple[LifeLike, LifeLike]:
    """Returns the least and the greatest rule. `used` has a bit for each entry that must stay as it is."""
    fixed = sum(entries for entries in _conditions(rule.neighbourhood) if entries & used)
    free = sum(_conditions(rule.neighbourhood)) - fixed
    least = replace(rule, table=rule.table & fixed, is_map=False)
    return least, replace(least, table=least.table | free)


@cache
def _conditions(neighbourhood: Neighbourhood) -> tuple[int, ...]:
    """Returns the table's entries, in the sets that an isotropic rule treats alike, such as B2a and S3j."""
    births = [
        entries
        for count in range(neighbourhood.size + 1)
        for entries in hensel.arrangements(count, neighbourhood).values() or [entries_with_count(neighbourhood, count)]
    ]
    return *births, *(entries << CENTRE for entries in births)
