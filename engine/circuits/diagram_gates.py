"""Builds the gates for any small decision diagram.

Each node is a signal that is on for the cells whose walk passes through it. An *edge* stands for all the states that
lead from one node to one child. So a node is an OR over the edges into it, each an AND of the node that it leaves and
a test of one cell's state. The planes of the outcome are made in the same way, from the last level.
"""

from collections import defaultdict
from collections.abc import Iterable

from engine.circuits.gates import RowPlace
from engine.circuits.netlist import Signal, any_of
from engine.rules.diagram import Diagram, Node

MOST_EDGES = 1000  # beyond this, looking up the few cells that may change is quicker
MOST_ENTRIES = 20_000

States = frozenset[int]
Edges = dict[States, list[int]]  # the edges into one node: for each set of states, the nodes that they come from


def is_small(diagram: Diagram) -> bool:
    if diagram.roots > 1 or sum(map(len, diagram.levels)) > MOST_ENTRIES:
        return False
    return sum(len(set(node)) for depth in range(len(diagram.levels)) for node in diagram.nodes(depth)) <= MOST_EDGES


class DiagramGates:
    def __init__(self, diagram: Diagram) -> None:
        self._cells, self._states = diagram.cells, diagram.states
        *upper, last = (diagram.nodes(depth) for depth in range(len(diagram.levels)))
        self._levels = [_edges_by_child(nodes) for nodes in upper] + [_edges_by_plane(last, diagram.states)]
        tests = (
            (states, dx)
            for (dx, _), level in zip(self._cells, self._levels, strict=True)
            for edges in level
            for states in edges
        )
        self._tests = list(dict.fromkeys(tests))
        self.summary_size = len(self._tests)

    def summarise(self, planes: list[Signal]) -> list[Signal]:
        """Returns a signal for each test, which is on where the cell `dx` to the east is in one of its states."""
        seen_at = {-1: [plane.west() for plane in planes], 0: planes, 1: [plane.east() for plane in planes]}
        return [is_one_of(states, seen_at[dx], range(self._states)) for states, dx in self._tests]

    def next_row(self, above: list[Signal], row: list[Signal], below: list[Signal], place: RowPlace) -> list[Signal]:
        zero = row[0].graph.zero
        rows = [dict(zip(self._tests, summary, strict=True)) for summary in (above, row, below)]
        nodes = [~zero]
        for (dx, dy), level in zip(self._cells, self._levels, strict=True):
            is_in = {states: signal for (states, column), signal in rows[dy + 1].items() if column == dx}
            is_in |= {frozenset(): zero, frozenset(range(self._states)): ~zero}
            nodes = [
                any_of([zero, *(is_in[states] & _any_node(nodes, parents) for states, parents in edges.items())])
                for edges in level
            ]
        return nodes


def _any_node(nodes: list[Signal], chosen: list[int]) -> Signal:
    """Returns the OR of the chosen nodes. Exactly one node is on, so for a majority it negates the OR of the rest."""
    if 2 * len(chosen) <= len(nodes):
        return any_of([nodes[number] for number in chosen])
    return ~any_of([nodes[0].graph.zero, *(node for number, node in enumerate(nodes) if number not in chosen)])


def _edges_by_child(nodes: list[Node]) -> list[Edges]:
    children: list[Edges] = [defaultdict(list) for _ in range(max(map(max, nodes)) + 1)]
    for number, node in enumerate(nodes):
        for child in set(node):
            children[child][frozenset(state for state, entry in enumerate(node) if entry == child)].append(number)
    return children


def _edges_by_plane(nodes: list[Node], states: int) -> list[Edges]:
    planes: list[Edges] = [defaultdict(list) for _ in range((states - 1).bit_length())]
    for bit, edges in enumerate(planes):
        for number, node in enumerate(nodes):
            edges[frozenset(state for state, outcome in enumerate(node) if outcome & (1 << bit))].append(number)
    return planes


def is_one_of(chosen: States, planes: list[Signal], possible: Iterable[int]) -> Signal:
    """Returns a signal for the cells in a chosen state. It splits the `possible` states by plane, the highest first."""
    possible, zero = set(possible), planes[0].graph.zero
    if possible <= chosen or not possible & chosen:
        return ~zero if possible & chosen else zero
    bit = (min(possible) ^ max(possible)).bit_length() - 1
    with_bit = {state for state in possible if state & (1 << bit)}
    high, low = (is_one_of(chosen, planes, part) for part in (with_bit, possible - with_bit))
    return planes[bit].choose(high, low)
