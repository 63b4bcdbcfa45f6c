"""Looks for an answer among smaller boxes and more symmetric patterns, which are far quicker to search.

What it finds answers the whole problem. What it rules out proves nothing about that.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from engine.finders.spacetime import periodic
from engine.finders.spacetime.backtracking import Backtracker
from engine.finders.spacetime.learning.solver import LearningSolver
from engine.finders.spacetime.minimising import CoreGuided
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.problems import SYMMETRIES, PeriodicProblem, live_rule
from engine.finders.spacetime.reports import NO_BOUND, Report, Solver
from engine.finders.spacetime.tables import ALIVE, DEAD
from engine.geometry import Rect
from engine.symmetry import turned
from engine.system.work import Work

SMALLEST_SIDE = 5
SHORTEST_TURN = 0.002


def ladders(problem: PeriodicProblem) -> list[list[PeriodicProblem]]:
    """Returns, for each symmetry that an answer might have, the problems in ever larger boxes."""
    if problem.surroundings or problem.reactions:
        return []
    transition, shift, found = live_rule(problem.rule).transition, problem.displacement, []
    for name, moves in SYMMETRIES.items():
        is_likely = all(transition.has_symmetry(move) and turned(move, *shift) == shift for move in moves)
        if name == problem.symmetry or (is_likely and {*moves} > {*SYMMETRIES[problem.symmetry]}):
            boxes = (box for box in _boxes(problem) if name != "quarter turn" or (box.width - box.height) % 2 == 0)
            rungs = [replace(problem, area=box, symmetry=name) for box in boxes]
            found.append([rung for rung in rungs if (rung.area, name) != (problem.area, problem.symmetry)])
    return [ladder for ladder in found if ladder]


def _boxes(problem: PeriodicProblem) -> Iterator[Rect]:
    """Yields growing boxes that hold the known live cells, and keep the axes of the problem's own symmetry."""
    area, (dx, dy), known, last = problem.area, problem.displacement, problem.on.bounds, None
    moves = SYMMETRIES[problem.symmetry]
    keeps_middle_x, keeps_middle_y = (any(move[axis] != 1 for move in moves) for axis in (0, 3))
    for side in range(SMALLEST_SIDE, max(area.width, area.height, SMALLEST_SIDE) + 1):
        # A ship that goes straight is narrow, and may be long.
        x, width = _span(area.x, area.width, area.width if dx and not dy else side, keeps_middle_x)
        y, height = _span(area.y, area.height, area.height if dy and not dx else side, keeps_middle_y)
        box = Rect(area.x, area.y, width, height) if problem.symmetry == "diagonal" else Rect(x, y, width, height)
        if box != last and (not known or box.covers(known)):
            yield (last := box)


def _span(start: int, length: int, wanted: int, keeps_middle: bool) -> tuple[int, int]:
    spare = max(length - wanted, 0)
    spare -= spare % 2 if keeps_middle else 0
    return start + spare // 2, length - spare


@dataclass
class _Ladder:
    rungs: list[PeriodicProblem]
    model: Model | None = None
    solvers: list[Solver] = field(default_factory=list)  # on the lowest rung that is not ruled out
    seconds: float = 0.0


class Narrowing:
    """Is a Solver that shares its time evenly among the ladders, and climbs each as its rungs are ruled out."""

    def __init__(self, model: Model, problem: PeriodicProblem, work: Work) -> None:
        self._model, self._work, self._is_closed = model, work, False
        self._ladders = [_Ladder(rungs) for rungs in ladders(problem)]

    @property
    def nbytes(self) -> int:
        return sum(solver.nbytes for ladder in list(self._ladders) for solver in list(ladder.solvers))

    def run(self, seconds: float, below: int) -> Report:
        deadline = time.perf_counter() + seconds
        while self._ladders and not self._is_closed and (started := time.perf_counter()) < deadline:
            ladder = min(self._ladders, key=lambda each: each.seconds)
            assignment = self._climb(ladder, min(max(SHORTEST_TURN, ladder.seconds / 8), deadline - started))
            ladder.seconds += time.perf_counter() - started
            if assignment:
                return Report(assignment, is_spent=True)
            self._ladders = [each for each in self._ladders if each.rungs or each.solvers]
        return Report(is_spent=not self._ladders)

    def close(self) -> None:
        self._is_closed = True
        for solver in [solver for ladder in self._ladders for solver in ladder.solvers]:
            solver.close()

    def _climb(self, ladder: _Ladder, seconds: float) -> bytes | None:
        if not ladder.solvers:
            ladder.model = periodic.model_of(ladder.rungs.pop(0), self._work)
        if not (model := ladder.model):
            return None
        # Most rungs fall to the backtracker at once, so the other solver is made only if it does not.
        if len(ladder.solvers) < 2:
            ladder.solvers.insert(0, CoreGuided(LearningSolver(model), {}) if ladder.solvers else Backtracker(model))
        assignment, floor, _ = ladder.solvers[0].run(seconds, NO_BOUND)
        ladder.solvers = [] if floor == NO_BOUND else ladder.solvers[::-1]
        return assignment and self._widened(model, assignment)

    def _widened(self, narrow: Model, assignment: bytes) -> bytes:
        """Returns an answer's first generation as the whole problem's Model has it."""
        values = np.full(self._model.variables, DEAD, np.uint8)
        values[self._model.start[self._model.frame.cells_of(narrow.answer(assignment))]] = ALIVE
        return values.tobytes()
