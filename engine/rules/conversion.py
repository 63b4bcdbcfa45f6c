"""Says what becomes of a pattern's states when it moves to another rule."""

from engine.rules.alternating import in_turn
from engine.rules.families import Family, counts_of, family_of, in_family, obstacle
from engine.rules.life_like import Generations
from engine.rules.rule import Rule
from engine.rules.transition import MAX_STATES, Transition
from engine.rules.wolfram import Wolfram

_ANNOTATED = tuple(family for family in Family if family.is_suffix)
_SUPER_TO_HISTORY = {7: 3, 8: 4, 10: 2, 12: 2}


def converted(rule: Rule, family: Family) -> Rule | None:
    """Returns the rule with the same births, survivals and grid in another family, if there is one."""
    transition = rule.transition
    if counts_of(transition):
        result = _converted(transition, family)
    else:
        even, odd = (_converted(transition.half_at(generation), family) for generation in (0, 1))
        result = even and odd and in_turn(even, odd)
    return Rule(result, rule.topology) if result else None


def _converted(transition: Transition, family: Family) -> Transition | None:
    counts = counts_of(transition)
    if counts is None or isinstance(transition, Generations | Wolfram) or obstacle(counts, family):
        return None
    return in_family(counts, family)


def next_conversion(rule: Rule) -> Rule | None:
    """Returns the rule converted from plain to History, from there to Super, or from there back to plain."""
    following = {Family.TWO_STATE: Family.HISTORY, Family.HISTORY: Family.SUPER}
    return converted(rule, following.get(family_of(rule.transition) or Family.SUPER, Family.TWO_STATE))


def state_mapping(source: Rule | str, target: Rule) -> list[int]:
    """Returns the new state for each of the 256. A `source` whose table is missing is given as its spelling."""
    old, new = None if isinstance(source, str) else source.transition, target.transition
    keeps_states = _keeps_states(old, new)
    is_super_to_history = old is not None and (family_of(old), family_of(new)) == (Family.SUPER, Family.HISTORY)

    def convert(state: int) -> int:
        if state < 2 or (keeps_states and state < new.states):
            return state
        if is_super_to_history and state in _SUPER_TO_HISTORY:
            return _SUPER_TO_HISTORY[state]
        return int(old is None or state >= old.states or old.is_alive(state))

    return [convert(state) for state in range(MAX_STATES)]


def _keeps_states(old: Transition | None, new: Transition) -> bool:
    """Returns whether the states that both rules have may mean the same in both."""
    families = {old and family_of(old), family_of(new)}
    if len(families) == 1 or families == {Family.HISTORY, Family.SUPER} or (old and old.states == 2):
        return True
    if family_of(new) in _ANNOTATED:
        return False
    return not (new.fades and families.intersection(_ANNOTATED))
