"""Does for rules whose range is over 1 what `steppers.brief` does for the rest, with the core's lists of cells."""

import numpy as np

from engine.objects.cells import Cells
from engine.objects.kernels import ROW
from engine.objects.sparse_rule import sparse_rule_of
from engine.state import State
from engine.steppers import brief, cell_tables
from engine.steppers.cell_tables import STATE, X, Y

MOST_SPOTS = 100_000  # cells times their windows times generations; more would take as long as loading a stepper


def advance(state: State, generations: int) -> State | None:
    """Returns the later State, or None if the run is not brief."""
    sparse, side = sparse_rule_of(state.rule), 2 * state.rule.transition.reach + 1
    if sparse.refusal or not sparse.is_uniform or state.rule.topology.bounded or not brief.is_brief(state, generations):
        return None

    def change(table: cell_tables.Cells) -> cell_tables.Cells | None:
        keys = table[:, Y] * ROW + table[:, X]
        order = keys.argsort()
        cells = Cells(keys[order], table[order, STATE].astype(np.uint8))
        for done in range(generations):
            if len(cells.keys) * side * side * (generations - done) > MOST_SPOTS:
                return None
            cells = sparse.step(cells, state.generation + done)
        return np.array([cells.xs, cells.ys, cells.states]).T.copy()

    return brief.advance_by(state, generations, change)
