"""A whole rule, all its states included, as gates."""

import functools
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.circuits import neighbours
from engine.circuits.neighbours import Row
from engine.circuits.netlist import Graph, Netlist, Signal, Value
from engine.circuits.synthesis import synthesise
from engine.rules import LIFE, Family, Neighbourhood, Rule, Topology


@dataclass(frozen=True)
class Circuit:
    """One generation, in two stages, so that what a row tells its neighbours is worked out once.

    Only `summarise` looks west or east. Empty space always stays empty, since cells are stored as their difference
    from the background.
    """

    planes: int
    _summary: Netlist
    _one_row: Netlist
    _two_rows: Netlist

    def summarise(self, planes: Sequence[Value]) -> list[Value]:
        return self._summary.run(planes)

    def step(self, above: Sequence[Value], row: Sequence[Value], below: Sequence[Value]) -> list[Value]:
        """The planes of the middle row a generation later, from three summaries."""
        return self._one_row.run([*above, *row, *below])

    def step_pair(self, summaries: Sequence[Sequence[Value]]) -> list[Value]:
        """The planes of the second row and then of the third, from four summaries. The two may share gates."""
        return self._two_rows.run([value for summary in summaries for value in summary])

    @property
    def gate_count(self) -> float:
        """For each row."""
        return len(self._summary.gates) + len(self._two_rows.gates) / 2


def circuit_for(rule: Rule, parity: int = 0) -> Circuit:
    """The step from an even (0) or an odd (1) generation. They differ only where the background flashes."""
    return _build(rule.with_topology(Topology()), parity if flashes(rule) else 0)


def flashes(rule: Rule) -> bool:
    return rule.background(0) != rule.background(1)


class _Summary(NamedTuple):
    planes: list[Signal]
    alive: Row
    walls: Row  # History's state 6

    def flat(self) -> list[Signal]:
        return [*self.planes, *self.alive, *self.walls]


@functools.lru_cache(maxsize=64)
def _build(rule: Rule, parity: int) -> Circuit:
    table = _stored_table(rule, parity)
    counts_few = rule.neighbourhood is not Neighbourhood.MOORE and not rule.is_map
    transition = None if table == LIFE.table else synthesise(table, counts_few)

    def next_row(above: _Summary, row: _Summary, below: _Summary, partner_is_below: bool) -> list[Signal]:
        if transition:
            [lives] = transition.run([*above.alive, *row.alive, *below.alive])
        else:
            outer, inner = (above, below) if partner_is_below else (below, above)
            lives = neighbours.conway(outer.alive, row.alive, inner.alive)
        if rule.family is Family.HISTORY:
            return _next_history(row, lives & ~(row.alive.own & _beside_wall(rule, above, row, below)))
        return _next_generations(rule, row, lives) if rule.states > 2 else [lives]

    graph = Graph()
    rows = [_blank_summary(graph, rule.planes) for _ in range(4)]
    upper, lower = next_row(rows[0], rows[1], rows[2], True), next_row(rows[1], rows[2], rows[3], False)
    used = set(graph.cone(upper + lower))
    kept = sorted({0} if used == {0} else {i for row in rows for i, it in enumerate(row.flat()) if it.node in used})
    inputs = [row.flat()[i] for row in rows for i in kept]
    planes = graph.inputs(rule.planes)
    summary = _summarise(rule, planes).flat()
    return Circuit(
        rule.planes,
        graph.netlist(planes, [summary[i] for i in kept]),
        graph.netlist(inputs[: 3 * len(kept)], upper),
        graph.netlist(inputs, upper + lower),
    )


def _stored_table(rule: Rule, parity: int) -> int:
    before, after = 511 * rule.background(parity), rule.background(parity + 1)
    return sum(((rule.table >> (index ^ before) & 1) ^ after) << index for index in range(512))


def _blank_summary(graph: Graph, planes: int) -> _Summary:
    return _Summary(graph.inputs(planes), Row(*graph.inputs(len(Row._fields))), Row(*graph.inputs(len(Row._fields))))


def _any(signals: Sequence[Signal]) -> Signal:
    return functools.reduce(operator.or_, signals)


def _summarise(rule: Rule, planes: list[Signal]) -> _Summary:
    is_history = rule.family is Family.HISTORY
    alive = planes[0] if is_history or len(planes) == 1 else planes[0] & ~_any(planes[1:])
    walls = planes[1] & planes[2] if is_history else alive
    return _Summary(planes, *(neighbours.summarise(cells.west(), cells, cells.east()) for cells in (alive, walls)))


def _beside_wall(rule: Rule, *rows: _Summary) -> Signal:
    nine = [cell for row in rows for cell in row.walls[:3]]
    return _any([cell for index, cell in enumerate(nine) if rule.neighbourhood.mask >> 8 - index & 1])


def _next_history(row: _Summary, lives: Signal) -> list[Signal]:
    odd, two, four = row.planes
    lives &= ~row.walls.own
    changes, marked = lives ^ odd, four & ~two | two & odd  # marked: states 3, 4 and 5
    return [lives, two ^ changes & (two ^ marked ^ odd), four ^ changes & (four ^ marked & odd)]


def _next_generations(rule: Rule, row: _Summary, lives: Signal) -> list[Signal]:
    """Birth and ageing both add one to the state. The last state goes back to 0."""
    carry = (lives | _any(row.planes)) & ~(lives & row.alive.own)
    last = functools.reduce(operator.and_, (plane for i, plane in enumerate(row.planes) if rule.states - 1 >> i & 1))
    overflows_by_itself, planes = rule.states == 1 << rule.planes, []
    for plane in row.planes:
        planes.append(plane ^ carry if overflows_by_itself else (plane ^ carry) & ~last)
        carry &= plane
    return planes
