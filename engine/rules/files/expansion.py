"""Expands a table into its diagram.

Each case of the table is a small diagram with holes wherever it does not match. Laying one diagram over another lets
the second show through the holes of the first, so the table is all its cases laid over each other in order, with
"stay as you are" at the bottom. Every step keeps the diagrams reduced, and no step lists neighbourhoods.

Two small diagrams can make one as large as their product. Where that happens they are left apart, as separate roots.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, repeat
from operator import itemgetter

from engine.rules.diagram import Diagram, DiagramBuilder, ExpansionError, Node
from engine.rules.files.table import MAX_CASES, Case, RuleTable, States

MAX_ROOTS = 1000
_NODES_FOR_EACH_CASE = 30  # what joining two roots may take at first, for each case that they stand for
_SHARE_FOR_ONE_ROOT = 0.25  # of the limit, for the attempt to join all that are left


def expand(table: RuleTable) -> Diagram:
    """Returns a diagram that asks for the centre first, and then for the neighbours in the table's order."""
    builder = DiagramBuilder(table.states, ((0, 0), *table.neighbours))
    top = _Level(builder, depth=0)
    anything = (tuple(range(table.states)),) * len(table.neighbours)
    unchanged = top.node(tuple(top.below.in_order(anything, state) for state in range(table.states)))
    roots = _joined_cheaply(builder, top, [*_pieces(table, builder, top), unchanged])
    roots = _joined(builder, top, roots, int(builder.limit * _SHARE_FOR_ONE_ROOT))
    if len(roots) > MAX_ROOTS:
        raise ExpansionError
    return builder.finish(roots)


def _pieces(table: RuleTable, builder: DiagramBuilder, top: _Level) -> Iterator[int]:
    """Yields a root for each case, in order. Literal cases that follow each other, as most do, share one."""
    below, orientations = top.below, [itemgetter(*order) for order in table.orientations]
    for are_literal, cases in groupby(table.cases, lambda case: case.is_literal and not table.permutes):
        if are_literal:
            yield top.listing(_outcomes_of(list(cases), orientations))[()]
            continue
        for centre, around, outcome in cases:
            builder.spend(1)
            if table.permutes:
                yield top.matching(centre, below.in_any_order(tuple(sorted(around)), outcome))
            else:
                turns = dict.fromkeys(turned(around) for turned in orientations)
                yield top.matching(centre, _stacked(below, [below.in_order(turn, outcome) for turn in turns]))


def _outcomes_of(literal_cases: list[Case], orientations: Sequence[Callable[[States], States]]) -> dict[States, int]:
    if len(literal_cases) * len(orientations) > MAX_CASES:
        raise ExpansionError(f"{MAX_CASES:,} transitions")
    return {
        centre + turned(sum(around, ())): outcome
        for centre, around, outcome in reversed(literal_cases)  # so that the first to match is the one that stays
        for turned in orientations
    }


def _joined_cheaply(builder: DiagramBuilder, top: _Level, roots: list[int]) -> list[int]:
    if len(roots) == 1:
        return roots
    middle = len(roots) // 2
    *above, upper = _joined_cheaply(builder, top, roots[:middle])
    lower, *below = _joined_cheaply(builder, top, roots[middle:])
    return [*above, *_joined(builder, top, [upper, lower], _NODES_FOR_EACH_CASE * len(roots)), *below]


def _joined(builder: DiagramBuilder, top: _Level, roots: list[int], nodes: int) -> list[int]:
    """Returns the roots as one, unless that takes more than `nodes`."""
    try:
        with builder.spending_at_most(nodes):
            return [_stacked(top, roots)]
    except ExpansionError:
        return roots


def _stacked(level: _Level | _Outcomes, nodes: Sequence[int]) -> int:
    """Returns the nodes laid over each other, first on top. Halving keeps the diagrams on the way small."""
    if len(nodes) == 1:
        return nodes[0]
    middle = len(nodes) // 2
    return level[_stacked(level, nodes[:middle]), _stacked(level, nodes[middle:])]


class _Outcomes(dict[tuple[int, int], int]):
    """Holds what lies below the last level: next states, or holes. Looking up a pair lays its first on its second."""

    def __init__(self, states: int) -> None:
        self.hole = states
        self.without_holes = set(range(states))

    def __missing__(self, pair: tuple[int, int]) -> int:
        upper, lower = pair
        self[pair] = lower if upper == self.hole else upper
        return self[pair]

    def in_order(self, cells: tuple[States, ...], outcome: int) -> int:
        return outcome

    in_any_order = in_order

    def listing(self, outcomes: dict[States, int]) -> dict[States, int]:
        return outcomes


class _Level(dict[tuple[int, int], int]):
    """Holds one level's nodes. Looking up a pair lays its first over its second.

    It is a dictionary so that `map` can lay whole rows over each other, and only a new pair costs a Python call.
    """

    def __init__(self, builder: DiagramBuilder, depth: int) -> None:
        self._builder, self._depth = builder, depth
        self.below: _Level | _Outcomes = (
            _Level(builder, depth + 1) if depth + 1 < len(builder.cells) else _Outcomes(builder.states)
        )
        self._nodes = builder.levels[depth]
        self.without_holes: set[int] = set()
        self.hole: int = self.node((self.below.hole,) * builder.states)
        self.matching = cache(self._matching)
        self.in_order = cache(self._in_order)
        self.in_any_order = cache(self._in_any_order)

    def node(self, entries: Node) -> int:
        number = self._builder.node(self._depth, entries)
        if self.below.without_holes.issuperset(entries):
            self.without_holes.add(number)
        return number

    def __missing__(self, pair: tuple[int, int]) -> int:
        upper, lower = pair
        if upper == self.hole:
            result = lower
        elif lower in (self.hole, upper) or upper in self.without_holes:
            result = upper
        else:
            pairs = zip(self._nodes[upper], self._nodes[lower], strict=True)
            result = self.node(tuple(map(self.below.__getitem__, pairs)))
        self[pair] = result
        return result

    def listing(self, outcomes: dict[States, int]) -> dict[States, int]:
        """Returns the node for each way of reaching this level, given whole neighbourhoods and their outcomes."""
        children: defaultdict[States, dict[int, int]] = defaultdict(dict)
        for cells, child in self.below.listing(outcomes).items():
            children[cells[:-1]][cells[-1]] = child
        states, holes = range(self._builder.states), repeat(self.below.hole)
        return {cells: self.node(tuple(map(row.get, states, holes))) for cells, row in children.items()}

    def _matching(self, states: States, child: int) -> int:
        """Returns the node that leads to `child` if its cell has one of `states`."""
        entries = [self.below.hole] * self._builder.states
        for state in states:
            entries[state] = child
        return self.node(tuple(entries))

    def _in_order(self, cells: tuple[States, ...], outcome: int) -> int:
        return self.matching(cells[0], self.below.in_order(cells[1:], outcome))

    def _in_any_order(self, cells: tuple[States, ...], outcome: int) -> int:
        """Returns the node that matches cells in any order. They are sorted, so orders share at most 256 remainders."""
        remainders = {cell: cells[:place] + cells[place + 1 :] for place, cell in enumerate(cells)}
        return _stacked(
            self, [self.matching(cell, self.below.in_any_order(rest, outcome)) for cell, rest in remainders.items()]
        )
