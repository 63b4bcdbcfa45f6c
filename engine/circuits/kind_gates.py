"""Builds the gates for rules whose cells are of several kinds."""

from collections.abc import Sequence

from engine.circuits import neighbours
from engine.circuits.diagram_gates import DiagramGates, is_one_of
from engine.circuits.gates import RowPlace
from engine.circuits.kinds import PARITIES, Kind
from engine.circuits.life_like_gates import in_state_one, next_generations
from engine.circuits.netlist import Signal
from engine.geometry import Cell
from engine.rules.triangular import Triangular

REACH = 2  # of a triangle, along its row


class GatesByKind:
    """Steps every cell as each of the kinds would, and keeps the outcome of its own kind."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self._gates = {kind.parities: DiagramGates(kind.diagram) for kind in kinds}

    def summarise(self, planes: list[Signal]) -> list[Signal]:
        return [signal for gates in self._gates.values() for signal in gates.summarise(planes)]

    def next_row(self, above: list[Signal], row: list[Signal], below: list[Signal], place: RowPlace) -> list[Signal]:
        outcomes, start = dict[Cell, list[Signal]](), 0
        for parities, gates in self._gates.items():
            part = slice(start, start := start + gates.summary_size)
            outcomes |= dict.fromkeys(parities, gates.next_row(above[part], row[part], below[part], place))
        return [
            place.odd_row.choose(place.odd_column.choose(se, sw), place.odd_column.choose(ne, nw))
            for nw, ne, sw, se in zip(*map(outcomes.__getitem__, PARITIES), strict=True)
        ]


class TriangularGates:
    """Picks each cell's neighbours by the way that it points, and counts them. Its diagram takes far more gates."""

    def __init__(self, transition: Triangular, parity: int) -> None:
        self._transition, self._parity = transition, parity

    def summarise(self, planes: list[Signal]) -> list[Signal]:
        """Returns the live cells of the five columns from west to east, and then the planes."""
        alive = in_state_one(planes)
        return [alive.west().west(), alive.west(), alive, alive.east(), alive.east().east(), *planes]

    def next_row(self, above: list[Signal], row: list[Signal], below: list[Signal], place: RowPlace) -> list[Signal]:
        transition, points_up = self._transition, place.odd_column ^ place.odd_row

        def counted(dx: int, dy: int) -> Signal:
            signal, mirrored = ((above, row, below)[1 + down][REACH + dx] for down in (dy, -dy))
            return signal if (dx, -dy) in transition.neighbours else points_up.choose(mirrored, signal)

        alive, planes = row[REACH], row[2 * REACH + 1 :]
        count = neighbours.add_up([counted(*offset) for offset in transition.neighbours])
        lives = self._lives(alive, count)
        return next_generations(planes, alive, lives, transition.states) if transition.states > 2 else [lives]

    def _lives(self, alive: Signal, count: list[Signal]) -> Signal:
        """Returns the cells that are born or survive. A *case* is twice the count, plus one for a live cell."""
        size = len(self._transition.neighbours)
        cases = range(2 * (size + 1))

        def lives_in(case: int) -> bool:
            around = [int(neighbour < case // 2) for neighbour in range(size)]
            return self._transition.next_state(case % 2, around, self._parity) == 1

        return is_one_of(frozenset(filter(lives_in, cases)), [alive, *count], cases)
