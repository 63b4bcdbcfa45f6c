"""Makes the problem that Weld starts with: a least still life that keeps what matters of the selected cells."""

from dataclasses import dataclass, replace

from engine.errors import Message, PatternError
from engine.finders.spacetime import faces, problems, searching
from engine.finders.spacetime.faces import Catalyst, Cells, cells_of, near
from engine.finders.spacetime.problems import Painted, PeriodicProblem, live_cells, live_rule
from engine.finders.spacetime.running import phases_of
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Role
from engine.state import State
from engine.system.work import Work

MARGIN = 6  # of free cells round those that are kept
MOST_SELECTED = 4096  # cells


@dataclass(frozen=True)
class Weld:
    """Holds the problem, and the live cells that its answer takes the place of.

    `doubtful` has the faces that are kept, although no answer lets them eat their gliders as they do alone.
    """

    problem: PeriodicProblem
    replaced: Pattern
    doubtful: Pattern


def weld(scene: State, selected: Pattern, work: Work, margin: int = MARGIN, painted: Painted | None = None) -> Weld:
    """Returns the default problem for some of a scene's cells.

    A known catalyst keeps its working face, and must still eat its gliders, but may lose the rest. Other selected cells
    stay. So do the still cells round them, and the answer keeps clear of walls and of cells that are changing.
    What is `painted` overrules all of that.
    """
    rule, chosen = live_rule(scene.rule), live_cells(selected, scene.rule)
    if not chosen.bounds:
        raise PatternError(Message("select some live cells to weld"))
    if chosen.population > MOST_SELECTED:
        raise PatternError(Message("a weld takes at most {most} live cells", most=f"{MOST_SELECTED:,}"))
    problems.check_size(chosen.bounds.grown(margin + 1), 1)
    cells = cells_of(chosen)
    catalysts = faces.recognised(cells, rule, work)
    kept = cells.difference(*(each.support for each in catalysts)).union(*(each.face for each in catalysts))
    bounds = Pattern.from_cells(kept).bounds or chosen.bounds
    area = bounds.grown(margin).union(chosen.bounds)
    area = rule.topology.clip(area) or area
    still, barred = _surroundings(scene, chosen, area, work)
    on = Pattern.from_cells(kept) | still.cropped(area)
    off = (Pattern.from_cells(set().union(*(each.clear for each in catalysts))) | barred).cropped(area) - on
    replaced, (on, off) = chosen | on, (painted or Painted()).over(on, off, area)
    problem = PeriodicProblem(scene.rule, area, on, off, scene.generation, True, surroundings=still.cleared(area))
    problem, doubtful = _with_reactions(problem, catalysts, work)
    return Weld(problem, replaced, Pattern.from_cells(doubtful))


def _with_reactions(problem: PeriodicProblem, catalysts: list[Catalyst], work: Work) -> tuple[PeriodicProblem, Cells]:
    """Asks that each catalyst in turn still eats, if some answer then exists. It also returns the others' faces."""
    doubtful = Cells()
    for catalyst in catalysts:
        if reactions := tuple(faces.reactions(catalyst, live_rule(problem.rule), work)):
            stricter = replace(problem, reactions=problem.reactions + reactions)
            is_kept = len(stricter.kept_reactions) == len(stricter.reactions)
            if is_kept and searching.solve(replace(stricter, least=False), work):
                problem = stricter
            else:
                doubtful |= catalyst.face
    return problem, doubtful


def _surroundings(scene: State, chosen: Pattern, area: Rect, work: Work) -> tuple[Pattern, Pattern]:
    """Returns the other live cells near the area that are still, and the cells that an answer must keep out of."""
    rule, nearby = live_rule(scene.rule), scene.pattern.cropped(area.grown(4))
    others = live_cells(nearby, scene.rule) - chosen
    later = phases_of(others, rule, scene.generation, 1, work)[-1]
    # Changes beside the selection are its doing, and those farther out come of the cropping.
    changes = cells_of((others ^ later).cropped(area.grown(3))) - near(cells_of(chosen), 1)
    left, changing = cells_of(others), Cells()
    while touched := near(changes, 1) & left:
        work.check()
        left, changes = left - touched, touched
        changing |= touched
    walls = nearby.with_states([int(scene.rule.look(state).role is Role.WALL) for state in range(scene.rule.states)])
    return Pattern.from_cells(left), Pattern.from_cells(near(changing, 2) | near(cells_of(walls), 1))
