"""Holds a transition as a reduced decision diagram, which tables and trees become and kernels are made from.

A diagram asks for the state of one cell at each level, in a fixed order. A node is a row of one entry for each state.
An entry is the number of a node on the next level or, on the last level, the centre's next state:

    node = 0
    for level, (dx, dy) in zip(diagram.levels, diagram.cells):
        node = level[node * diagram.states + state_at(x + dx, y + dy)]

No level is skipped, and no level has two equal nodes. Nodes are numbered as they are first met, so equal functions of
the same cells have equal diagrams, and a walk through empty space stays on node 0.

Nearly every diagram has one root. A table that would be too large that way has several, and its last level then has
holes, written as the number of states. A walk that ends in a hole starts again from the next root, and the last root
has none.
"""

from __future__ import annotations

import hashlib
from array import array
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from operator import getitem
from typing import TypeVar

from engine.errors import UnsupportedRuleError
from engine.system.lazy import lazy_property

Offset = tuple[int, int]
Node = tuple[int, ...]
Summary = TypeVar("Summary", bound=Hashable)

# What building one diagram may take, counting the nodes that are made on the way and then dropped.
MAX_NODES = 600_000
MAX_ENTRIES = 32_000_000


class ExpansionError(UnsupportedRuleError):
    """Says that a rule's diagram would be too large."""

    def __init__(self, limit: str = f"{MAX_NODES:,} nodes or {MAX_ENTRIES:,} entries") -> None:
        super().__init__(limit)

    def __str__(self) -> str:
        return f"the rule expands past the limit of {self.args[0]}"


@dataclass(frozen=True, eq=False, repr=False)
class Diagram:
    states: int
    cells: tuple[Offset, ...]
    """This has the cell that each level asks about, as (dx, dy) from the centre. North is (0, -1)."""
    levels: tuple[array[int], ...]
    """This has each level's nodes, end to end, as unsigned 32-bit integers. The first level holds the roots."""

    def next_state(self, states: Sequence[int]) -> int:
        """Returns the outcome for the states of `cells`, in that order."""
        for root in range(self.roots):
            node = root
            for level, state in zip(self.levels, states, strict=True):
                node = level[node * self.states + state]
            if node < self.states:
                break
        return node

    @property
    def roots(self) -> int:
        return len(self.levels[0]) // self.states

    def nodes(self, depth: int) -> list[Node]:
        level = self.levels[depth]
        return [tuple(level[start : start + self.states]) for start in range(0, len(level), self.states)]

    @property
    def widths(self) -> tuple[int, ...]:
        """Returns how many nodes each level has."""
        return tuple(len(level) // self.states for level in self.levels)

    @lazy_property
    def digest(self) -> str:
        digest = hashlib.sha256(repr((self.states, self.cells, self.widths)).encode())
        for level in self.levels:
            digest.update(level)
        return digest.hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Diagram) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Diagram of {self.states} states, with widths {self.widths}>"


class DiagramBuilder:
    """Makes each distinct node once, from the last level upwards, within the limits."""

    def __init__(self, states: int, cells: Sequence[Offset]) -> None:
        self.states, self.cells = states, tuple(cells)
        self.levels: list[list[Node]] = [[] for _ in cells]
        self._numbers: list[dict[Node, int]] = [{} for _ in cells]
        self.limit = self._nodes_left = min(MAX_NODES, MAX_ENTRIES // states)

    def check(self, nodes: int) -> None:
        if nodes > self._nodes_left:
            raise ExpansionError

    def spend(self, nodes: int) -> None:
        self.check(nodes)
        self._nodes_left -= nodes

    @contextmanager
    def spending_at_most(self, nodes: int) -> Iterator[None]:
        held_back = max(0, self._nodes_left - nodes)
        self._nodes_left -= held_back
        try:
            yield
        finally:
            self._nodes_left += held_back

    def node(self, depth: int, entries: Node) -> int:
        self.spend(1)
        level = self.levels[depth]
        number = self._numbers[depth].setdefault(entries, len(level))
        if number == len(level):
            level.append(entries)
        return number

    def finish(self, roots: Sequence[int]) -> Diagram:
        """Returns the diagram of what `roots` reach."""
        levels, reached = [], roots
        for depth, nodes in enumerate(self.levels):
            entries = list(chain.from_iterable(nodes[number] for number in reached))
            if depth + 1 < len(self.levels):
                reached = list(dict.fromkeys(entries))
                entries = list(map({old: new for new, old in enumerate(reached)}.__getitem__, entries))
            levels.append(array("I", entries))
        return Diagram(self.states, self.cells, tuple(levels))

    def reduce(self, levels: Sequence[Sequence[Node]]) -> Diagram:
        """Returns the diagram of levels that may hold equal nodes, or nodes that nothing reaches."""
        numbers: Sequence[int] = range(self.states + 1)
        for depth in reversed(range(len(levels))):
            numbers = [self.node(depth, tuple(map(numbers.__getitem__, node))) for node in levels[depth]]
        return self.finish(numbers)


def summarised(
    states: int,
    cells: Sequence[Offset],
    summarise: Callable[[Sequence[int]], Summary],
    next_state: Callable[[Sequence[int]], int],
) -> Diagram:
    """Returns the diagram of `next_state`, a function of the states of `cells`, without trying every neighbourhood.

    `summarise` is given the states of the first few cells. Beginnings with equal summaries must have the same outcome
    whatever follows, for only one of them is followed. With `tuple`, all are.
    """
    builder = DiagramBuilder(states, cells)
    levels: list[list[Node]] = []
    beginnings: list[tuple[int, ...]] = [()]
    for _ in cells[:-1]:
        builder.spend(len(beginnings))
        level, beginnings = _extended(beginnings, builder, summarise)
        levels.append(level)
    builder.spend(len(beginnings))
    levels.append([tuple(next_state((*beginning, state)) for state in range(states)) for beginning in beginnings])
    return builder.reduce(levels)


def combined(function: Callable[..., int], parts: Sequence[Diagram]) -> Diagram:
    """Returns the diagram of `function` of the outcomes of `parts`, which each have one root and the same cells."""
    builder = DiagramBuilder(parts[0].states, parts[0].cells)
    levels: list[list[Node]] = []
    reached = {(0,) * len(parts): 0}
    for depth in range(len(builder.cells)):
        builder.spend(len(reached))
        nodes_of_parts = [part.nodes(depth) for part in parts]
        rows = [list(zip(*map(getitem, nodes_of_parts, numbers), strict=True)) for numbers in reached]
        if depth + 1 < len(builder.cells):
            reached = {numbers: new for new, numbers in enumerate(dict.fromkeys(chain.from_iterable(rows)))}
        else:
            reached = {outcomes: function(*outcomes) for outcomes in set(chain.from_iterable(rows))}
        levels.append([tuple(map(reached.__getitem__, row)) for row in rows])
    return builder.reduce(levels)


def _extended(
    beginnings: list[tuple[int, ...]], builder: DiagramBuilder, summarise: Callable[[Sequence[int]], Summary]
) -> tuple[list[Node], list[tuple[int, ...]]]:
    """Returns a node for each beginning, and the distinct beginnings, one cell longer, that their entries number."""
    numbers: dict[Summary, int] = {}
    longer: list[tuple[int, ...]] = []

    def number_of(beginning: tuple[int, ...]) -> int:
        number = numbers.setdefault(summarise(beginning), len(longer))
        if number == len(longer):
            longer.append(beginning)
            builder.check(len(longer))
        return number

    states = range(builder.states)
    return [tuple(number_of((*beginning, state)) for state in states) for beginning in beginnings], longer
