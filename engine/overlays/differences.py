"""Finds where two patterns differ. Trails and marks do not count, so Life can be compared with LifeHistory."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from engine.edits.trails import essential
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import MAX_STATES
from engine.state import State
from engine.system.work import Work

PLACE_LEVEL = 5  # the differences within one square of this level are one place to look at


@dataclass(frozen=True)
class Differences:
    only_first: Pattern
    only_second: Pattern
    other_state: Pattern  # cells that both have
    every: Pattern

    @classmethod
    def between(cls, first: State, second: State, work: Work) -> Differences:
        one, other = essential(first.pattern, first.rule), essential(second.pattern, second.rule)
        only_first, only_second, other_state = one - other, other - one, Pattern.empty()
        work.check()
        if (planes := max(one.planes, other.planes)) > 1:
            for plane in range(planes):
                bits = [(state >> plane) & 1 for state in range(MAX_STATES)]
                other_state |= (one & other).with_states(bits) ^ (other & one).with_states(bits)
                work.check()
        return cls(only_first, only_second, other_state, only_first | only_second | other_state)

    def place(self, number: int) -> tuple[int, Rect] | None:
        """Returns the box of one place, with its number: after the last comes the first again."""
        for each in (number, 0):
            piece = next(islice(self.every.pieces(PLACE_LEVEL), each, None), None)
            if piece and piece.bounds:
                return each, piece.bounds
        return None
