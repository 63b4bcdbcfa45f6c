"""The cells that a ship is aimed at, and what they do when nothing hits them."""

from __future__ import annotations

from math import lcm

from engine.building.ash import Ash, Burner
from engine.building.objects import Separator, cells_of
from engine.building.plane import are_equal
from engine.objects.cells import Cells
from engine.objects.growth import find_early_growth
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule
from engine.system.work import Work

LONGEST_PERIOD = 360
LONGEST_RUN = 4096  # generations
EFFORT = 2_000_000  # cells, summed over the generations


class Quarry:
    """It has an `orbit` if it repeats as a whole. `period` is that of its ash, or of the gun or puffer that it is."""

    def __init__(self, sparse: SparseRule, cells: Cells, generation: int, work: Work) -> None:
        self.sparse, self.generation = sparse, generation
        self._work = work
        self._history = [cells]
        self.orbit: Orbit | None = find_orbit(sparse, cells, generation, LONGEST_PERIOD, EFFORT, work)
        self.period = self.orbit.period if self.orbit else 1
        self._bodies, active = Separator(sparse, work).separated(cells, generation)
        can_grow = active and not self.orbit and not sparse.refusal
        self.growth = find_early_growth(sparse, cells, generation, work) if can_grow else None
        burner = Burner(sparse, generation, self.period, work)
        self.ash = Ash(cells, 0) if self.growth else burner.burn(cells, 0, LONGEST_RUN, EFFORT)
        self.reacts_at: int | None = None  # the time at which it first does more than repeat
        if self.growth:
            self.period = self.growth.period
        elif not self.orbit:
            self.period = min(lcm(*(body.orbit.period for body in self.ash.bodies)), LONGEST_PERIOD)
            if self.ash.settled_at != 0:
                self.reacts_at = 0 if active else burner.next_meeting(self._bodies, 0)

    def at(self, time: int) -> Cells:
        """Before time 0, only the objects that can be run backwards."""
        if self.orbit:
            return self.orbit.after(time)
        if time < 0 or (self.reacts_at and time < self.reacts_at):
            return cells_of(self._bodies, time)
        if self.ash.settled_at is not None and time >= self.ash.settled_at:
            return self.ash.at(time)
        history = self._history
        history += self.sparse.run(history[-1], self.generation + len(history) - 1, time + 1 - len(history), self._work)
        return history[time]

    def survives_in(self, ash: Ash) -> bool:
        """Whether all that it would have become is there regardless. Of a gun, only the gun itself need be."""
        if self.growth:
            return ash.cells.holds(self.growth.engine_at(self.generation + ash.time, self._work))
        if ash.settled_at is None or self.ash.settled_at is None or not self.ash.bodies:
            return False
        time = max(ash.time, self.ash.time)
        kept = {body.near_origin(time - ash.time).keys.tobytes(): body for body in ash.bodies}
        for body in self.ash.bodies:
            cells = body.near_origin(time - self.ash.time)
            same = kept.get(cells.keys.tobytes())
            if same is None or not are_equal(same.near_origin(time - ash.time), cells):
                return False
        return True
