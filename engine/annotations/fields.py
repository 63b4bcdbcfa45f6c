"""Gives the values of the fields in labels and captions, such as #G for the generation."""

import re
from collections.abc import Collection
from typing import NamedTuple

from engine.formats.comments import author_in, title_in
from engine.pattern import Pattern
from engine.rules import Rule, name_of
from engine.shows.show import show_in
from engine.shows.words import Comments

FIELD = re.compile("#(.)")
UNKNOWN = "?"
LARGEST_COUNT = 10**100  # a label has no room for more digits


class Turnover(NamedTuple):
    """Counts the cells that were born and that died in the step to a generation."""

    births: int
    deaths: int

    @classmethod
    def between(cls, before: Pattern, after: Pattern, rule: Rule) -> "Turnover":
        lives = [0, *(int(not rule.look(state).role.is_annotation) for state in range(1, rule.states))]
        old, new = (pattern.with_states(lives) if rule.states > 2 else pattern for pattern in (before, after))
        return cls((new - old).population, (old - new).population)


def needs_turnover(letters: Collection[str]) -> bool:
    return "F" in letters or "E" in letters


def fields_of(
    comments: Comments, rule: Rule, generation: int, population: int, turnover: Turnover | None
) -> dict[str, str]:
    """Returns the text for each field's letter. The `turnover` is None if it is not known."""
    births, deaths = turnover or (None, None)
    counts = {"G": generation - show_in(comments).start, "I": generation, "P": population, "F": births, "E": deaths}
    return {
        "N": title_in(comments) or "",
        "O": author_in(comments) or "",
        "R": str(rule),
        "A": name_of(rule) or str(rule),
        **{letter: UNKNOWN if n is None or abs(n) > LARGEST_COUNT else f"{n:,}" for letter, n in counts.items()},
    }
