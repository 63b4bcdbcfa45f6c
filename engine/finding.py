"""Holds the public calls of the finders, which take and give Universes."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal

from engine.edits.converting import converted
from engine.errors import PatternError
from engine.finders.catalysts import search as catalyst_search
from engine.finders.catalysts.problem import Catalyst, Limits, Problem
from engine.finders.spacetime import searching
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem, live_cells
from engine.state import State
from engine.system.work import Work
from engine.universe import Area, Universe, interruptibly, rectangle_of, state_of


def find_catalysts(
    start: Universe,
    catalysts: Iterable[Universe],
    count: int = 1,
    *,
    contact: int = 60,
    recovery: int = 15,
    generations: int = 100,
    quiet: int = 10,
) -> Iterator[tuple[Universe, ...]]:
    """Yields each way to place `count` of the still lifes, in any orientation, so that they are hit and all recover.

    The first is hit by generation `contact`. None is disturbed for more than `recovery` generations in a row, and
    within `generations` all are intact together for `quiet` generations. docs/catalysts.md has the exact definition.
    """
    limits, work = Limits(*map(operator.index, (contact, recovery, generations, quiet))), Work.alone()
    given = list(catalysts) if not isinstance(catalysts, Universe) else [catalysts]
    if not all(isinstance(each, Universe) for each in (start, *given)):
        raise TypeError("the start and the catalysts must be Universes")

    def make_search(work: Work) -> catalyst_search.CatalystSearch:
        named = (Catalyst(f"catalyst {i}", converted(state_of(each), start.rule)) for i, each in enumerate(given, 1))
        return catalyst_search.CatalystSearch(
            Problem(state_of(start), tuple(named), operator.index(count), limits), work
        )

    def solutions(search: catalyst_search.CatalystSearch) -> Iterator[tuple[Universe, ...]]:
        batches, rule, generation = search.batches(), start.rule, start.generation
        try:
            while batch := interruptibly(lambda _: next(batches, None), work):
                for solution in batch:
                    yield tuple(Universe(State(each.cells, rule, generation)) for each in solution.placed)
        finally:
            work.interrupt.request()

    return solutions(interruptibly(make_search, work))


def find_periodic(
    on: Universe,
    area: Area,
    *,
    off: Universe | None = None,
    period: int = 1,
    displacement: tuple[int, int] = (0, 0),
    symmetry: Literal["x", "y", "xy", "diagonal", "half turn", "quarter turn"] | None = None,
    least: bool = False,
) -> Universe | None:
    """Returns a still life, an oscillator or a ship of exactly this period, or None once it is proved that none exists.

    It has the live cells of `on` and none of those of `off`, and stays in (x, y, width, height) in every phase.
    With `least` it has as few cells as any.
    """
    shift = tuple(map(operator.index, displacement))
    if len(shift) != 2:
        raise PatternError(f"a displacement is (dx, dy), not {displacement}")
    ask = partial(PeriodicProblem, period=operator.index(period), displacement=shift, symmetry=symmetry)
    return _found(ask, on, area, off, least)


def find_parent(
    target: Universe, area: Area, *, generations: int = 1, off: Universe | None = None, least: bool = False
) -> Universe | None:
    """Returns cells in (x, y, width, height) that become `target`, or None once it is proved that none do.

    With `off`, they become the live cells of `target` and none of those of `off`, and all other cells are free.
    With `least` they are as few as any.
    """
    return _found(partial(ParentProblem, generations=operator.index(generations)), target, area, off, least)


def _found(
    ask: Callable[..., PeriodicProblem | ParentProblem], on: Universe, area: Area, off: Universe | None, least: bool
) -> Universe | None:
    if not isinstance(on, Universe) or not isinstance(off, Universe | None):
        raise TypeError("the known cells are given as Universes")
    box = rectangle_of(area)

    def find(work: Work) -> State | None:
        alive, dead = (each and live_cells(state_of(each).pattern, each.rule) for each in (on, off))
        return searching.solve(ask(on.rule, box, alive, dead, on.generation, bool(least)), work)

    answer = interruptibly(find)
    return None if answer is None else Universe(answer)
