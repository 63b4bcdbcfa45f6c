"""Turns a rule into the tables that the kernels follow."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.native.pointers import address_of
from engine.objects.kernels import ListRule
from engine.rules import Transition
from engine.rules.diagram import Diagram
from engine.rules.larger import Larger
from engine.rules.margolus import CORNERS


def list_rule(transition: Transition, parity: int, touches: NDArray[np.bool_]) -> Any:
    """Returns a ListRule, which keeps the arrays that it points to."""
    rule, half = ListRule.new(reach=transition.reach, states=transition.states), transition.half_at(parity)
    tables = _counting(rule, half, parity) if isinstance(half, Larger) else _deciding(rule, half, parity)
    rule.tables = tables | {"touches": touches}
    for name, table in rule.tables.items():
        setattr(rule, name, address_of(table))
    return rule


def _deciding(rule: Any, transition: Transition, parity: int) -> dict[str, NDArray[Any]]:
    corners = CORNERS[:1] if transition.lattice.is_uniform else CORNERS
    diagrams = [transition.for_cell(x, y, parity).diagram(parity) for x, y in corners]
    rule.depth, rule.roots = len(diagrams[0].levels), diagrams[0].roots
    tables = [_decisions(diagram, transition) for diagram in diagrams]
    size = max(map(len, tables))
    rule.corner_size = size if len(corners) > 1 else 0
    asked = [
        3 * (dy + 1) + (dx + 1)
        for (x, y), diagram in zip(corners, diagrams, strict=True)
        for dx, dy in transition.lattice.neighbours_at(tuple(diagram.cells), x, y, parity)
    ]
    decisions = np.concatenate([np.pad(table, (0, size - len(table))) for table in tables])
    return {"decisions": decisions.astype(np.uint32), "asked": np.array(asked, np.int64)}


def _decisions(diagram: Diagram, transition: Transition) -> NDArray[Any]:
    *upper, last = (np.frombuffer(level, np.uint32) for level in diagram.levels)
    starts = np.cumsum([len(level) for level in upper])
    levels = [start + level * diagram.states for start, level in zip(starts, upper, strict=True)]
    outcomes = np.take((*transition.essential_states, diagram.states), last)  # the extra one means "try the next root"
    return np.concatenate([*levels, outcomes])


def _counting(rule: Any, transition: Larger, parity: int) -> dict[str, NDArray[Any]]:
    """Returns the tables of a count. The kernels count empty space as 0, so the thresholds move by its true count."""
    shape, reach, states = transition.shape, transition.reach, range(transition.states)
    weights = np.zeros((2, 2 * reach + 1, 2 * reach + 1), np.int64)
    for x in (0, 1):
        xs, ys = np.array(transition.lattice.neighbours_at(transition.neighbours, x, 0, parity)).reshape(-1, 2).T
        weights[x, reach, reach] = shape.centre_weight
        weights[x, reach + ys, reach + xs] = list(shape.weights.values())
    background = transition.background(parity)
    empty = transition.weight_of(background)
    runs = (*transition.counts_to_live(0), *transition.counts_to_live(1))
    thresholds = sorted({count for first, last in runs for count in (first, last + 1)})
    rule.threshold_count, counts = len(thresholds), [min(thresholds, default=0) - 1, *thresholds]
    outcomes = [transition.state_after(state, count, parity) for count in counts for state in states]
    return {
        "weights": weights,
        "state_weights": np.array([transition.weight_of(state ^ background) - empty for state in states], np.int64),
        "thresholds": np.array(thresholds, np.int64) - shape.total_weight * empty,
        "outcomes": np.array(outcomes, np.uint8),
    }
