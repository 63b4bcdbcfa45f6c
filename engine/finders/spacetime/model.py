"""Holds Model, which is a problem as the solvers see it, and the builder that each kind of problem uses."""

from dataclasses import dataclass

import numpy as np

from engine.finders.spacetime.frame import Frame, Integers
from engine.finders.spacetime.tables import ALIVE, DEAD, MIDDLE, PLACES, RESULT, Mask, Table, staying
from engine.pattern import Pattern

FIRST_FREE = ALIVE + 1


@dataclass(frozen=True, eq=False)
class Model:
    """Has a variable for each cell of each generation. Cells that must be equal share one.

    The variables DEAD and ALIVE stand for the known cells, and the others count from FIRST_FREE up to `variables`.
    An *assignment* is bytes, with DEAD or ALIVE for each.
    """

    frame: Frame
    variables: int
    steps: Integers  # a row of PLACES variables for each
    kinds: Integers  # for each step, the index of its table
    tables: tuple[Table, ...]
    differences: tuple[Integers, ...]  # each has rows of two variables, which must differ in at least one row
    start: Integers  # the layer of the answer's variables
    order: Integers  # the free variables, as a sweep along the area meets them

    @property
    def weights(self) -> Integers:
        """Returns how many cells of the answer each variable stands for."""
        weights = np.bincount(self.start, minlength=self.variables)
        weights[DEAD] = 0
        return weights

    @property
    def costs(self) -> dict[int, int]:
        """Returns the weights that are not 0, as the sweep meets them."""
        weights, variables = self.weights, np.append(ALIVE, self.order)
        variables = variables[weights[variables] > 0]
        return dict(zip(variables.tolist(), weights[variables].tolist(), strict=True))

    def answer(self, assignment: bytes) -> Pattern:
        return self.frame.pattern_of(self._alive(assignment))

    def population(self, assignment: bytes) -> int:
        return int(self._alive(assignment).sum())

    def _alive(self, assignment: bytes) -> Mask:
        alive: Mask = np.frombuffer(assignment, np.uint8)[self.start] == ALIVE
        return alive


class Builder:
    """Gathers a Model, layer by layer."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self._variables = frame, FIRST_FREE
        self._tables: dict[Table, int] = {}
        self._steps, self._kinds = [np.zeros((0, PLACES), np.int64)], [np.zeros(0, np.int64)]
        self._differences: list[Integers] = []
        self._cells: list[Integers] = []  # for each layer, the cell of each of its variables

    def layer(self, free: Mask, alive: Mask | None = None) -> Integers:
        """Returns a layer with a new variable for each free cell. The others are dead unless they are `alive`."""
        layer, cells = np.full(len(free), DEAD), np.flatnonzero(free)
        if alive is not None:
            layer[alive] = ALIVE
        layer[cells] = np.arange(self._variables, self._variables + len(cells))
        self._variables += len(cells)
        self._cells.append(cells)
        return layer

    def step(self, before: Integers, after: Integers, cells: Mask, tables: list[tuple[Table, Mask]]) -> None:
        """Requires that the rule takes one layer to the other, in these cells."""
        rows = np.column_stack((before[self.frame.neighbours], after[:-1]))
        matters, stays = cells[:-1] & (rows != DEAD).any(axis=1), rows[:, MIDDLE] == rows[:, RESULT]
        stays &= rows[:, MIDDLE] >= FIRST_FREE
        for table, its_cells in tables:
            self._add(rows[matters & its_cells & ~stays], table)
            self._add(rows[matters & its_cells & stays], staying(table))

    def _add(self, steps: Integers, table: Table) -> None:
        if len(steps):
            self._steps.append(steps)
            self._kinds.append(np.full(len(steps), self._tables.setdefault(table, len(self._tables))))

    def differ(self, first: Integers, second: Integers | int) -> None:
        """Requires that some variable of the first differs from its counterpart in the second."""
        low, high = np.minimum(first, second), np.maximum(first, second)
        if not ((low == DEAD) & (high == ALIVE)).any():
            pairs = np.unique((high * self._variables + low)[low != high])
            self._differences.append(np.column_stack(np.divmod(pairs, self._variables)))

    def differ_from(self, layer: Integers, cells: Mask) -> None:
        self.differ(layer, np.where(cells, ALIVE, DEAD))

    def finish(self, start: Integers, ranks: list[Integers]) -> Model:
        """Returns the Model. `ranks` says, for each cell of each layer in turn, how late the sweep meets it."""
        lateness = np.concatenate([rank[cells] for rank, cells in zip(ranks, self._cells, strict=True)])
        order = np.argsort(lateness, kind="stable") + FIRST_FREE
        steps, kinds = np.concatenate(self._steps), np.concatenate(self._kinds)
        tables, differences = tuple(self._tables), tuple(self._differences)
        return Model(self.frame, self._variables, steps, kinds, tables, differences, start, order)
