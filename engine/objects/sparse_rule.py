"""A rule, in the form in which the analysis runs lists of cells."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from engine.errors import Message, UnsupportedRuleError
from engine.objects import edges, kernels
from engine.objects.cells import NO_CELLS, Cells
from engine.objects.kernels import ALL_NINE, CENTRE, Decisions, Integers
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.rules.diagram import Diagram, Offset
from engine.system.lazy import lazy_property
from engine.system.work import Work


class SparseRule:
    """Unless it is `exact`, trails and marks are left out, so that a History rule's gliders are still gliders."""

    def __init__(self, rule: Rule, exact: bool = False) -> None:
        self.rule, self._is_exact = rule, exact
        # Where empty space flashes, the same cells are the same scene only an even number of generations apart.
        self.beat = 1 if rule.background(0) == rule.background(1) else 2
        self._essential_states = tuple(range(rule.states)) if exact else rule.transition.essential_states

    @lazy_property
    def refusal(self) -> str | None:
        """Why it cannot run lists of cells, if it cannot. `essential` and `beat` serve every rule."""
        transition = self.rule.transition
        if transition.kernel_refusal:
            return transition.kernel_refusal
        if not transition.keeps_space_empty:
            return Message("empty space does not stay empty")
        return Message("its table is too large") if transition.diagram().roots > 1 else None

    def check(self) -> None:
        if self.refusal:
            raise UnsupportedRuleError(
                Message("objects cannot be told apart in this rule, because {cause}", cause=self.refusal)
            )

    @lazy_property
    def touch(self) -> int:
        """Which of the nine cells are neighbours."""
        return sum(1 << _number_of(offset) for offset in self.rule.transition.neighbours)

    @lazy_property
    def _diagrams(self) -> list[tuple[Decisions, Integers]]:
        self.check()
        return [_flattened(self.rule.transition.diagram(parity), self._essential_states) for parity in range(self.beat)]

    @property
    def unbounded(self) -> SparseRule:
        return sparse_rule_of(self.rule.with_topology(Topology()), self._is_exact)

    def essential(self, pattern: Pattern) -> Pattern:
        """The cells that have any effect."""
        has_annotations = self._essential_states != tuple(range(self.rule.states))
        return pattern.with_states(self._essential_states) if has_annotations else pattern

    def step(self, cells: Cells, generation: int) -> Cells:
        topology = self.rule.topology
        if not topology.bounded:
            return self.trace(cells, generation, NO_CELLS.keys, NO_CELLS.keys)[0]
        cells = self.unbounded.step(edges.unrolled(topology, cells, 1)[0], generation)
        return cells[edges.within(topology, cells.xs, cells.ys)]

    def trace(self, cells: Cells, generation: int, groups: Integers, parents: Integers) -> tuple[Cells, Integers]:
        """A step on the unbounded plane that also follows groups of cells, and merges those that interact."""
        decisions, asked = self._diagrams[generation % self.beat]
        keys, states, groups = kernels.step(cells.keys, cells.states, decisions, asked, groups, parents, self.touch)
        return Cells(keys, states), groups

    def run(self, cells: Cells, generation: int, generations: int, work: Work) -> Iterator[Cells]:
        """Each of the next generations in turn."""
        for now in range(generation, generation + generations):
            work.check()
            cells = self.step(cells, now)
            yield cells

    def advance(self, cells: Cells, generation: int, generations: int, work: Work) -> Cells:
        for later in self.run(cells, generation, generations, work):
            cells = later
        return cells


@lru_cache(maxsize=16)
def sparse_rule_of(rule: Rule, exact: bool = False) -> SparseRule:
    return SparseRule(rule, exact)


def touching_groups(cells: Cells, touch: int = ALL_NINE) -> Integers:
    """A number from 0 up for each cell, shared by the cells that a chain of neighbours joins."""
    groups, parents = np.arange(len(cells)), np.arange(len(cells))
    nothing_lives = np.zeros(0, np.uint32), np.zeros(0, np.int64)  # a diagram with no levels
    kernels.step(cells.keys, cells.states, *nothing_lives, groups, parents, touch)
    kernels.fingerprint(cells.keys, cells.states, groups, parents, np.zeros(len(cells), np.int64))
    return np.unique(groups, return_inverse=True)[1].astype(np.int64)


def _number_of(offset: Offset) -> int:
    return CENTRE + 3 * offset[1] + offset[0]


def _flattened(diagram: Diagram, essential_states: tuple[int, ...]) -> tuple[Decisions, Integers]:
    """The `decisions` and `asked` of the kernels."""
    *upper, last = (np.frombuffer(level, np.uint32) for level in diagram.levels)
    starts = np.cumsum([len(level) for level in upper])
    levels = [start + level * diagram.states for start, level in zip(starts, upper, strict=True)]
    decisions = np.concatenate([*levels, np.take(essential_states, last)]).astype(np.uint32)
    return decisions, np.array([_number_of(offset) for offset in diagram.cells], np.int64)
