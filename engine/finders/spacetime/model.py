"""Holds Model, which is a problem as the solvers see it, and the builder that each kind of problem uses."""

from dataclasses import dataclass

import numpy as np

from engine.errors import Message
from engine.finders.spacetime.frame import Frame, Integers
from engine.finders.spacetime.tables import (
    ALIVE,
    DEAD,
    MIDDLE,
    PAIRS_A_STEP,
    PLACES,
    RESULT,
    Mask,
    Table,
    precedence,
    staying,
)
from engine.pattern import Pattern
from engine.system.work import Work

FIRST_FREE = ALIVE + 1
BYTES_A_CELL, BYTES_A_PAIR = 600, 16  # of a layer, at the most while it is made; of a difference
THE_SEARCH = Message("the search")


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
    def pair_count(self) -> int:
        return sum(map(len, self.differences))

    @property
    def nbytes(self) -> int:
        arrays = self.frame.neighbours, self.steps, self.kinds, self.start, self.order, *self.differences
        return sum(array.nbytes for array in arrays)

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
    """Gathers a Model, layer by layer. Each call is a chance to stop, and checks that the Model still fits."""

    def __init__(self, frame: Frame, work: Work) -> None:
        self.frame, self._work, self._variables, self._nbytes = frame, work, FIRST_FREE, 0
        self._tables: dict[Table, int] = {}
        self._steps, self._kinds = [np.zeros((0, PLACES), np.int64)], [np.zeros(0, np.int64)]
        self._differences: list[Integers] = []
        self._cells: list[Integers] = []  # for each layer, the cell of each of its variables
        self._ties: list[Integers] = []  # the steps of `precede`, whose results are variables too

    def layer(self, free: Mask, alive: Mask | None = None) -> Integers:
        """Returns a layer with a new variable for each free cell. The others are dead unless they are `alive`."""
        self._take(BYTES_A_CELL * len(free))
        layer, cells = np.full(len(free), DEAD), np.flatnonzero(free)
        if alive is not None:
            layer[alive] = ALIVE
        layer[cells] = np.arange(self._variables, self._variables + len(cells))
        self._variables += len(cells)
        self._cells.append(cells)
        return layer

    def step(self, before: Integers, after: Integers, cells: Mask, tables: list[tuple[Table, Mask]]) -> None:
        """Requires that the rule takes one layer to the other, in these cells."""
        self._work.check()
        rows = np.column_stack((before[self.frame.neighbours], after[:-1]))
        self._work.check()
        matters, stays = cells[:-1] & (rows != DEAD).any(axis=1), rows[:, MIDDLE] == rows[:, RESULT]
        stays &= rows[:, MIDDLE] >= FIRST_FREE
        for table, its_cells in tables:
            self._add(rows[matters & its_cells & ~stays], table)
            self._add(rows[matters & its_cells & stays], staying(table))

    def _take(self, nbytes: int) -> None:
        self._nbytes += nbytes
        self._work.require(self._nbytes, THE_SEARCH)
        self._work.check()

    def _add(self, steps: Integers, table: Table) -> None:
        self._work.check()
        if len(steps):
            self._steps.append(steps)
            self._kinds.append(np.full(len(steps), self._tables.setdefault(table, len(self._tables))))

    def differ(self, first: Integers, second: Integers | int) -> None:
        """Requires that some variable of the first differs from its counterpart in the second."""
        low, high = np.minimum(first, second), np.maximum(first, second)
        if not ((low == DEAD) & (high == ALIVE)).any():
            pairs = np.unique((high * self._variables + low)[low != high])
            self._take(BYTES_A_PAIR * len(pairs))
            self._differences.append(np.column_stack(np.divmod(pairs, self._variables)))

    def differ_from(self, layer: Integers, cells: Mask) -> None:
        self.differ(layer, np.where(cells, ALIVE, DEAD))

    def precede(self, first: Integers, second: Integers) -> None:
        """Requires that the first is dead where the two first differ. Call it after the last `layer`."""
        pairs = np.column_stack((first, second))[first != second]
        pairs = pairs[np.sort(np.unique(np.sort(pairs) @ (self._variables, 1), return_index=True)[1])]
        rows = np.append(pairs, np.full((-len(pairs) % PAIRS_A_STEP, 2), DEAD)).reshape(-1, 2 * PAIRS_A_STEP)
        ties = np.append(ALIVE, np.arange(len(rows)) + self._variables)
        self._variables += len(rows)
        self._ties.append(np.column_stack((ties[:-1], rows, ties[1:])))
        self._add(self._ties[-1], precedence())

    def finish(self, start: Integers, ranks: list[Integers]) -> Model:
        """Returns the Model. `ranks` says, for each cell of each layer in turn, how late the sweep meets it."""
        lateness = np.concatenate([rank[cells] for rank, cells in zip(ranks, self._cells, strict=True)])
        lateness = np.concatenate((np.full(FIRST_FREE, lateness.min(initial=0)), lateness))
        for steps in self._ties:  # a tie is known as soon as all that it compares is
            lateness = np.append(lateness, np.maximum.accumulate(lateness[steps[:, 1:RESULT]].max(axis=1)))
        order = np.argsort(lateness[FIRST_FREE:], kind="stable") + FIRST_FREE
        steps, kinds = np.concatenate(self._steps), np.concatenate(self._kinds)
        tables, differences = tuple(self._tables), tuple(self._differences)
        return Model(self.frame, self._variables, steps, kinds, tables, differences, start, order)
