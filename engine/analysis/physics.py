"""A rule, as the tables with which the analysis runs lists of cells."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from engine.analysis import edges, kernels
from engine.analysis.cells import NO_CELLS, SYMMETRIES, Cells, Symmetry
from engine.analysis.kernels import CENTRE, KILLER, Integers, States
from engine.analysis.neighbours import WALL
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.rules import Family, Rule, Topology

ALL_NINE = KILLER - 1
_WITHOUT_TRAILS = (0, 1, 0, 1, 0, 1, WALL)


class Physics:
    """Use `physics_of`. A History rule's trails and marks are left out, so that its gliders are still gliders."""

    def __init__(self, rule: Rule) -> None:
        self.rule, self.touch = rule, rule.neighbourhood.mask
        # Where empty space flashes, the same cells are the same scene only an even number of generations apart.
        self.beat = 1 if rule.background(0) == rule.background(1) else 2
        self._tables = [_table(rule, generation) for generation in range(self.beat)]
        self._signals = np.zeros(256, np.int64)
        self._signals[1] = ALL_NINE
        self._signals[WALL] = KILLER if rule.family is Family.HISTORY else 0

    @property
    def unbounded(self) -> Physics:
        return physics_of(self.rule.with_topology(Topology()))

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The rotations and reflections that the rule cannot tell apart."""
        table = self._tables[0][:2, :KILLER]
        return [symmetry for symmetry in SYMMETRIES if np.array_equal(table, table[:, _turned_indices(symmetry)])]

    def essential(self, pattern: Pattern) -> Pattern:
        """The cells that have any effect."""
        return pattern.with_states(_WITHOUT_TRAILS) if self.rule.family is Family.HISTORY else pattern

    def step(self, cells: Cells, generation: int) -> Cells:
        topology = self.rule.topology
        if not topology.bounded:
            return self.trace(cells, generation, NO_CELLS.keys, NO_CELLS.keys)[0]
        cells = self.unbounded.step(edges.unrolled(topology, cells, 1)[0], generation)
        return cells[edges.within(topology, cells.xs, cells.ys)]

    def trace(self, cells: Cells, generation: int, groups: Integers, parents: Integers) -> tuple[Cells, Integers]:
        """A step on the unbounded plane that also follows groups of cells, and merges those that interact."""
        table, touch = self._tables[generation % self.beat], self.touch
        keys, states, groups = kernels.step(cells.keys, cells.states, table, self._signals, groups, parents, touch)
        return Cells(keys, states), groups

    def run(self, cells: Cells, generation: int, generations: int, interrupt: Interrupt) -> Iterator[Cells]:
        """Each of the next generations in turn."""
        for now in range(generation, generation + generations):
            interrupt.check()
            cells = self.step(cells, now)
            yield cells

    def advance(self, cells: Cells, generation: int, generations: int, interrupt: Interrupt) -> Cells:
        for later in self.run(cells, generation, generations, interrupt):
            cells = later
        return cells


@lru_cache(maxsize=16)
def physics_of(rule: Rule) -> Physics:
    return Physics(rule)


def touching_groups(cells: Cells, touch: int = ALL_NINE) -> Integers:
    """A number from 0 up for each cell, shared by the cells that a chain of neighbours joins."""
    groups, parents = np.arange(len(cells)), np.arange(len(cells))
    nothing_lives = np.zeros((256, 1), np.uint8)
    kernels.step(cells.keys, cells.states, nothing_lives, np.zeros(256, np.int64), groups, parents, touch)
    kernels.fingerprint(cells.keys, cells.states, groups, parents, np.zeros(len(cells), np.int64))
    return np.unique(groups, return_inverse=True)[1].astype(np.int64)


def _table(rule: Rule, generation: int) -> States:
    """The next stored state, by [stored state, neighbourhood index]."""
    flip, next_flip = ALL_NINE * rule.background(generation), rule.background(generation + 1)
    lives = np.array([(rule.table >> (index ^ flip) & 1) ^ next_flip for index in range(KILLER)] * 2, np.uint8)
    table = np.zeros((rule.states, 2 * KILLER), np.uint8)
    table[:2] = lives
    if rule.family is Family.HISTORY:
        table[1, KILLER:], table[WALL] = 0, WALL
    elif rule.states > 2:
        table[1] = np.where(lives, 1, 2)
        table[2:-1] = np.arange(3, rule.states)[:, None]
    return table


def _turned_indices(symmetry: Symmetry) -> Integers:
    xx, xy, yx, yy = symmetry

    def bit(x: int, y: int) -> int:
        return CENTRE.bit_length() - 1 - 3 * y - x

    indices, places = np.arange(KILLER), [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    moved = [(indices >> bit(x, y) & 1) << bit(xx * x + xy * y, yx * x + yy * y) for x, y in places]
    return np.asarray(np.sum(moved, axis=0))
