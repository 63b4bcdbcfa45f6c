"""Lists Golly's algorithms. They pick no engine here, but scripts test their names and rely on what a change resets."""

import re
from typing import NamedTuple

from engine.rules import Rule


class Algorithm(NamedTuple):
    name: str
    base: int  # of its steps
    own_rule: str
    spellings: str  # a regular expression for the canonical rule strings that it takes

    def has(self, spelling: str) -> bool:
        return re.fullmatch(self.spellings, spelling) is not None


_MAP = r"MAP(?:[\w+/]{6}|[\w+/]{22}|[\w+/]{86})=*"
_TWO_STATE = rf"B[^/]*/S[-\da-z]*[HVL]*|{_MAP}|W\d+"
_GENERATIONS = rf"[^/]*/[^/]*/\d+[A-Z]*|{_MAP}/\d+"
_LARGER = r"R\d+,.*"
_VON_NEUMANN = "JvN29|Nobili32|Hutton32"
_SUPER = rf"(?:Life|State|{_TWO_STATE})(?:History|Super|Investigator)"

QUICKLIFE = Algorithm("QuickLife", 10, "B3/S23", _TWO_STATE)
HASHLIFE = Algorithm("HashLife", 8, "B3/S23", _TWO_STATE)
ALGORITHMS = (
    QUICKLIFE,
    HASHLIFE,
    Algorithm("Generations", 8, "12/34/3", _GENERATIONS),
    Algorithm("Larger than Life", 10, "R1,C0,M0,S2..3,B3..3,NM", _LARGER),
    Algorithm("JvN", 8, "JvN29", _VON_NEUMANN),
    Algorithm("Super", 8, "LifeSuper", _SUPER),
    Algorithm("RuleLoader", 8, "B3/S23", rf"B3/S23|(?!(?:{_VON_NEUMANN}|{_SUPER}|W\d+)$)[^/,]+"),
)


class Stepping(NamedTuple):
    """Says how a layer steps: by base**exponent generations."""

    algorithm: Algorithm
    base: int
    exponent: int = 0

    @classmethod
    def default(cls, algorithm: Algorithm) -> "Stepping":
        return cls(algorithm, algorithm.base)


def algorithm_for(rule: Rule | str, preferred: Algorithm = QUICKLIFE) -> Algorithm:
    """Returns the preferred algorithm if it has the rule, or else the first that has it."""
    spelling = str(rule).partition(":")[0]
    return next((algorithm for algorithm in (preferred, *ALGORITHMS) if algorithm.has(spelling)), ALGORITHMS[-1])
