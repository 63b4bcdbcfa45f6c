"""Holds Wolfram's rules of one dimension, which are drawn downwards in time: each row gives birth to the next."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from engine.rules.life_like import ALIVE, DEAD, LifeLike
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE, Neighbourhood
from engine.rules.transition import Look, Role, Transition

MAX_WOLFRAM = 255
_ALL_THREE = 0b111
_ROW_ABOVE = ((-1, -1), (0, -1), (1, -1))


def wolfram_rule(number: int) -> Wolfram | FlashingWolfram:
    is_flashing = number & 1 and not number >> _ALL_THREE
    return FlashingWolfram(number) if is_flashing else Wolfram.numbered(number)


@dataclass(frozen=True)
class Wolfram(LifeLike):
    """Keeps its live cells, unless it is half of a pair. With an odd number, they are holes in a live background."""

    number: int = 0
    neighbours = _ROW_ABOVE

    @classmethod
    def numbered(cls, number: int, keeps_rows: bool = True) -> Wolfram:
        background = number & 1

        def is_alive_next(index: int) -> bool:
            row_above = (index >> 6) ^ (_ALL_THREE * background)
            return bool((keeps_rows and index & CENTRE) or ((number >> row_above) & 1) ^ background)

        return cls(sum(is_alive_next(index) << index for index in range(TABLE_SIZE)), is_map=True, number=number)

    def _spell(self) -> str:
        return f"W{self.number}"


@dataclass(frozen=True)
class FlashingWolfram(Transition):
    """Has a background that is alive in every other row. State 2 is a dead cell in such a row."""

    number: int
    states: int = field(default=3, init=False)
    neighbours = Neighbourhood.MOORE.offsets

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        above, is_crowded = around[: len(_ROW_ABOVE)], any(around[len(_ROW_ABOVE) :])
        if centre or is_crowded:
            return centre
        entry = sum(bool(state) << bit for bit, state in enumerate(reversed(above)))
        if 2 not in above and not (self.number >> entry) & 1:
            return 2
        return int(1 not in above and (self.number >> (_ALL_THREE - entry)) & 1)

    def _summarise(self, around: Sequence[int]) -> Hashable:
        return tuple(around[: len(_ROW_ABOVE)]), any(around[len(_ROW_ABOVE) :])

    def look(self, state: int) -> Look:
        return (DEAD, ALIVE, Look("Dead, in a live row", Role.ALIVE, 0x4D82F3))[state]

    def __str__(self) -> str:
        return f"W{self.number}"
