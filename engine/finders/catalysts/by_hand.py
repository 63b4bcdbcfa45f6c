"""Says what becomes of a catalyst that the user is placing, and where nearby it would survive."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Message, PatternError
from engine.finders.catalysts.problem import NEARBY, Catalyst, Fate, Limits, Problem, Solution
from engine.finders.catalysts.search import CatalystSearch
from engine.finders.catalysts.shapes import code_rule
from engine.finders.catalysts.watching import watch
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.state import State
from engine.system.work import Work


class Prospects(NamedTuple):
    fate: Fate  # where it is
    better: tuple[Cell, ...]  # the moves after which it would survive, the shortest first
    solution: Solution | None  # if it survives


def prospects(
    start: State,
    catalyst: Pattern,
    work: Work,
    *,
    kept: Sequence[Pattern] = (),
    limits: Limits = Limits(),  # noqa: B008  it is a tuple
    forbidden: Pattern | None = None,
    within: int = NEARBY,
) -> Prospects:
    """Tries a catalyst where it lies, and moved by up to `within` cells. The start must not have its cells.

    It survives where a search with the same arguments would find it.
    """
    rule = code_rule(start.rule)
    named = Catalyst(Message("the catalyst"), rule.live_cells(catalyst))
    listed, box = rule.cells_of(named), named.cells.bounds
    assert box
    if not rule.is_still(outline := rule.outline(listed)):
        raise PatternError(Message("{name} is not a still life in this rule", name=named.name))
    problem = Problem(start, (named,), 1, limits, forbidden or Pattern.empty(), tuple(kept), box.grown(within))
    moves = {}
    for solution in CatalystSearch(problem, work):
        cells = rule.cells_of(solution.placed[0])
        if rule.outline(cells) == outline:
            moves[min(cells)[0] - min(listed)[0], min(cells)[1] - min(listed)[1]] = solution
    fate = Fate.SURVIVES if (0, 0) in moves else _failure(problem, named.cells, work)
    better = sorted(set(moves) - {(0, 0)}, key=lambda move: (move[0] ** 2 + move[1] ** 2, move))
    return Prospects(fate, tuple(better), moves.get((0, 0)))


def _failure(problem: Problem, catalyst: Pattern, work: Work) -> Fate:
    """Returns why a catalyst is no solution."""
    start, limits, rule = problem.start, problem.limits, code_rule(problem.start.rule)
    if catalyst & problem.forbidden:
        return Fate.FORBIDDEN
    if catalyst & rule.live_cells(start.pattern):
        return Fate.TOO_CLOSE
    box, near = (
        catalyst.bounds,
        Pattern.union([rule.live_cells(each) for each in (start.pattern, *problem.kept)]).bounds,
    )
    if not (box and near and box.intersection(near.grown(limits.generations + 2))):
        return Fate.UNTOUCHED
    seen = watch(start, [catalyst, *map(rule.live_cells, problem.kept)], limits, work)
    if not seen.fits:
        return Fate.TOO_CLOSE
    own, contacts = seen.contacts[0], [contact for contact in seen.contacts if contact is not None]
    is_late = own is None or own > limits.generations - limits.quiet or min(contacts) > limits.contact
    return Fate.UNTOUCHED if is_late else Fate.DESTROYED
