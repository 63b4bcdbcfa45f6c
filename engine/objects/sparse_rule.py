"""A rule, in the form in which the core runs lists of cells."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.edits import trails
from engine.errors import Message, UnsupportedRuleError
from engine.native.pointers import address_of
from engine.objects import edges, kernels
from engine.objects.cells import NO_CELLS, Cells, cost_of_a_cell, key_of, place_of
from engine.objects.fate import LONGEST_REACH
from engine.objects.kernels import Integers
from engine.objects.list_rules import list_rule
from engine.pattern import Pattern
from engine.rules import Rule, Topology
from engine.rules.margolus import CORNERS
from engine.symmetry import IDENTITY, Symmetry
from engine.system.lazy import lazy_property
from engine.system.work import Work


class SparseRule:
    """A rule that runs lists of cells. It leaves trails and marks out, so a glider is a glider in History too."""

    def __init__(self, rule: Rule) -> None:
        self.rule, reach = rule, rule.transition.reach
        self.beat = rule.beat
        self.touch_distance = 2 * reach  # cells that are farther apart cannot affect the next generation together
        self.cost = cost_of_a_cell(rule)
        self.is_uniform = rule.transition.lattice.is_uniform

    @lazy_property
    def refusal(self) -> str | None:
        """Says why it cannot run lists of cells, if it cannot. `essential` and `beat` serve every rule."""
        if self.rule.transition.reach > LONGEST_REACH:
            return Message("its range is over {count}", count=LONGEST_REACH)
        if self.rule.topology.bounded and not self.is_uniform and self.rule.transition.starts_at_grid_corner:
            return Message("its cells are triangles on a bounded grid")
        return None if self.rule.transition.keeps_space_empty else Message("empty space does not stay empty")

    def check(self) -> None:
        if self.refusal:
            raise UnsupportedRuleError(
                Message("objects cannot be told apart in this rule, because {cause}", cause=self.refusal)
            )

    @property
    def unbounded(self) -> SparseRule:
        return sparse_rule_of(self.rule.with_topology(Topology()))

    def essential(self, pattern: Pattern) -> Pattern:
        return trails.essential(pattern, self.rule)

    def may_be_still(self, period: int, displacement: tuple[int, int]) -> bool:
        """Returns whether cells may have this cycle only because the rule has two steps."""
        return period == self.beat == 2 and not any(displacement) and not self.rule.transition.flashes

    def anchor(self, cells: Cells) -> int:
        """Returns the key of their first cell, or of the place before it if a move by that would upset the lattice."""
        return key_of(*self.rule.transition.lattice.origin_near(*place_of(cells.first)))

    @lazy_property
    def footings(self) -> Integers:
        """Gives, for each corner of a 2x2 square, its key from its `anchor`."""
        origin_near = self.rule.transition.lattice.origin_near
        return np.array([key_of(x, y) - key_of(*origin_near(x, y)) for x, y in CORNERS], np.int64)

    def likeness(self, cells: Cells, generation: int) -> bytes:
        """Returns what is equal for lists that do the same, but for where and when they are."""
        if self.rule.transition.alternates:
            return bytes([generation % 2]) + cells.moved(-self.anchor(cells)).as_bytes()
        origin = self.rule.transition.lattice.landing_near(*place_of(cells.first), generation)
        return cells.moved(-key_of(*origin)).as_bytes()

    def images(self, cells: Cells) -> Iterator[Cells]:
        """Yields the cells as each turn and flip that the rule allows leaves them, even the identity."""
        transition = self.rule.transition
        for symmetry, states in self._turns:
            xs, ys = transition.lattice.image(symmetry, cells.xs, cells.ys)
            yield Cells.from_keys(ys * kernels.ROW + xs, states[cells.states])

    @lazy_property
    def _turns(self) -> list[tuple[Symmetry, NDArray[np.uint8]]]:
        transition = self.rule.transition
        allowed = {IDENTITY, *filter(transition.can_turn, transition.lattice.symmetries)}
        return [(symmetry, np.array(transition.states_after(symmetry), np.uint8)) for symmetry in allowed]

    def touching_groups(self, cells: Cells) -> Integers:
        """Returns a number from 0 up for each cell, shared by the cells that a chain of neighbours joins."""
        return kernels.link(cells.keys, self._touches)

    def step(self, cells: Cells, generation: int) -> Cells:
        topology = self.rule.topology
        if not topology.bounded:
            return self.trace(cells, generation, NO_CELLS.keys, NO_CELLS.keys)[0]
        cells = self.unbounded.step(edges.unrolled(topology, cells, self.rule.transition.reach)[0], generation)
        return cells[edges.within(topology, cells.xs, cells.ys)]

    def trace(self, cells: Cells, generation: int, groups: Integers, parents: Integers) -> tuple[Cells, Integers]:
        """Makes a step on the unbounded plane that also follows groups of cells, and merges those that interact."""
        rule = self._addresses[generation % self.beat]
        keys, states, groups = kernels.step(rule, cells.keys, cells.states, groups, parents)
        return Cells(keys, states), groups

    def interact(self, many: Cells, few: Cells, generation: int) -> bool:
        """Returns whether two lists change each other's next generation on the plane. `few` must not be empty."""
        return kernels.interact(self._addresses[generation % self.beat], many.keys, many.states, few.keys, few.states)

    def run(self, cells: Cells, generation: int, generations: int, work: Work) -> Iterator[Cells]:
        """Yields each of the next generations in turn."""
        for now in range(generation, generation + generations):
            work.check()
            cells = self.step(cells, now)
            yield cells

    def advance(self, cells: Cells, generation: int, generations: int, work: Work) -> Cells:
        for later in self.run(cells, generation, generations, work):
            cells = later
        return cells

    @lazy_property
    def _touches(self) -> NDArray[np.bool_]:
        """Marks the spots of a window that are neighbours of its centre, or have that for a neighbour."""
        reach, rule = self.rule.transition.reach, self.rule
        offsets = [rule.neighbours_of(x, y, 0) for x, y in CORNERS]
        xs, ys = np.array(offsets, np.int64).reshape(-1, 2).T
        touches = np.zeros((2 * reach + 1, 2 * reach + 1), np.bool_)
        touches[reach + ys, reach + xs] = touches[reach - ys, reach - xs] = True
        return touches

    @lazy_property
    def _addresses(self) -> list[int]:
        self.check()
        rules: list[Any] = [list_rule(self.rule.transition, parity, self._touches) for parity in range(self.beat)]
        kept = vars(self).setdefault("_list_rules", rules)  # another thread may have made them meanwhile
        return [address_of(rule) for rule in kept]


@lru_cache(maxsize=16)
def sparse_rule_of(rule: Rule) -> SparseRule:
    return SparseRule(rule)
