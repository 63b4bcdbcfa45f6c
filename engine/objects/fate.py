"""The terms by which the field and the soup search's careful path judge a scene, so that their verdicts agree."""

from enum import StrEnum

from engine.rules import Rule

LOOK = 120  # generations between two looks at a soup: a multiple of nearly every period that arises by itself
MOST_LOOKS = 500
MOST_CELLS = 20_000
LONGEST_REACH = 50  # of a rule whose objects are told apart; a step costs the square of it for each cell
SAMPLES = 10  # soups that are kept for each object


class CutOff(StrEnum):
    """Why a soup was given up. Its objects are not counted."""

    EXPLODES = "explodes"  # it had more than MOST_CELLS at a look
    GROWS = "grows"  # steadily as a gun does, or far and wide as a puffer or a replicator does
    UNSETTLED = "unsettled"  # it was still active at the last look


def soup_refusal(rule: Rule) -> str | None:
    """Returns why a rule's scenes cannot be judged by these terms, if they cannot."""
    transition = rule.transition
    if rule.has_b0 or not transition.keeps_space_empty:
        return "its empty space comes alive"
    if not transition.lattice.is_uniform:
        return "its cells are not all alike"
    if transition.alternates:
        return "two rules take turns"
    if transition.reach > LONGEST_REACH:
        return f"its range is over {LONGEST_REACH}"
    return "its grid is bounded" if rule.topology.bounded else None


def field_refusal(rule: Rule) -> str | None:
    """Returns why the field cannot run a rule's live cells, if it cannot."""
    if rule.transition.two_state_base is None:
        return "it has more than two states"
    return soup_refusal(rule) or rule.transition.kernel_refusal
