"""Makes the text of a rule tree, from cases or from a function. Cells are in the order that a tree asks them in."""

import functools
from collections.abc import Callable, Iterable, Sequence

from engine.rules import MAX_STATES
from engine.rules.diagram import Diagram, DiagramBuilder, ExpansionError, Node, Offset
from engine.rules.files.expansion import expand
from engine.rules.files.table import NEIGHBOURS, Case, RuleTable, States
from engine.rules.files.tree import CELLS

MAX_NEIGHBOURHOODS = 10**10  # a function that is asked about so many takes hours
_NEIGHBOURHOOD_OF_SIZE = {len(NEIGHBOURS[name]): name for name in ("vonNeumann", "Moore")}


class TreeOfCases:
    """Gathers cases, of which the first that matches wins. A cell that none matches stays as it is."""

    def __init__(self, states: int, neighbours: int) -> None:
        self.states, self.cells = states, _cells_of_tree(states, neighbours)
        self._cases: list[Case] = []

    def add(self, cells: Sequence[Offset], allowed: Sequence[Iterable[int]], outcome: int) -> None:
        """Adds the case in which each of `cells` has one of its `allowed` states."""
        if len(allowed) != len(self.cells):
            raise ValueError(f"a transition has {len(self.cells)} lists of states, and this has {len(allowed)}")
        in_order = [_checked(sorted(set(allowed[cells.index(cell)])), self.states) for cell in self.cells]
        if all(in_order):
            self._cases.append(_case(in_order, *_checked([outcome], self.states)))

    def text(self) -> str:
        around = [tuple(range(self.states))] * (len(self.cells) - 1)
        unchanged = [_case([*around, (state,)], state) for state in range(self.states)]
        table = RuleTable(self.states, _NEIGHBOURHOOD_OF_SIZE[len(around)], "none", self._cases + unchanged)
        diagram = expand(table)
        if diagram.roots > 1:
            raise ExpansionError
        return _text_of(diagram)


def _case(allowed: Sequence[States], outcome: int) -> Case:
    """Returns a case whose cells keep their order when it is expanded, so the tree's first poses as the centre."""
    return Case(allowed[0], tuple(allowed[1:]), outcome)


def tree_of_function(states: int, neighbours: int, next_state: Callable[[list[int]], int]) -> str:
    """Returns the tree of a function, which is asked about every neighbourhood."""
    cells = _cells_of_tree(states, neighbours)
    if (count := states ** len(cells)) > MAX_NEIGHBOURHOODS:
        raise ValueError(f"the function would be called {count:,} times, and the limit is {MAX_NEIGHBOURHOODS:,}")
    builder, last = DiagramBuilder(states, cells), len(cells) - 1

    @functools.cache  # so that only distinct nodes count against the builder's limit
    def node(depth: int, entries: Node) -> int:
        return builder.node(depth, _checked(entries, states) if depth == last else entries)

    def node_after(beginning: list[int]) -> int:
        entry = next_state if len(beginning) == last else node_after
        return node(len(beginning), tuple([entry([*beginning, state]) for state in range(states)]))

    return _text_of(builder.finish([node_after([])]))


def _cells_of_tree(states: int, neighbours: int) -> Sequence[Offset]:
    if not 2 <= states <= MAX_STATES:
        raise ValueError(f"a tree has 2 to {MAX_STATES} states, not {states}")
    if neighbours not in CELLS:
        raise ValueError(f"a tree has 4 or 8 neighbours, not {neighbours}")
    return CELLS[neighbours]


def _checked(values: Sequence[int], states: int) -> States:
    for value in values:
        if value not in range(states):
            raise ValueError(f"{value!r} is not a state from 0 to {states - 1}")
    return tuple(map(int, values))


def _text_of(diagram: Diagram) -> str:
    """Returns a diagram's nodes from the last level upwards, numbered in one series."""
    height, lines, first_below = len(diagram.cells), list[str](), 0
    for level in range(1, height + 1):
        first = len(lines)
        for node in diagram.nodes(height - level):
            lines.append(" ".join([str(level), *(str(first_below + entry) for entry in node)]))
        first_below = first
    header = f"num_states={diagram.states}", f"num_neighbors={height - 1}", f"num_nodes={len(lines)}"
    return "\n".join([*header, *lines, ""])
