"""Holds State, which is a universe at one generation, as plain data."""

from dataclasses import dataclass

from engine.pattern import Pattern
from engine.rules import Rule


@dataclass(frozen=True)
class State:
    pattern: Pattern
    rule: Rule
    generation: int = 0
    comments: tuple[str, ...] = ()
