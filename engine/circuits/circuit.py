"""Builds the circuit of gates for a whole rule, with all of its states."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.circuits.diagram_gates import DiagramGates, is_small
from engine.circuits.life_like_gates import LifeLikeGates, two_state_equivalent
from engine.circuits.netlist import Graph, Netlist, Signal, Value
from engine.circuits.ternary import FusedNetlist
from engine.errors import EngineError
from engine.rules import Rule
from engine.rules.life_like import LifeLike
from engine.rules.transition import Transition


@dataclass(frozen=True)
class Circuit:
    """A Circuit computes a generation in two stages, so that what a row tells its neighbours is worked out only once.

    Only `summarise` looks west or east. Empty space always stays empty, since cells are stored as their difference
    from the background.
    """

    planes: int
    _summary: Netlist | FusedNetlist
    _one_row: Netlist | FusedNetlist
    _two_rows: Netlist | FusedNetlist

    def summarise(self, planes: Sequence[Value]) -> list[Value]:
        return self._summary.run(planes)

    def step(self, above: Sequence[Value], row: Sequence[Value], below: Sequence[Value]) -> list[Value]:
        """Returns the planes of the middle row a generation later, from the summaries of three rows."""
        return self._one_row.run([*above, *row, *below])

    def step_pair(self, summaries: Sequence[Sequence[Value]]) -> list[Value]:
        """Returns the next planes of the second and then the third of four summarised rows, which may share gates."""
        return self._two_rows.run([value for summary in summaries for value in summary])

    @property
    def gate_count(self) -> float:
        """Returns the number of gates that it takes to advance one row."""
        return len(self._summary.gates) + len(self._two_rows.gates) / 2


def has_circuit(rule: Rule) -> bool:
    """Returns whether a rule has gates. A reach over 1, empty space that comes alive or a large diagram prevents it."""
    return _has_circuit(rule.transition)


def circuit_for(rule: Rule, parity: int = 0) -> Circuit:
    """Returns the circuit that steps from an even (0) or odd (1) generation. Only a flashing background needs two."""
    if not has_circuit(rule):
        raise EngineError(f"the rule {rule} cannot be run as gates")
    circuits = circuits_of(rule.transition)
    return circuits[parity % len(circuits)]


@functools.lru_cache(maxsize=64)
def _has_circuit(transition: Transition) -> bool:
    if isinstance(transition, LifeLike):
        return True
    return not transition.kernel_refusal and transition.keeps_space_empty and is_small(transition.diagram())


@functools.lru_cache(maxsize=64)
def circuits_of(transition: Transition, ternary: bool = False) -> tuple[Circuit, ...]:
    """Returns a rule's circuits: none, one, or one for each parity. `ternary` asks for gates of three inputs."""
    if not _has_circuit(transition):
        return ()
    parities = range(2 if transition.flashes else 1)
    return tuple(_assemble(_gates_of(transition, parity, ternary), transition.planes, ternary) for parity in parities)


class Gates(Protocol):
    """Describes how one kind of rule is wired. A summary may offer signals that go unused, at no cost."""

    def summarise(self, planes: list[Signal]) -> list[Signal]: ...

    def next_row(
        self, above: list[Signal], row: list[Signal], below: list[Signal], partner_is_below: bool
    ) -> list[Signal]:
        """Returns a row's next planes. Rows are advanced in pairs, and each may share gates with its partner."""


def _gates_of(transition: Transition, parity: int, ternary: bool) -> Gates:
    if isinstance(transition, LifeLike):
        return LifeLikeGates(transition, parity, ternary)
    if transition.states == 2:
        return LifeLikeGates(two_state_equivalent(transition.diagram(parity)), 0, ternary)
    return DiagramGates(transition.diagram(parity))


def _assemble(gates: Gates, plane_count: int, ternary: bool) -> Circuit:
    graph = Graph()
    planes = graph.inputs(plane_count)
    summary = gates.summarise(planes)
    rows = [graph.inputs(len(summary)) for _ in range(4)]
    upper = gates.next_row(rows[0], rows[1], rows[2], partner_is_below=True)
    lower = gates.next_row(rows[1], rows[2], rows[3], partner_is_below=False)

    used = set(graph.cone(upper + lower))
    kept = [i for i in range(len(summary)) if any(row[i].node in used for row in rows)]
    kept = kept or [0]  # even a constant is made from some input
    inputs = [row[i] for row in rows for i in kept]
    netlists = (
        graph.netlist(planes, [summary[i] for i in kept]),
        graph.netlist(inputs[: 3 * len(kept)], upper),
        graph.netlist(inputs, upper + lower),
    )
    return Circuit(plane_count, *(FusedNetlist(netlist) if ternary else netlist for netlist in netlists))
