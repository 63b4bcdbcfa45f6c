"""Holds the rules that decide by a table of which of nine cells are alive: Life's kin, Generations and History."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import itemgetter
from typing import ClassVar

from engine.colour import blend
from engine.lattice import HEXAGONS, SQUARES, Lattice
from engine.rules import hensel, map_notation
from engine.rules.diagram import Diagram, DiagramBuilder, Offset
from engine.rules.neighbourhood import CENTRE, TABLE_SIZE, Neighbourhood, bit_at, entries_with_count, split_table
from engine.rules.transition import Look, Role, Transition
from engine.symmetry import Symmetry, turned
from engine.system.lazy import lazy_property

DEAD, ALIVE = Look("Dead", Role.EMPTY, opacity=0.0), Look("Alive", Role.ALIVE)
ALL_ALIVE = TABLE_SIZE - 1


@dataclass(frozen=True)
class LifeLike(Transition):
    """This is a rule of two states. Bit i of `table` is 1 when the centre of neighbourhood i is born or survives.

    The index reads NW N NE W C E SW S SE, with NW most significant, whatever the `neighbourhood`: a table simply
    ignores the cells that are not neighbours. `is_map` says that the rule is spelt as MAP.
    """

    table: int
    neighbourhood: Neighbourhood = Neighbourhood.MOORE
    is_map: bool = False
    states: int = field(default=2, init=False)

    @property
    def neighbours(self) -> tuple[Offset, ...]:
        return self.neighbourhood.offsets

    def next_state(self, centre: int, around: Sequence[int], generation: int) -> int:
        return self._after(centre, self._lives(centre, around, generation), any(map(self._is_wall, around)))

    def _after(self, centre: int, lives: int, is_beside_wall: bool) -> int:
        return lives

    def _is_wall(self, state: int) -> bool:
        return False

    def _lives(self, centre: int, around: Sequence[int], generation: int) -> int:
        """Returns what the table says of the cell: 1 if it is to be alive, and otherwise 0."""
        cells = zip(((0, 0), *self.neighbours), (centre, *around), strict=True)
        index = sum(bit_at(*offset) for offset, state in cells if state and self.is_alive(state))
        return self.stored_entries(generation)[index]

    def stored_entries(self, generation: int) -> Sequence[int]:
        return _entries_between(self.table, self.background(generation), self.background(generation + 1))

    def diagram(self, generation: int = 0) -> Diagram:
        return _diagram_of(self, generation % 2 if self.has_b0 else 0)

    def _entry(self, index: int) -> int:
        return (self.table >> index) & 1

    @property
    def has_b0(self) -> bool:
        return bool(self._entry(0))

    def background(self, generation: int) -> int:
        if not self.has_b0:
            return 0
        return 1 if self._entry(ALL_ALIVE) else generation % 2

    def look(self, state: int) -> Look:
        return ALIVE if state else DEAD

    @property
    def lattice(self) -> Lattice:
        return HEXAGONS if self.neighbourhood in (Neighbourhood.HEXAGONAL, Neighbourhood.TRIPOD) else SQUARES

    @property
    def untwisted_family(self) -> str | None:
        return "tripod" if self.neighbourhood is Neighbourhood.TRIPOD else None

    @lazy_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return tuple(filter(self._is_unchanged_by, self.lattice.symmetries))

    def _is_unchanged_by(self, symmetry: Symmetry) -> bool:
        moves = [(bit_at(*cell), bit_at(*turned(symmetry, *cell))) for cell in ((0, 0), *self.neighbours)]
        return all(
            self._entry(index) == self._entry(sum(target for source, target in moves if index & source))
            for index in range(TABLE_SIZE)
        )

    def acts_as(self, other: Transition) -> bool:
        return isinstance(other, LifeLike) and self._meaning == other._meaning

    @property
    def _meaning(self) -> tuple[object, ...]:
        return isinstance(self, HistoryRule), self.states, self.table, self.neighbourhood

    @property
    def plain(self) -> LifeLike:
        """Returns the same table, in a two-state rule."""
        return LifeLike(self.table, self.neighbourhood, self.is_map)

    @property
    def reversal(self) -> LifeLike:
        """Returns the two-state rule with alive and dead exchanged."""
        table = sum((1 - self._entry(index ^ ALL_ALIVE)) << index for index in range(TABLE_SIZE))
        return LifeLike(table, self.neighbourhood, self.is_map)

    def stored_step(self, generation: int) -> LifeLike:
        """Returns the rule without B0 that makes the step from this generation, on cells as they are stored."""
        table = sum(entry << index for index, entry in enumerate(self.stored_entries(generation)))
        return LifeLike(table, self.neighbourhood, self.is_map)

    def entries(self, count: int, alive: bool) -> int:
        """Returns every bit of the table that is about a live, or a dead, cell with `count` neighbours."""
        return entries_with_count(self.neighbourhood, count) << (CENTRE if alive else 0)

    def outcome(self, count: int, alive: bool) -> bool | None:
        """Returns whether a cell with `count` neighbours is alive next, or None if that depends on where they are."""
        return self.outcome_of(self.entries(count, alive))

    def outcome_of(self, entries: int) -> bool | None:
        if not self.table & entries:
            return False
        if (self.table & entries) == entries:
            return True
        return None

    def __str__(self) -> str:
        return self._spelling

    @lazy_property
    def _spelling(self) -> str:
        return self._spell()

    def _spell(self) -> str:
        if self.is_map:
            return "MAP" + map_notation.encode(self.table, self.neighbourhood, two_state=True)
        births, survivals = self._spelt_counts()
        return f"B{births}/S{survivals}{self.neighbourhood.value}"

    def spelt_with(self, suffix: str) -> str:
        """Returns the spelling of a rule of more states that is built on this one."""
        if self.is_map:
            return f"MAP{map_notation.encode(self.table, self.neighbourhood, two_state=False)}{suffix}"
        return f"Life{suffix}" if str(self) == "B3/S23" else f"{self}{suffix}"

    def _spelt_counts(self) -> list[str]:
        return [hensel.spell(entries, self.neighbourhood) for entries in split_table(self.table)]


@lru_cache(maxsize=16)
def _entries_between(table: int, background: int, next_background: int) -> tuple[int, ...]:
    """Returns the table as it applies to stored cells, which are differences from the background."""
    flip = ALL_ALIVE if background else 0
    return tuple(((table >> (index ^ flip)) & 1) ^ next_background for index in range(TABLE_SIZE))


@lru_cache(maxsize=16)
def _diagram_of(rule: LifeLike, generation: int) -> Diagram:
    """Returns the diagram, quickly, since a rule starts on it. Each neighbour halves what is left of the table."""
    cells = (*rule.neighbours, (0, 0))
    builder = DiagramBuilder(rule.states, cells)
    kinds = [(rule.is_alive(state), rule._is_wall(state)) for state in range(rule.states)]

    @cache
    def node(depth: int, entries: tuple[int, ...], is_beside_wall: bool) -> int:
        if depth == len(rule.neighbours):
            outcomes = (rule._after(state, entries[alive], is_beside_wall) for state, (alive, _) in enumerate(kinds))
            return builder.node(depth, tuple(outcomes))
        halves = entries[: len(entries) // 2], entries[len(entries) // 2 :]
        children = {(alive, wall): node(depth + 1, halves[alive], is_beside_wall or wall) for alive, wall in set(kinds)}
        return builder.node(depth, tuple(map(children.__getitem__, kinds)))

    indices = [0]
    for cell in reversed(cells):
        indices += [index | bit_at(*cell) for index in indices]
    return builder.finish([node(0, itemgetter(*indices)(rule.stored_entries(generation)), False)])


@dataclass(frozen=True)
class Generations(LifeLike):
    """This is a rule in which a cell that fails to survive passes through the higher states before it is gone."""

    EMBER: ClassVar[tuple[int, int, int]] = (0xF59E2B, 0xE5487F, 0x6D5BD0)  # amber, rose and violet

    states: int = 3

    def _after(self, centre: int, lives: int, is_beside_wall: bool) -> int:
        if centre == 0 or (centre == 1 and lives):
            return lives
        return (centre + 1) % self.states

    def is_alive(self, state: int) -> bool:
        return state == 1

    @property
    def two_state_base(self) -> LifeLike | None:
        return self.plain if self.states == 2 else None

    def look(self, state: int) -> Look:
        if state < 2:
            return super().look(state)
        age, (amber, rose, violet) = (state - 2) / max(1, self.states - 3), self.EMBER
        glow = blend(amber, rose, 2 * age) if age < 0.5 else blend(rose, violet, 2 * age - 1)
        return Look("Dying", Role.DYING, glow, 1 - 0.45 * age)

    def _spell(self) -> str:
        if self.is_map:
            return self.spelt_with(f"/{self.states}")
        births, survivals = self._spelt_counts()
        return f"{survivals}/{births}/{self.states}{self.neighbourhood.value}"


@dataclass(frozen=True)
class HistoryRule(LifeLike):
    """This is a rule whose odd states are alive. The others record where cells have been, or are walls that kill."""

    WALL: ClassVar[int] = 6
    AFTER_BIRTH: ClassVar[dict[int, int]] = {0: 1, 2: 1, 4: 3}
    AFTER_DEATH: ClassVar[dict[int, int]] = {1: 2, 3: 4, 5: 4}
    LOOKS: ClassVar[tuple[Look, ...]] = (
        DEAD,
        ALIVE,
        Look("Once alive", Role.TRAIL, 0x4D82F3, 0.3),
        Look("Marked, alive", Role.ALIVE, 0x19B37A),
        Look("Marked, dead", Role.MARK, 0xF0524F, 0.7),
        Look("Alive at the start", Role.ALIVE, 0xE3A008),
        Look("Boundary", Role.WALL, None, 0.4),
    )

    states: int = field(default=len(LOOKS), init=False)
    is_reversed: bool = False
    """This says whether the table is the reversal of a rule with B0, by which this one is spelt."""

    @property
    def written(self) -> LifeLike:
        return self.reversal if self.is_reversed else self.plain

    def _after(self, centre: int, lives: int, is_beside_wall: bool) -> int:
        if self.is_alive(centre):
            return centre if lives and not is_beside_wall else self.AFTER_DEATH[centre]
        return self.AFTER_BIRTH.get(centre, centre) if lives else centre

    def _is_wall(self, state: int) -> bool:
        return state == self.WALL

    def look(self, state: int) -> Look:
        return self.LOOKS[state]

    @property
    def essential_states(self) -> tuple[int, ...]:
        return 0, 1, 0, 1, 0, 1, self.WALL

    @property
    def two_state_base(self) -> LifeLike:
        return self.plain

    def _spell(self) -> str:
        return self.written.spelt_with("History")
