"""Builds the gates for rules that depend on which of nine cells are alive: Life-like, Generations and History."""

from typing import NamedTuple

from engine.circuits import neighbours
from engine.circuits.gates import RowPlace
from engine.circuits.neighbours import RowSignals
from engine.circuits.netlist import Signal, all_of, any_of
from engine.circuits.synthesis import synthesise
from engine.rules import Neighbourhood
from engine.rules.diagram import Diagram
from engine.rules.life_like import HistoryRule, LifeLike
from engine.rules.neighbourhood import TABLE_SIZE, bit_at, entries_with_count, make_table

_TWO, _THREE = (entries_with_count(Neighbourhood.MOORE, count) for count in (2, 3))
CONWAY = make_table(births=_THREE, survivals=_TWO | _THREE)
ROW_SIGNALS = len(RowSignals._fields)


class _Summary(NamedTuple):
    alive: RowSignals
    walls: RowSignals  # History's state 6
    planes: list[Signal]

    @classmethod
    def of(cls, signals: list[Signal]) -> "_Summary":
        alive, walls = (RowSignals(*signals[first : first + ROW_SIGNALS]) for first in (0, ROW_SIGNALS))
        return cls(alive, walls, signals[2 * ROW_SIGNALS :])


class LifeLikeGates:
    def __init__(self, transition: LifeLike, parity: int, ternary: bool) -> None:
        self._transition, self._ternary = transition, ternary
        table = sum(outcome << index for index, outcome in enumerate(transition.stored_entries(parity)))
        self._lives = None if table == CONWAY else synthesise(table)

    def summarise(self, planes: list[Signal]) -> list[Signal]:
        if isinstance(self._transition, HistoryRule):
            alive, walls = planes[0], planes[1] & planes[2]
        else:
            alive = walls = in_state_one(planes)
        rows = (neighbours.summarise(cells.west(), cells, cells.east()) for cells in (alive, walls))
        return [*(signal for row in rows for signal in row), *planes]

    def next_row(self, above: list[Signal], row: list[Signal], below: list[Signal], place: RowPlace) -> list[Signal]:
        north, own, south = map(_Summary.of, (above, row, below))
        if self._lives:
            [lives] = self._lives.run([*north.alive, *own.alive, *south.alive])
        elif self._ternary:
            lives = neighbours.conway_in_threes(north.alive, own.alive, south.alive)
        else:
            outer, partner = (north, south) if place.partner_is_below else (south, north)
            lives = neighbours.conway(outer.alive, own.alive, partner.alive)
        if isinstance(self._transition, HistoryRule):
            return _next_history(own, lives & ~(own.alive.own & self._beside_wall(north, own, south)))
        states = self._transition.states
        return next_generations(own.planes, own.alive.own, lives, states) if states > 2 else [lives]

    def _beside_wall(self, *rows: _Summary) -> Signal:
        walls = [(row.walls.west, row.walls.own, row.walls.east) for row in rows]
        return any_of([walls[dy + 1][dx + 1] for dx, dy in self._transition.neighbours])


def two_state_equivalent(diagram: Diagram) -> LifeLike:
    """Returns the same function as a MAP rule, for which the synthesiser finds fewer gates than the diagram has."""
    bits = [bit_at(*cell) for cell in diagram.cells]
    outcomes = (diagram.next_state([bool(index & bit) for bit in bits]) for index in range(TABLE_SIZE))
    return LifeLike(sum(outcome << index for index, outcome in enumerate(outcomes)), is_map=True)


def in_state_one(planes: list[Signal]) -> Signal:
    return all_of([planes[0], *(~plane for plane in planes[1:])])


def _next_history(row: _Summary, lives: Signal) -> list[Signal]:
    """Returns History's next planes. A birth takes 0 and 2 to 1, and 4 to 3. A death takes 1 to 2, and 3 and 5 to 4."""
    odd, two, four = row.planes
    lives &= ~row.walls.own
    changes, marked = lives ^ odd, (four & ~two) | (two & odd)  # marked: states 3, 4 and 5
    two_after_change, four_after_change = marked ^ odd, marked & odd
    return [lives, two ^ (changes & (two ^ two_after_change)), four ^ (changes & (four ^ four_after_change))]


def next_generations(before: list[Signal], alive: Signal, lives: Signal, states: int) -> list[Signal]:
    """Returns a Generations rule's next planes. Birth and ageing add one to the state, and the last goes back to 0."""
    carry = (lives | any_of(before)) & ~(lives & alive)
    is_last = all_of([plane for bit, plane in enumerate(before) if (states - 1) & (1 << bit)])
    overflows_by_itself, planes = states == 1 << len(before), []
    for plane in before:
        planes.append(plane ^ carry if overflows_by_itself else (plane ^ carry) & ~is_last)
        carry &= plane
    return planes
