"""Builds the circuit of gates for a whole rule, with all of its states."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from engine.circuits.diagram_gates import DiagramGates, is_small
from engine.circuits.gates import Gates, RowPlace
from engine.circuits.kind_gates import GatesByKind, TriangularGates
from engine.circuits.kinds import beat_of, kinds_of
from engine.circuits.life_like_gates import LifeLikeGates, two_state_equivalent
from engine.circuits.netlist import Graph, Netlist, Value
from engine.circuits.ternary import FusedNetlist
from engine.errors import EngineError
from engine.rules import Rule
from engine.rules.life_like import LifeLike
from engine.rules.transition import Transition
from engine.rules.triangular import Triangular


@dataclass(frozen=True, eq=False)  # a Netlist holds lists, which cannot be hashed
class Circuit:
    """A Circuit computes a generation in two stages, so that what a row tells its neighbours is worked out only once.

    Only `summarise` looks west or east. Empty space always stays empty, since cells are stored as their difference
    from the background. If it `has_kinds` of cell, a step needs `parities` too: the cells of its first row that are in
    an odd column, and those that are in an odd row.
    """

    planes: int
    has_kinds: bool
    _summary: Netlist | FusedNetlist
    _one_row: Netlist | FusedNetlist
    _two_rows: Netlist | FusedNetlist

    def summarise(self, planes: Sequence[Value]) -> list[Value]:
        return self._summary.run(planes)

    def step(
        self, above: Sequence[Value], row: Sequence[Value], below: Sequence[Value], parities: Sequence[Value] = ()
    ) -> list[Value]:
        """Returns the planes of the middle row a generation later, from the summaries of three rows."""
        return self._one_row.run([*above, *row, *below, *parities])

    def step_pair(self, summaries: Sequence[Sequence[Value]], parities: Sequence[Value] = ()) -> list[Value]:
        """Returns the next planes of the second and then the third of four summarised rows, which may share gates."""
        return self._two_rows.run([value for values in (*summaries, parities) for value in values])

    @property
    def gate_count(self) -> float:
        """Returns the number of gates that it takes to advance one row."""
        return len(self._summary.gates) + len(self._two_rows.gates) / 2


def has_circuit(rule: Rule) -> bool:
    """Returns whether a rule has gates. A long reach, empty space that comes alive or a large diagram prevents it."""
    return _has_circuit(rule.transition)


def circuit_for(rule: Rule, parity: int = 0) -> Circuit:
    """Returns the circuit that steps from an even (0) or odd (1) generation. Most rules have one for both."""
    if not has_circuit(rule):
        raise EngineError(f"the rule {rule} cannot be run as gates")
    circuits = circuits_of(rule.transition)
    return circuits[parity % len(circuits)]


@functools.lru_cache(maxsize=64)
def _has_circuit(transition: Transition) -> bool:
    if isinstance(transition.half_at(0), LifeLike | Triangular):
        return True
    if transition.kernel_refusal or not transition.keeps_space_empty:
        return False
    return all(is_small(kind.diagram) for parity in (0, 1) for kind in kinds_of(transition, parity))


@functools.lru_cache(maxsize=64)
def circuits_of(transition: Transition, ternary: bool = False) -> tuple[Circuit, ...]:
    """Returns a rule's circuits: none, one, or one for each parity. `ternary` asks for gates of three inputs."""
    if not _has_circuit(transition):
        return ()
    wirings = (_gates_of(transition.half_at(parity), parity, ternary) for parity in range(beat_of(transition)))
    return tuple(_assemble(gates, transition, ternary) for gates in wirings)


def _gates_of(transition: Transition, parity: int, ternary: bool) -> Gates:
    if isinstance(transition, LifeLike):
        return LifeLikeGates(transition, parity, ternary)
    if isinstance(transition, Triangular):
        return TriangularGates(transition, parity)
    if not transition.lattice.is_uniform:
        return GatesByKind(kinds_of(transition, parity))
    if transition.states == 2:
        return LifeLikeGates(two_state_equivalent(transition.diagram(parity)), 0, ternary)
    return DiagramGates(transition.diagram(parity))


def _assemble(gates: Gates, transition: Transition, ternary: bool) -> Circuit:
    graph = Graph()
    planes = graph.inputs(transition.planes)
    summary = gates.summarise(planes)
    rows = [graph.inputs(len(summary)) for _ in range(4)]
    odd_column, odd_row = graph.inputs(2)
    upper = gates.next_row(rows[0], rows[1], rows[2], RowPlace(True, odd_column, odd_row))
    lower = gates.next_row(rows[1], rows[2], rows[3], RowPlace(False, odd_column, ~odd_row))

    used = set(graph.cone(upper + lower))
    kept = [i for i in range(len(summary)) if any(row[i].node in used for row in rows)]
    kept = kept or [0]  # even a constant is made from some input
    inputs = [row[i] for row in rows for i in kept]
    parities = [] if transition.lattice.is_uniform else [odd_column, odd_row]
    netlists = (
        graph.netlist(planes, [summary[i] for i in kept]),
        graph.netlist(inputs[: 3 * len(kept)] + parities, upper),
        graph.netlist(inputs + parities, upper + lower),
    )
    stages = (FusedNetlist(netlist) if ternary else netlist for netlist in netlists)
    return Circuit(transition.planes, bool(parities), *stages)
