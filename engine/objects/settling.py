"""Runs a pattern until it is only periodic objects that will never meet, however many of them are flying away.

A small scene goes to the compiled field, if its rule can. Whatever the field gives up on goes to the careful search.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import lcm
from typing import TYPE_CHECKING

import numpy as np

from engine.objects.body import Body
from engine.objects.careful import COMMON_PERIOD, Ash, CarefulSearch, Limits
from engine.objects.cells import MAX_CELLS, Cells, Clump
from engine.objects.fate import MOST_CELLS, field_refusal
from engine.objects.growth import Growth
from engine.objects.instant import Instant
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.rules import LIFE
from engine.state import State
from engine.steppers.factory import advance
from engine.system.cache_folders import has_code
from engine.system.lazy import lazy_module, lazy_property
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.objects.field import runner
else:
    runner = lazy_module("engine.objects.field.runner")

DEFAULT_LIMIT = 1_000_000
MOST_GAINED_CELLS = 5000  # by one of many small scenes, before it is given up
USUAL_PERIOD = 12  # a multiple of the periods of nearly all that a small reaction leaves
FIELD_MEMORY = 24 << 20
_FIELD_KERNELS = "engine.objects.field.scenes"


@dataclass(frozen=True)
class Outcome:
    """If `settled`, `state` is the first settled generation, and `bodies` are its objects.

    Otherwise `state` is where the search ended: at its limit, or on finding `growth` that will never settle.
    """

    state: State
    settled: bool
    bodies: tuple[Body, ...] = ()
    growth: Growth | None = None

    @property
    def population(self) -> int:
        """Counts the cells without trails and marks."""
        return Instant.of(self.state).population


def settle(
    start: State,
    work: Work,
    limit: int = DEFAULT_LIMIT,
    progress: Callable[[int], None] = lambda generation: None,
) -> Outcome:
    """Runs a pattern for up to `limit` active generations. The wait for a ship to arrive, however long, is free."""
    first, ash = Instant.of(start), None
    first.sparse.check()
    if 0 < first.population <= MOST_CELLS and not field_refusal(start.rule):
        clump, *others = first.clumps(work)
        ash = None if others else Settler(first.sparse, start.generation, work).on_field(clump, 0, limit)
    if ash is None or ash.time > limit:
        ash = CarefulSearch(first, Limits(limit, MAX_CELLS), work, progress).run()
    end = ash.last.state if ash.last else advance(start, ash.time, work)
    return Outcome(end, ash.settled, tuple(body.delayed(-ash.time) for body in ash.bodies), ash.growth)


class Settler:
    """Settles one small scene after another, and is the quicker for what it has learnt. It seeks no guns or puffers.

    All its times count from `generation`.
    """

    def __init__(self, sparse: SparseRule, generation: int, work: Work) -> None:
        self.sparse, self.generation, self._work, self._period = sparse, generation, work, USUAL_PERIOD

    def expect_period(self, period: int) -> None:
        """Names a period that the ash is likely to have, such as a target's."""
        self._period = lcm(USUAL_PERIOD, period) if lcm(USUAL_PERIOD, period) <= 2 * COMMON_PERIOD else period

    def settle(self, cells: Cells, time: int, limit: int) -> Ash:
        """Runs the cells from a time, for at least `limit` active generations unless they settle sooner."""
        return self.on_field(Clump(cells), time, limit) or self.carefully(cells, time, limit)

    def on_field(self, clump: Clump, time: int, limit: int) -> Ash | None:
        if not (self._field and clump.cells and (found := self._field.settle(clump, time, limit))):
            return None
        return Ash(found[0], True, found[1])

    def carefully(self, cells: Cells, time: int, limit: int) -> Ash:
        start = Instant(self.sparse, self.generation + time, Clump(cells))
        limits = Limits(limit, len(cells) + MOST_GAINED_CELLS, self._period, seeks_growth=False)
        ash = CarefulSearch(start, limits, self._work).run()
        return ash._replace(time=time + ash.time, bodies=[body.delayed(time) for body in ash.bodies])

    @lazy_property
    def _field(self) -> runner.FieldRunner | None:
        """Gives none before `load_field` has been run somewhere, since nobody should wait for the compiler."""
        can_run = not field_refusal(self.sparse.rule) and self._work.resources.memory >= FIELD_MEMORY
        return runner.FieldRunner(self.sparse, self._work) if can_run and has_code(_FIELD_KERNELS) else None


def load_field() -> None:
    """Compiles or loads the field's code for scenes."""
    runner.FieldRunner(sparse_rule_of(LIFE), Work.alone()).settle(Clump(Cells.filling(np.zeros(1, np.int64))), 0, 1)
