"""Turns what the user has asked into a problem, and puts its answer into the document. None of it is for the GUI."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from app.features.finders.goals import Goal
from app.features.finders.marks import Stroke, painted_by
from app.model import selecting
from app.model.scene import Scene
from app.text import translate
from engine.edits.trails import set_down, without
from engine.errors import PatternError
from engine.finders.spacetime import problems, welding
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem, live_cells
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.system.work import Work

NEAR = 2  # cells; from farther off, two sets of cells share no neighbour


class Request(NamedTuple):
    goal: Goal
    room: int  # cells on each side, for a weld or a parent
    generations: int  # back to a parent, or of a period
    displacement: Cell
    symmetry: str | None
    least: bool
    strokes: tuple[Stroke, ...] = ()
    unlike: tuple[Pattern, ...] = ()


class Standing(Enum):
    """Says how the document now stands to an answer."""

    OPEN = auto()  # the answer can be placed
    PLACED = auto()
    CHANGED = auto()  # the cells are not those that were asked about


class Comparison(NamedTuple):
    standing: Standing
    present: Pattern  # the live cells that are in the answer's place


@dataclass(frozen=True, eq=False)
class Site:
    """Holds a problem and its place. An answer holds whenever the live cells that are `watched` are as they were."""

    problem: PeriodicProblem | ParentProblem
    scene: Scene
    watched: Rect
    replaced: Pattern  # the live cells that an answer takes the place of
    neighbours: Pattern  # the other live cells that are watched
    alive: Pattern  # these two are the marks to show
    empty: Pattern
    warning: str

    def compare(self, placed: tuple[Pattern, ...], answer: Pattern | None, scene: Scene, _work: Work) -> Comparison:
        """Takes the answers that have been placed, any of which may be there now, and the one that is on offer."""
        own = self._own_cells(scene)
        has_left = answer in placed and own != answer and scene.revision != self.scene.revision  # as a ship does
        if own is None or has_left or own not in (self.replaced, *placed):
            return Comparison(Standing.CHANGED, self.replaced)
        return Comparison(Standing.PLACED if own == answer else Standing.OPEN, own)

    def placed(self, placed: tuple[Pattern, ...], answer: Pattern, scene: Scene, work: Work) -> Scene:
        """Places an answer. Cells that stay keep their states, and those that go leave their marks."""
        (standing, own), rule = self.compare(placed, answer, scene, work), scene.state.rule
        if standing is Standing.CHANGED:
            raise PatternError(translate("Finders", "The cells have changed, so the answer no longer fits."))
        pattern = set_down(without(scene.state.pattern, own - answer, rule), answer - own, rule)
        scene = scene.with_pattern(pattern)
        if isinstance(self.problem, ParentProblem):  # so that its own parent can be found next
            return scene.with_selection(selecting.around(answer, answer | self.neighbours))
        return scene

    def _own_cells(self, scene: Scene) -> Pattern | None:
        """Returns what is now in the answer's place, or None if anything else has changed."""
        now, then = scene.state, self.scene.state
        if now.rule != then.rule or (now.generation - then.generation) % now.rule.beat:
            return None
        cells = live_cells(now.pattern.cropped(self.watched), now.rule)
        return None if self.neighbours - cells else cells - self.neighbours


def site_of(scene: Scene, request: Request, work: Work) -> Site:
    """Without a selection, a weld or a parent is for the whole pattern."""
    rule, warning = scene.state.rule, ""
    problems.live_rule(rule)
    if request.goal is Goal.WELD:
        weld = welding.weld(scene.state, _selected_cells(scene), work, request.room, painted_by(request.strokes))
        problem: PeriodicProblem | ParentProblem = weld.problem
        replaced = weld.replaced
        if weld.doubtful:
            warning = translate("Finders", "An eater keeps its shape, but may no longer eat. Try it with a glider.")
    else:
        problem, replaced = (_parent if request.goal is Goal.PARENT else _periodic)(scene, request)
    problem = replace(problem, least=request.least, unlike=request.unlike)
    problems.check(problem)
    is_parent = isinstance(problem, ParentProblem)
    watched = problem.area.grown(NEAR + is_parent * (request.generations - 1))
    neighbours = live_cells(scene.state.pattern.cropped(watched), rule) - replaced
    if neighbours and request.goal is not Goal.WELD:
        warning = translate("Finders", "Other cells are near. They are not counted, and may disturb it.")
    nothing = Pattern.empty()
    alive, empty = (nothing, nothing) if is_parent else (problem.on, problem.off or nothing)
    return Site(problem, scene, watched, replaced, neighbours, alive, empty, warning)


def _selected_cells(scene: Scene) -> Pattern:
    cells = live_cells(scene.selected, scene.state.rule)
    if not cells:
        raise PatternError(translate("Finders", "Select some live cells, and then choose Find."))
    return cells


def _parent(scene: Scene, request: Request) -> tuple[ParentProblem, Pattern]:
    """Asks for a parent that can be placed in the present generation."""
    target, state = _selected_cells(scene), scene.state
    assert target.bounds
    area = state.rule.topology.clip(target.bounds.grown(request.room)) or target.bounds
    then = state.generation + request.generations
    return ParentProblem(state.rule, area, target, generation=then, generations=request.generations), target


def _periodic(scene: Scene, request: Request) -> tuple[PeriodicProblem, Pattern]:
    state, selection = scene.state, scene.selection
    if selection is None:
        raise PatternError(translate("Finders", "Select a box to search in, and then choose Find."))
    area = selection.rect
    problems.check_size(area.grown(1), request.generations)
    drawn = live_cells(scene.selected, state.rule)
    on, off = painted_by(request.strokes).over(drawn, Pattern.rectangle(area) - selection.cells, area)
    still = PeriodicProblem(state.rule, area, on, off, state.generation, symmetry=request.symmetry)
    return replace(still, period=request.generations, displacement=request.displacement), drawn
