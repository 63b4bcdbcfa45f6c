"""Holds the nine cells around and including a cell, as the bits of an index into a rule's table.

A table is an integer of 512 bits. Bit i says whether the centre of neighbourhood i is alive in the next generation.
"""

from enum import Enum
from functools import cache

from engine.system.lazy import lazy_property

NW, N, NE, W, CENTRE, E, SW, S, SE = (1 << bit for bit in reversed(range(9)))
CLOCKWISE = (N, NE, E, SE, S, SW, W, NW)
TABLE_SIZE = 512
NINE_CELLS = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


def bit_at(dx: int, dy: int) -> int:
    """Returns the bit of a table index that stands for the cell at this offset from the centre."""
    return NW >> (3 * (dy + 1) + (dx + 1))


class Neighbourhood(Enum):
    """Says which of the eight surrounding cells count. The value is the rule string's suffix."""

    MOORE = ""
    HEXAGONAL = "H"
    VON_NEUMANN = "V"
    TRIPOD = "HT"

    @property
    def mask(self) -> int:
        """Returns the neighbours' bits in a table index."""
        return {"": sum(CLOCKWISE), "H": NW | N | W | E | S | SE, "V": N | W | E | S, "HT": N | W | SE}[self.value]

    @lazy_property
    def offsets(self) -> tuple[tuple[int, int], ...]:
        """Returns the offset from the centre to each neighbour, in reading order."""
        return tuple(offset for offset in NINE_CELLS if self.mask & bit_at(*offset))

    @property
    def size(self) -> int:
        return self.mask.bit_count()


@cache
def entries_with_count(neighbourhood: Neighbourhood, count: int) -> int:
    """Returns the table in which a dead cell is born with exactly `count` neighbours, and nothing survives."""
    mask = neighbourhood.mask
    return sum(1 << index for index in range(TABLE_SIZE) if not index & CENTRE and (index & mask).bit_count() == count)


def make_table(births: int, survivals: int) -> int:
    """Joins two sets of entries, both given as those of a dead centre."""
    return births | (survivals << CENTRE)


def split_table(table: int) -> tuple[int, int]:
    """Returns the births and the survivals that `make_table` joined."""
    dead_centre = sum(entries_with_count(Neighbourhood.MOORE, count) for count in range(9))
    return table & dead_centre, (table >> CENTRE) & dead_centre
