"""Applies a rule to arrays of states. It needs numpy, but no numba."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.rules.diagram import Diagram, Offset
from engine.rules.rule import Rule
from engine.rules.transition import MAX_STATES, Transition

States = NDArray[np.uint8]


@lru_cache(maxsize=16)
def alive_by_state(transition: Transition) -> NDArray[np.bool_]:
    """Returns whether each state is alive, as an array to index with an array of states."""
    return np.array([state < transition.states and transition.is_alive(state) for state in range(MAX_STATES)])


@lru_cache(maxsize=16)
def counted_by_state(transition: Transition) -> NDArray[np.bool_]:
    """Returns whether each state counts as a neighbour: it is alive, and a cell can tell it from an empty one."""
    if transition.states == 2 or transition.reach > 1:
        return alive_by_state(transition)
    diagram, is_felt = transition.diagram(), np.zeros(MAX_STATES, np.bool_)
    for level, offset in zip(diagram.levels, diagram.cells, strict=True):
        if offset != (0, 0):
            nodes = np.frombuffer(level, np.uint32).reshape(-1, diagram.states)
            is_felt[: diagram.states] |= (nodes != nodes[:, :1]).any(axis=0)
    return alive_by_state(transition) & is_felt


def shifted_views(cells: States, rule: Rule, generation: int, x: int, y: int) -> dict[Offset, States]:
    """Returns each neighbour's state as every cell sees it. The first cell is (x, y), and all outside is in state 0."""
    transition, (height, width) = rule.transition, cells.shape
    reach = transition.reach
    padded = np.pad(cells, reach)

    def as_for_cell(column: int, row: int) -> list[States]:
        offsets = rule.neighbours_of(x + column, y + row, generation)
        return [padded[reach + dy :, reach + dx :][:height, :width] for dx, dy in offsets]

    views = as_for_cell(0, 0)
    if not transition.lattice.is_uniform:  # it repeats every two cells
        views = [view.copy() for view in views]
        for column, row in ((1, 0), (0, 1), (1, 1)):
            for view, own in zip(views, as_for_cell(column, row), strict=True):
                view[row::2, column::2] = own[row::2, column::2]
    return dict(zip(transition.neighbours, views, strict=True))


def walk(diagram: Diagram, views: dict[Offset, States]) -> States:
    """Returns the next states of many cells. `views` has their own states, at (0, 0), and their neighbours'."""
    outcomes = np.full(views[0, 0].shape, diagram.states, np.uint32)
    for root in range(diagram.roots):
        nodes = np.full_like(outcomes, root)
        for level, offset in zip(diagram.levels, diagram.cells, strict=True):
            nodes = np.frombuffer(level, np.uint32)[nodes * diagram.states + views[offset]]
        outcomes = np.where(outcomes == diagram.states, nodes, outcomes)
    return outcomes.astype(np.uint8)


def step_array(cells: States, rule: Rule, generation: int, x: int = 0, y: int = 0) -> States:
    """Returns the same cells a generation later, as if on an unbounded grid. See `shifted_views`."""
    views = {(0, 0): cells} | shifted_views(cells, rule, generation, x, y)
    corners = list(product((0, 1), repeat=2))  # every lattice repeats after two cells
    transitions = [rule.transition_of(x + column, y + row, generation) for column, row in corners]
    if len(set(transitions)) == 1:
        return _next_states(transitions[0], views, generation)
    after = np.empty_like(cells)
    for (column, row), transition in zip(corners, transitions, strict=True):
        own = {offset: view[row::2, column::2] for offset, view in views.items()}
        after[row::2, column::2] = _next_states(transition, own, generation)
    return after


def _next_states(transition: Transition, views: dict[Offset, States], generation: int) -> States:
    if transition.reach == 1:
        return walk(transition.diagram(generation), views)
    around = np.stack(list(views.values()), axis=2)
    cases, places = np.unique(around.view(f"V{len(views)}").ravel(), return_inverse=True)
    outcomes = [transition.next_state(case[0], case[1:], generation) for case in map(bytes, cases)]
    return np.array(outcomes, np.uint8)[places].reshape(views[0, 0].shape)
