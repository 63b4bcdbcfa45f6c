"""A scene at one generation, which runs as a list while that is quicker, and otherwise on a stepper."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from engine.objects.body import Body
from engine.objects.cells import REGION_SIDE, Cells, Clump, clumps_of, pattern_of
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import advance
from engine.system.lazy import lazy_property
from engine.system.work import Work

MOST_LISTED_EFFORT = 60_000  # cells, summed over the generations: about what making a stepper costs
CELLS_A_CALL = 40  # that take as long to step as the call does


class Instant:
    """A scene at one generation. It is made from a State or a Clump, and works out the other when that is needed.

    One that is made from a State only ever runs on steppers, so that it keeps its trails.
    """

    def __init__(self, sparse: SparseRule, generation: int, source: State | Clump) -> None:
        self.sparse, self.generation, self._source = sparse, generation, source

    @classmethod
    def of(cls, state: State) -> Instant:
        return cls(sparse_rule_of(state.rule), state.generation, state)

    @lazy_property
    def state(self) -> State:
        source = self._source
        return source if isinstance(source, State) else State(source.to_pattern(), self.sparse.rule, self.generation)

    @lazy_property
    def pattern(self) -> Pattern:
        """Gives the cells without trails and marks."""
        return self.sparse.essential(self.state.pattern)

    @property
    def population(self) -> int:
        return self.pattern.population if isinstance(self._source, State) else len(self._source.cells)

    @property
    def live_population(self) -> int:
        """Counts the cells in state 1. The whole population would tell nothing where most of it is wires."""
        if isinstance(self._source, Clump):
            return int((self._source.cells.states == 1).sum())
        pattern, others = self.pattern, [0] * (self.sparse.rule.states - 2)
        return (pattern.with_states((0, 1, *others)) if pattern.planes > 1 else pattern).population

    def nbytes_beyond(self, other: Instant) -> int:
        """Returns the memory that it does not share with the other."""
        if isinstance(self._source, Clump):
            return self._source.cells.keys.nbytes
        nodes = self.state.pattern.tree.nodes  # an arena grows by copying, so to have the same one is not enough
        is_shared = isinstance(other._source, State) and np.may_share_memory(other.state.pattern.tree.nodes, nodes)
        return 0 if is_shared else self.state.pattern.nbytes

    def clumps(self, work: Work) -> list[Clump]:
        source = self._source
        return clumps_of(self.pattern, self.sparse.rule, work) if isinstance(source, State) else [source]

    def after(self, generations: int, work: Work) -> Instant:
        work.check()
        sparse, source, then = self.sparse, self._source, self.generation + generations
        if isinstance(source, Clump):
            cells, generation = source.cells, self.generation
            while generation < then and (then - generation) * self._effort(cells) <= MOST_LISTED_EFFORT:
                cells, generation = sparse.step(cells, generation), generation + 1
            listed = Instant(sparse, generation, Clump(cells, source.x, source.y))
            if generation == then:
                return listed
            source = listed.state
        return Instant(sparse, then, advance(source, then - source.generation, work))

    def has_cells_of(self, other: Instant) -> bool:
        """Returns whether the two have just the same cells."""
        if self.population != other.population:
            return False
        ours, theirs = self._source, other._source
        if isinstance(ours, State) or isinstance(theirs, State):
            return self.pattern == other.pattern
        return not ours.cells or (_are_near(ours, theirs) and ours.cells == theirs.cells_from(ours.x, ours.y))

    def is_made_of(self, bodies: Sequence[Body], time: int) -> bool:
        return self.has_cells_of(instant_of(self.sparse, bodies, time, self.generation))

    def _effort(self, cells: Cells) -> int:
        return len(cells) * self.sparse.cost + CELLS_A_CALL


def instant_of(sparse: SparseRule, bodies: Sequence[Body], time: int, generation: int) -> Instant:
    """Returns the scene that these bodies make at a time, which is this generation."""
    clumps, rule = [body.clump_at(time) for body in bodies], sparse.rule
    if rule.topology.bounded:  # an object astride an edge is listed in one piece, partly beyond it
        folded = (
            (rule.topology.fold(left + x, top + y), state) for cells, left, top in clumps for x, y, state in cells
        )
        pattern = Pattern.from_cells((*place, state) for place, state in folded if place)
    elif all(_are_near(clump, clumps[0]) for clump in clumps):
        x, y = clumps[0][1:] if clumps else (0, 0)
        return Instant(sparse, generation, Clump(Cells.union(clump.cells_from(x, y) for clump in clumps), x, y))
    else:
        pattern = pattern_of(clumps)
    return Instant(sparse, generation, State(pattern, rule, generation))


def first_instant(before: Instant, last: Instant, is_reached: Callable[[Instant], bool], work: Work) -> Instant:
    """Returns, by bisection, the first generation after `before` at which something is so. It is so at `last`."""
    while (gap := last.generation - before.generation) > 1:
        middle = before.after(gap // 2, work)
        before, last = (before, middle) if is_reached(middle) else (middle, last)
    return last


def _are_near(one: Clump, other: Clump) -> bool:
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= REGION_SIDE
