"""Holds the job that finds the catalysts for a selection, and what comes of each solution."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from app.features.finders.catalysts.dialog import Options
from app.features.finders.catalysts.own_set import ticked_catalysts
from app.features.finders.catalysts.subject import Catalysis
from app.features.finders.marks import Stroke, painted_by
from app.model.scene import Scene
from app.outcomes.batches import tell_in_batches
from app.shell.preferences import Preferences
from app.text import grouped, translate
from engine.errors import PatternError
from engine.finders.catalysts import outcomes, scenery, search, shapes
from engine.finders.catalysts.problem import Problem
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.system.work import Work

BYTES_A_SOLUTION = 4096  # in the list, and 16 more for each cell of its start
MOST_LISTED = 200_000


class Request(NamedTuple):
    catalysts: int
    options: Options
    preferences: Preferences
    strokes: tuple[Stroke, ...]
    kept: tuple[Pattern, ...]  # those that were chosen before "One more"


class Site(NamedTuple):
    scene: Scene
    forbidden: Pattern
    forbidden_bounds: Rect | None
    note: str


def find_catalysts(
    scene: Scene,
    request: Request,
    begin: Callable[[Site], object],
    tell: Callable[[list[Catalysis]], object],
    work: Work,
) -> str:
    """Returns a remark if the list had no room for all the solutions."""
    around = _scenery(scene, work)
    problem = _problem(around, request, work)
    note = translate("Finders", "Cells that move outside the selection are left out.") if around.others else ""
    begin(Site(scene, problem.forbidden, problem.forbidden.bounds, note))
    half = work.with_memory(work.resources.memory // 2)  # for the search, and for the list
    most = min(MOST_LISTED, half.resources.memory // (BYTES_A_SOLUTION + 16 * around.start.pattern.population))
    in_place = around.still_lifes if request.options.counts_still_lifes else request.kept
    judge, room = outcomes.Outcomes(replace(problem, kept=in_place), half), most
    with closing(search.CatalystSearch(problem, half).batches()) as batches:
        for batch in batches:
            tell_in_batches((Catalysis(judge.of(solution), around) for solution in batch[:room]), tell)
            if (room := room - len(batch)) < 0:
                text = translate("Finders", "Only the first {count} are listed. Forbid an area, or try fewer.")
                return text.format(count=grouped(most))
    return ""


def _scenery(scene: Scene, work: Work) -> scenery.Scenery:
    """Without a selection, the reaction is the whole pattern."""
    selected = shapes.code_rule(scene.state.rule).live_cells(scene.selected)
    around = scenery.scenery_of(scene.state, selected.bounds, selected, work) if selected.bounds else None
    if not (around and around.reaction):
        raise PatternError(translate("Finders", "Select a reaction, such as a Herschel, and then choose Find."))
    return around


def _problem(around: scenery.Scenery, request: Request, work: Work) -> Problem:
    catalysts = shapes.still_catalysts(ticked_catalysts(request.preferences), around.start.rule)
    if not catalysts:
        raise PatternError(
            translate("Finders", "No catalyst that is ticked under Options is a still life in this rule.")
        )
    limits, forbidden = around.limits_for(request.options.limits, work), painted_by(request.strokes).off
    return around.kept_clear(Problem(around.start, catalysts, request.catalysts, limits, forbidden, request.kept))
