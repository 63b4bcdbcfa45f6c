"""Says which soups a search runs."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from engine.errors import PatternError, UnsupportedRuleError
from engine.objects.fate import soup_refusal
from engine.rules import EmbeddedRules, Rule, parse_rule
from engine.soups.symmetries import parse_symmetry

LONGEST_SEED = 100
MOST_SOUPS = 10**18  # their numbers must fit in a word
_SEED_LETTERS = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"


@dataclass(frozen=True)
class SoupRecipe:
    """Holds only text, so that it can go to any worker and into a file. `rule_file` is there if the rule has one."""

    rule: str
    symmetry: str
    seed: str
    rule_file: str | None = None

    @classmethod
    def checked(cls, rule: Rule, symmetry: str, seed: str | None) -> SoupRecipe:
        """Returns a recipe, or refuses one that cannot be searched. It makes up a seed if there is none."""
        if reason := refusal(rule):
            raise UnsupportedRuleError(f"soups cannot be searched in {rule}, because {reason}")
        parse_symmetry(symmetry)
        seed = random_seed() if seed is None else seed
        if len(seed) > LONGEST_SEED or not seed.isprintable() or any(character in seed for character in " /"):
            raise PatternError(f"a seed is up to {LONGEST_SEED} printable characters, with no space or slash")
        return cls(str(rule), symmetry, seed, rule.rule_file)

    def parsed_rule(self) -> Rule:
        return parse_rule(self.rule, [EmbeddedRules(self.rule_file)] if self.rule_file else [])

    def soup_id(self, number: int) -> str:
        return f"{self.seed}{number}"


def refusal(rule: Rule) -> str | None:
    transition = rule.transition
    if rule.states != 2 and not transition.fades:
        hint = f" (its live cells follow {transition.two_state_base})" if transition.two_state_base else ""
        return f"it has more than two states, which do not just fade away{hint}"
    return soup_refusal(rule)


def random_seed() -> str:
    """Returns a new seed. It ends in a letter, so that a soup's number can be told from it."""
    return "g_" + "".join(secrets.choice(_SEED_LETTERS) for _ in range(12))


def check_soup_count(soups: int) -> None:
    if not 0 <= soups <= MOST_SOUPS:
        raise PatternError(f"the number of soups must be from 0 to {MOST_SOUPS:,}")
