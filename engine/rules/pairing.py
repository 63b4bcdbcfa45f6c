"""Makes an alternating rule of the two halves of a rule string, if they suit each other."""

from engine.errors import UnsupportedRuleError
from engine.rules.alternating import in_turn
from engine.rules.families import counts_of, family_of, in_family, obstacle
from engine.rules.larger.transition import Larger
from engine.rules.life_like import LifeLike
from engine.rules.margolus import Margolus
from engine.rules.partitioned import Partitioned
from engine.rules.transition import Transition
from engine.rules.wolfram import FlashingWolfram, Wolfram


def paired(first: Transition, second: Transition, text: str) -> Transition:
    """Returns the rule `first|second`, or raises UnsupportedRuleError. A last word such as History covers both."""
    family = family_of(second)
    if type(first) is LifeLike and family and family.is_suffix and not obstacle(first, family):
        first = in_family(first, family)
    if reason := _obstacle_to_half(first) or _obstacle_to_half(second) or _mismatch(first, second):
        raise UnsupportedRuleError(f"the rule {text.strip()!r} cannot be run: {reason}")
    if type(first) is Larger:  # LifeViewer starts these with the second half
        return in_turn(second, first, is_odd_first=True)
    if isinstance(first, Wolfram) and isinstance(second, Wolfram) and first != second:
        # A row that stayed would give birth again under the other half.
        first, second = (Wolfram.numbered(half.number, keeps_rows=False) for half in (first, second))
    return in_turn(first, second)


def _obstacle_to_half(half: Transition) -> str | None:
    counts = counts_of(half)
    is_odd_wolfram = isinstance(half, Wolfram | FlashingWolfram) and half.number % 2
    if is_odd_wolfram or half.background(1) or (counts and counts.has_b0):
        return f"empty space comes alive in {half}, so it cannot take turns with another rule"
    if half.alternates:
        return "only two rules can take turns"
    if not counts and not isinstance(half, Larger | Margolus | Partitioned):
        return f"{half} cannot take turns with another rule"
    return None


def _mismatch(first: Transition, second: Transition) -> str | None:
    if type(first) is not type(second):
        return "rules that take turns must be of one family"
    if first.states != second.states:
        return "rules that take turns must have as many states as each other"
    if _surroundings(first) != _surroundings(second):
        return "rules that take turns must have the same neighbourhood and range"
    return None


def _surroundings(half: Transition) -> object:
    return (half.shape, half.state_weights) if isinstance(half, Larger) else half.neighbours
