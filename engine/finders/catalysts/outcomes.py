"""Works out what comes of each solution, in the form by which the collision browser groups and filters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.building.labelling import Labeller
from engine.building.plane import listed
from engine.building.products import Aftermath, Product
from engine.finders.catalysts.herschels import GLIDER_CELLS, PopulationWatch
from engine.finders.catalysts.problem import Catalyst, Problem, Solution
from engine.finders.catalysts.shapes import code_rule
from engine.geometry import Rect
from engine.library.catalogue import built_in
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
# A spark or a catalyst may still be busy when a Herschel is born. At these ages it has 7 cells, or a glider's more.
HERSCHEL_AGES = (0, 5, 17)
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
        herschel = Cells.from_pattern(Pattern.from_cells(built_in().named("Herschel").cells))
        is_life = rule.base.acts_as(LIFE.transition)
        aged = {age: self._sparse.advance(herschel, 0, age, work) for age in HERSCHEL_AGES if is_life}
        self._herschels = {age: list(self._sparse.images(cells)) for age, cells in aged.items()}
        self._watch = PopulationWatch()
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
        """Seeks a generation, once the catalysts are back, that has only them, a Herschel and escaping gliders."""
        if not self._herschels:
            return None
        first, last = solution.recovered_at - self._quiet + 1, min(solution.recovered_at + HERSCHEL_WAIT, ends_at)
        for time, later in self._watch.matches(scene, first, last, len(catalysts) + len(self._herschels[0][0])):
            images = (
                each for age in HERSCHEL_AGES if time - age > solution.first_contact for each in self._herschels[age]
            )
            if (ships := self._ships_beside_herschel(later, images, catalysts, time)) is not None:
                return time, Aftermath(True, (HERSCHEL, *self._labeller.products(ships)), None, True)
        return None

    def _ships_beside_herschel(
        self, scene: Cells, images: Iterable[Cells], catalysts: Cells, time: int
    ) -> Sequence[Body] | None:
        for image in images:
            for offset in scene.offsets_of(image):
                herschel = image.moved(offset)
                if scene.on(herschel.around(1)) != herschel or not scene.holds(catalysts):
                    continue
                if not (rest := scene - herschel - catalysts):
                    return ()
                ash = self._settler.settle(rest | catalysts, time, LONGEST_RUN)
                ships = [body for body in ash.bodies if body.is_ship]
                if ash.settled and ash.time == time and GLIDER_CELLS * len(ships) == len(rest):
                    return ships
        return None


def _is_still(body: Body) -> bool:
    return not body.is_ship and (body.orbit.period == 1 or len(set(body.orbit.phases)) == 1)
