"""The cycle of the cells of a part that stay put, while no signal is going through them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import and_

from engine.building.plane import LASTING_WORK
from engine.building.target import LONGEST_PERIOD
from engine.objects.body import cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump
from engine.objects.growth import find_early_growth
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split
from engine.system.lazy import lazy_property
from engine.system.work import Work

EFFORT = 500_000  # cells, summed over the generations in which the machine must come back
MARKER_LIFE = 16  # generations, an even number
LARGEST_MARKER = 12  # cells
GUN_ROOM = 8  # cells round a gun, within which its ships count as its own
GENERATIONS_A_CELL = 4  # that a glider takes


@dataclass(frozen=True, eq=False)
class Machine(Orbit):
    """An orbit that stays put. If it has a gun that fires into the open, `exhaust` is what leaves at each phase 0."""

    exhaust: Cells = NO_CELLS

    def step(self, cells: Cells, time: int) -> Cells:
        """Returns the next generation of a scene that has the machine in it, without what its gun has fired."""
        cells = self.sparse.step(cells, self.generation + time)
        is_leaving = self.exhaust and (time + 1) % self.period == 0 and cells.holds(self.exhaust)
        return cells - self.exhaust if is_leaving else cells

    def walk(self, generations: int) -> Iterator[Cells]:
        yield (cells := self.start)
        for time in range(generations):
            yield (cells := self.step(cells, time))

    @lazy_property
    def stator(self) -> Cells:
        """Gives the cells that are there in every phase."""
        return lasting(self.phases)


def lasting(generations: list[Cells]) -> Cells:
    """Returns the cells that all of the lists have."""
    return reduce(and_, generations)


def machine_of(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> tuple[Machine, Cells] | None:
    """Returns their cycle, and the few cells beside it that die at once. People draw those to mark an output."""
    later = sparse.advance(cells, generation, MARKER_LIFE, work)
    orbit = find_orbit(sparse, later, generation, LONGEST_PERIOD, EFFORT, work) if later else None
    if orbit is None or any(orbit.displacement):
        return None
    machine = Machine(sparse, orbit.after(-MARKER_LIFE), generation, orbit.period, (0, 0), LASTING_WORK)
    lacks_only_sparks = cells.holds(machine.start) or machine.period > 1
    if len(cells - machine.start) > LARGEST_MARKER or not lacks_only_sparks:
        return None
    return machine, cells - machine.start


def gun_of(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> tuple[Machine, Cells] | None:
    """Does the same for cells that fire ships into the open."""
    growth = find_early_growth(sparse, cells, generation, work)
    if growth is None or any(growth.displacement) or growth.period > LONGEST_PERIOD:
        return None
    box, period = cells.bounds.grown(GUN_ROOM), growth.period
    laps = GENERATIONS_A_CELL * max(box[2:]) // period + 2  # until its streams have reached the edge of the box
    full = sparse.advance(cells, generation, laps * period, work)
    ships = split(sparse, [Clump(full)], generation, 0, work).ships
    start = full - cells_of(ship for ship in ships if not box.intersection(ship.at().bounds))
    later = sparse.advance(start, generation, period, work)
    if not later.holds(start):
        return None
    return Machine(sparse, start, generation, period, (0, 0), LASTING_WORK, later - start), NO_CELLS
