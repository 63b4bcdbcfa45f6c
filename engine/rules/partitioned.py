"""Holds partitioned cellular automata (PCA), in which a cell has four parts that each cross to a neighbour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from engine.rules import icons
from engine.rules.margolus import VALUES, Table, inverted
from engine.rules.transition import EMPTY_LOOK, Look, Role, Transition
from engine.symmetry import Symmetry, turned

PREFIX = "2PCA4,"
SIDES = ((0, 1), (-1, 0), (0, -1), (1, 0))  # in the order of their parts' bits in a state
_SIDE_NAMES = ("south", "west", "north", "east")
_SIDE_COLOURS = (0xF0524F, 0x19B37A, 0x4D82F3, 0xE3A008)


def _gathered(around: Sequence[int]) -> int:
    """Returns the parts that arrive from the first few neighbours. Each sends the part that faces this cell."""
    return sum((state >> (side + 2) % len(SIDES) & 1) << side for side, state in enumerate(around))


@dataclass(frozen=True)
class Partitioned(Transition):
    """Makes a cell `table[v]` when the parts v arrive in it. One that `is_undoing` looks up first, and then sends."""

    table: Table
    is_undoing: bool = False
    states: int = field(default=len(VALUES), init=False)
    neighbours = SIDES
    untwisted_family = "PCA"

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        arrived = self._summarise(around)
        return arrived if self.is_undoing else self.table[arrived]

    def _summarise(self, around: Sequence[int]) -> int:
        return _gathered([self.table[state] for state in around] if self.is_undoing else around)

    @property
    def inverse(self) -> Partitioned | None:
        table = inverted(self.table)
        return Partitioned(table, not self.is_undoing) if table else None

    def states_after(self, symmetry: Symmetry) -> tuple[int, ...]:
        places = [SIDES.index(turned(symmetry, *side)) for side in SIDES]
        return tuple(sum((state >> side & 1) << place for side, place in enumerate(places)) for state in VALUES)

    def can_turn(self, symmetry: Symmetry) -> bool:
        after = self.states_after(symmetry)
        return all(self.table[after[state]] == after[self.table[state]] for state in VALUES)

    def look(self, state: int) -> Look:
        return _look_of(state) if state else EMPTY_LOOK

    def __str__(self) -> str:
        return f"{PREFIX}{','.join(map(str, self.table))}{' backwards' if self.is_undoing else ''}"


@cache
def _look_of(state: int) -> Look:
    """Returns a look with a triangle on the side of each part, in the mean of the parts' colours."""
    sides = [side for side in range(len(SIDES)) if state >> side & 1]
    channels = zip(*(_SIDE_COLOURS[side].to_bytes(3) for side in sides), strict=True)
    colour = int.from_bytes(bytes(sum(channel) // len(sides) for channel in channels))
    name = ", ".join(_SIDE_NAMES[side] for side in sides).capitalize()
    return Look(name, Role.ALIVE, colour, icons=icons.stencil(icons.wedges([SIDES[side] for side in sides])))
