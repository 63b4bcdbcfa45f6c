"""A rule: how a cell changes, and the grid that it lives on."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from engine.rules import hensel, map_notation
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE, Neighbourhood, entries_with_count, split_table
from engine.rules.topology import Topology

MAX_STATES = 256
HISTORY_STATES = 7


class Family(Enum):
    TWO_STATE = auto()
    GENERATIONS = auto()
    HISTORY = auto()


@dataclass(frozen=True, repr=False)
class Rule:
    """Bit i of `table` is 1 when the centre of neighbourhood i is born or survives.

    The index reads NW N NE W C E SW S SE, with NW most significant, whatever the `neighbourhood`: a table simply
    ignores the cells that are not neighbours. `is_map` says that the rule is spelt as MAP.
    """

    table: int
    family: Family = Family.TWO_STATE
    states: int = 2
    neighbourhood: Neighbourhood = Neighbourhood.MOORE
    is_map: bool = False
    topology: Topology = field(default_factory=Topology)

    @property
    def planes(self) -> int:
        """How many bits a state takes."""
        return (self.states - 1).bit_length()

    @property
    def has_b0(self) -> bool:
        return bool(self.table & 1)

    def background(self, generation: int) -> int:
        """The state of empty space. Patterns store each cell's difference from it."""
        if not self.has_b0:
            return 0
        stays_alive = self.table >> (TABLE_SIZE - 1)
        return 1 if stays_alive else generation & 1

    def with_topology(self, topology: Topology) -> Rule:
        return replace(self, topology=topology)

    def entries(self, count: int, alive: bool) -> int:
        """Every bit of the table that is about a live, or a dead, cell with `count` neighbours."""
        return entries_with_count(self.neighbourhood, count) << (CENTRE if alive else 0)

    def outcome(self, count: int, alive: bool) -> bool | None:
        """Whether a cell with `count` neighbours is alive next, or None if that depends on where they are."""
        entries = self.entries(count, alive)
        chosen = self.table & entries
        return None if 0 != chosen != entries else chosen != 0

    def __str__(self) -> str:
        """The canonical rule string."""
        return f"{self._spelt_transition}{self.topology}"

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})"

    @cached_property
    def _spelt_transition(self) -> str:
        suffix = self.neighbourhood.value
        if self.is_map:
            text = "MAP" + map_notation.encode(self.table, self.neighbourhood, self.family is Family.TWO_STATE)
            if self.family is Family.GENERATIONS:
                return f"{text}/{self.states}"
        else:
            births, survivals = (hensel.spell(entries, self.neighbourhood) for entries in split_table(self.table))
            if self.family is Family.GENERATIONS:
                return f"{survivals}/{births}/{self.states}{suffix}"
            text = f"B{births}/S{survivals}{suffix}"
        if self.family is Family.HISTORY:
            return "LifeHistory" if text == "B3/S23" else f"{text}History"
        return text
