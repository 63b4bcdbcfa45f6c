"""Records bitwise operations as gates, drops the needless ones, and replays the rest on any kind of value."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, Self, TypeVar


class Bits(Protocol):
    """Describes a row of cells, one bit each, that a circuit can run on."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...
    def __invert__(self) -> Self: ...

    def west(self) -> Self:
        """Returns a row in which each cell has the value of its western neighbour."""

    def east(self) -> Self: ...


Value = TypeVar("Value", bound=Bits)

OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
    "and not": lambda a, b: a & ~b,
    "west": lambda a, _: a.west(),
    "east": lambda a, _: a.east(),
}
SHIFT_OPERATIONS = ("west", "east")


class Gate(NamedTuple):
    operation: str
    first: int
    second: int


class Signal(NamedTuple):
    """A Signal is a node of a Graph, or its complement. Complements are folded into the gates, so they cost nothing."""

    graph: Graph
    node: int
    inverted: bool = False

    def __invert__(self) -> Signal:
        return Signal(self.graph, self.node, not self.inverted)

    def __and__(self, other: Signal) -> Signal:
        a, b = (self, other) if self.node <= other.node else (other, self)
        if a.node == 0:
            return b if a.inverted else a
        if a.node == b.node:
            return a if a.inverted == b.inverted else self.graph.zero
        if a.inverted and b.inverted:
            return ~self.graph.gate("or", a, b)
        if a.inverted or b.inverted:
            return self.graph.gate("and not", *((b, a) if a.inverted else (a, b)))
        return self.graph.gate("and", a, b)

    def __or__(self, other: Signal) -> Signal:
        return ~(~self & ~other)

    def __xor__(self, other: Signal) -> Signal:
        a, b = (self, other) if self.node <= other.node else (other, self)
        if a.node == 0:
            node = b.node
        elif a.node == b.node:
            node = 0
        else:
            node = self.graph.gate("xor", a, b).node
        return Signal(self.graph, node, a.inverted != b.inverted)

    def choose(self, if_on: Signal, if_off: Signal) -> Signal:
        if if_on.node == if_off.node:
            return if_on if if_on == if_off else self ^ if_off
        if if_on.node == 0:
            return self | if_off if if_on.inverted else ~self & if_off
        if if_off.node == 0:
            return (~self).choose(if_off, if_on)
        return (self & if_on) | (~self & if_off)

    def west(self) -> Signal:
        return self.graph.gate("west", self, self)._replace(inverted=self.inverted)

    def east(self) -> Signal:
        return self.graph.gate("east", self, self)._replace(inverted=self.inverted)


def any_of(signals: Iterable[Signal]) -> Signal:
    return functools.reduce(operator.or_, signals)


def all_of(signals: Iterable[Signal]) -> Signal:
    return functools.reduce(operator.and_, signals)


class Graph:
    """A Graph is a set of gates, none made twice. Node 0 is all zeros, and any other that is no gate is an input."""

    def __init__(self) -> None:
        self.zero = Signal(self, 0)
        self.gates: dict[int, Gate] = {}
        self._nodes: dict[Gate, int] = {}
        self._count = 0

    def inputs(self, count: int) -> list[Signal]:
        self._count += count
        return [Signal(self, node + 1) for node in range(self._count - count, self._count)]

    def gate(self, operation: str, first: Signal, second: Signal) -> Signal:
        gate = Gate(operation, first.node, second.node)
        if gate not in self._nodes:
            self._count += 1
            self._nodes[gate], self.gates[self._count] = self._count, gate
        return Signal(self, self._nodes[gate])

    def cone(self, signals: Iterable[Signal]) -> list[int]:
        """Returns the nodes that the signals depend on. The order is depth first, so few values are live at once."""
        order: dict[int, None] = {}
        pending = [signal.node for signal in signals][::-1]
        while pending:
            gate = self.gates.get(pending[-1])
            missing = [operand for operand in (gate.second, gate.first) if operand not in order] if gate else []
            if missing:
                pending += missing
            else:
                order[pending.pop()] = None
        return list(order)

    def netlist(self, inputs: Sequence[Signal], outputs: Sequence[Signal]) -> Netlist:
        gates = {node: self.gates[node] for node in self.cone(outputs) if node in self.gates}
        return Netlist([signal.node for signal in inputs], gates, [(out.node, out.inverted) for out in outputs])


class Netlist(NamedTuple):
    inputs: list[int]
    gates: dict[int, Gate]
    outputs: list[tuple[int, bool]]

    def run(self, inputs: Sequence[Value]) -> list[Value]:
        values = self.values_of(inputs)
        for node, gate in self.gates.items():
            values[node] = OPERATIONS[gate.operation](values[gate.first], values[gate.second])
        return self.outputs_from(values)

    def values_of(self, inputs: Sequence[Value]) -> dict[int, Value]:
        """Returns the values of the nodes that are known before any gate has run."""
        values = dict(zip(self.inputs, inputs, strict=True))
        if any(node == 0 for node, _ in self.outputs):
            values[0] = inputs[0] ^ inputs[0]
        return values

    def outputs_from(self, values: dict[int, Value]) -> list[Value]:
        return [~values[node] if inverted else values[node] for node, inverted in self.outputs]
