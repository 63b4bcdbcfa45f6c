"""Works out what comes of each solution, in the form by which the collision browser groups and filters."""

from __future__ import annotations

from dataclasses import dataclass

from engine.building.labelling import Labeller
from engine.building.plane import listed
from engine.building.products import Aftermath, Product
from engine.building.signals import PARTING_AGE, sort_of
from engine.finders.catalysts.herschels import ShapeWatch
from engine.finders.catalysts.problem import Catalyst, Problem, Solution
from engine.finders.catalysts.shapes import code_rule
from engine.geometry import Rect
from engine.objects.body import Body
from engine.objects.careful import Ash
from engine.objects.cells import Cells, Clump
from engine.objects.identity import Identity, Kind
from engine.objects.instant import Instant
from engine.objects.settling import Settler
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.system.work import Work

LONGEST_RUN = 4000  # generations
HERSCHEL_WAIT = 100  # generations after the catalysts have recovered
# A spark may still touch a Herschel when it is born, and its first glider may be needed to clear one away.
HERSCHEL_AGES = (0, 5, 10, 14, 18, PARTING_AGE)
REMEMBERED_CATALYSTS = 1 << 14
HERSCHEL = Product("herschel", (0, 0), 1, Identity(Kind.SETTLES, name="Herschel"))
STAGE_MARGIN = 4


@dataclass(frozen=True, eq=False, slots=True)
class Outcome:
    """Holds a solution and what comes of it, without the catalysts. Times count from the start's generation.

    `aftermath.target_survives` says that the catalysts are still there at `ends_at`. That is when all has settled,
    when a Herschel has appeared, or when the run was given up.
    """

    solution: Solution
    aftermath: Aftermath
    ends_at: int
    stage: Rect  # where the start and the catalysts are
    opening: Clump  # the start with the catalysts
    sparse: SparseRule
    generation: int

    def replay(self, frames: int, work: Work) -> list[Pattern]:
        """Returns so many generations, evenly spread from the start to the end, which is the last."""
        now, pictures = Instant(self.sparse, self.generation, self.opening), []
        for frame in range(frames):
            time = min(self.ends_at, max(frame, self.ends_at * frame // max(1, frames - 1)))
            now = now.after(self.generation + time - now.generation, work)
            pictures.append(now.pattern)
        return pictures


class Outcomes:
    """Runs one solution of a Problem after another, and is the quicker for what it has learnt."""

    def __init__(self, problem: Problem, work: Work) -> None:
        rule, start = code_rule(problem.start.rule), problem.start
        cells = Pattern.union([rule.live_cells(each) for each in (start.pattern, *problem.kept)])
        self._origin = cells.bounds[:2] if cells.bounds else (0, 0)
        self._sparse, self._generation, self._work = sparse_rule_of(Rule(rule.base)), start.generation, work
        self._start, self._quiet = listed(cells, self._origin), problem.limits.quiet
        self._kept = [listed(rule.live_cells(each), self._origin) for each in problem.kept]
        self._settler, self._labeller = Settler(self._sparse, start.generation, work), Labeller()
        herschel = sort_of("Herschel", self._sparse, work) if rule.base.acts_as(LIFE.transition) else None
        aged = {age: herschel.ages[age] for age in HERSCHEL_AGES} if herschel else {}
        images = [(age, image) for age, cells in aged.items() for image in self._sparse.images(cells)]
        self._ages, self._watch = (
            [age for age, _ in images],
            ShapeWatch([each for _, each in images]) if images else None,
        )
        self._listed: dict[int, tuple[Catalyst, Cells]] = {}
        self._aftermaths: dict[Aftermath, Aftermath] = {}  # shared, as the collision browser's are

    def of(self, solution: Solution) -> Outcome:
        catalysts = Cells.union([*self._kept, *map(self._cells_of, solution.placed)])
        opening = self._start | catalysts
        ash = self._settler.settle(opening, 0, LONGEST_RUN)
        herschel = self._herschel_in(opening, catalysts, solution, ash.time)
        ends_at, aftermath = herschel or (ash.time, self._aftermath_of(ash, catalysts))
        aftermath = self._aftermaths.setdefault(aftermath, aftermath)
        stage = opening.bounds.translated(*self._origin).grown(STAGE_MARGIN)
        return Outcome(
            solution, aftermath, ends_at, stage, Clump(opening, *self._origin), self._sparse, self._generation
        )

    def _cells_of(self, catalyst: Catalyst) -> Cells:
        # A search gives the same object again and again, and to hash a Pattern takes as long as to list it.
        if id(catalyst) not in self._listed:
            if len(self._listed) == REMEMBERED_CATALYSTS:
                self._listed.clear()
            self._listed[id(catalyst)] = catalyst, listed(catalyst.cells, self._origin)
        return self._listed[id(catalyst)][1]

    def _aftermath_of(self, ash: Ash, catalysts: Cells) -> Aftermath:
        left, missing = [], set(catalysts.keys.tolist())
        for body in ash.bodies:
            if _is_still(body) and missing.issuperset(keys := body.at().keys.tolist()):
                missing.difference_update(keys)
            else:
                left.append(body)
        return Aftermath(ash.settled, self._labeller.products(left), self._labeller.name_together(left), not missing)

    def _herschel_in(
        self, scene: Cells, catalysts: Cells, solution: Solution, ends_at: int
    ) -> tuple[int, Aftermath] | None:
        """Seeks a Herschel, once the catalysts are back, without which only they and escaping ships would be left."""
        first, last = solution.recovered_at - self._quiet + 1, min(solution.recovered_at + HERSCHEL_WAIT, ends_at)
        for time, cells, number, herschel in self._watch.sightings(scene, first, last) if self._watch else ():
            if time - self._ages[number] > solution.first_contact and cells.holds(herschel):
                rest = self._aftermath_of(self._settler.settle(cells - herschel, time, LONGEST_RUN), catalysts)
                if rest.settles and rest.target_survives and all(each.is_ship for each in rest.products):
                    return time, Aftermath(True, (HERSCHEL, *rest.products), None, True)
        return None


def _is_still(body: Body) -> bool:
    return not body.is_ship and (body.orbit.period == 1 or len(set(body.orbit.phases)) == 1)
