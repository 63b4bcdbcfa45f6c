"""Holds Margolus rules, which cut the plane into blocks of four cells and replace each block whole."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from engine.lattice import BLOCKS, Lattice
from engine.rules.life_like import ALIVE, DEAD
from engine.rules.transition import Look, Transition
from engine.symmetry import Symmetry

Table = tuple[int, ...]
"""This has the value that each of sixteen values becomes."""

VALUES = range(16)
FULL = VALUES[-1]
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))  # of a block, in the order of their bits in its value


def inverted(table: Table) -> Table | None:
    """Returns the table that undoes this one, unless two values become the same."""
    return tuple(map(table.index, VALUES)) if len(set(table)) == len(table) else None


def _moved(table: Table, places: Sequence[int]) -> Table:
    """Returns the table that does the same to a block whose cell i has gone to `places[i]`."""
    images = [sum((value >> cell & 1) << place for cell, place in enumerate(places)) for value in VALUES]
    return tuple(images[table[images.index(value)]] for value in VALUES)


@dataclass(frozen=True)
class Margolus(Transition):
    """Replaces a block of value v by `table[v]`. A value adds 1, 2, 4 and 8 for the live cells in reading order.

    `next_state` is that of a block's top-left cell. The others see their block in a mirror: see `for_cell`.
    """

    table: Table
    states: int = field(default=2, init=False)
    neighbours = CORNERS[1:]
    untwisted_family = "Margolus"

    def stored_table(self, generation: int) -> Table:
        """Returns the table as it applies to stored cells, which are differences from the background."""
        before, after = (FULL * self.background(generation + later) for later in (0, 1))
        return tuple(self.table[value ^ before] ^ after for value in VALUES)

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        value = sum(state << cell for cell, state in enumerate((centre, *around)))
        return self.stored_table(generation)[value] & 1

    def for_cell(self, x: int, y: int, generation: int) -> Margolus:
        return _seen_from(self, CORNERS.index(((x + generation) % 2, (y + generation) % 2)))

    def background(self, generation: int) -> int:
        return generation % 2 if self.table[0] else 0

    @property
    def lattice(self) -> Lattice:
        return BLOCKS

    def has_symmetry(self, symmetry: Symmetry) -> bool:
        return self.table == _moved(self.table, [CORNERS.index(BLOCKS.image(symmetry, *cell)) for cell in CORNERS])

    @property
    def reversal(self) -> Margolus:
        """Returns the rule with alive and dead exchanged."""
        return Margolus(tuple(FULL - self.table[FULL - value] for value in VALUES))

    @property
    def inverse(self) -> Margolus | None:
        if not (table := inverted(self.table)):
            return None
        return Margolus(table).reversal if self.flashes else Margolus(table)

    def look(self, state: int) -> Look:
        return ALIVE if state else DEAD

    def __str__(self) -> str:
        return f"M{','.join(map(str, self.table))}"


@lru_cache(maxsize=64)
def _seen_from(rule: Margolus, corner: int) -> Margolus:
    return Margolus(_moved(rule.table, [cell ^ corner for cell in range(len(CORNERS))]))
