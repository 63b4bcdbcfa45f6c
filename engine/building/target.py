"""The cells that a ship is aimed at, and what they do when nothing hits them."""

from __future__ import annotations

from math import lcm

from engine.objects.body import Body, cells_of
from engine.objects.careful import Ash
from engine.objects.cells import Cells, Clump
from engine.objects.growth import find_early_growth
from engine.objects.meetings import next_meeting
from engine.objects.orbit import find_orbit
from engine.objects.settling import Settler
from engine.objects.splitting import split_before_contact
from engine.objects.tracing import SHIP_LOOK
from engine.system.work import Work

LONGEST_PERIOD = 360
LONGEST_RUN_ALONE = 4096  # generations
EFFORT = 2_000_000  # cells, summed over the generations


class Target:
    """It has an `orbit` if it repeats as a whole. `period` is that of its ash, or of the gun or puffer that it is."""

    def __init__(self, cells: Cells, settler: Settler, work: Work) -> None:
        self.sparse, self.generation = sparse, generation = settler.sparse, settler.generation
        self._work, self._history, self._known = work, [cells], {0: cells}
        self.orbit = find_orbit(sparse, cells, generation, LONGEST_PERIOD, EFFORT, work)
        self.reacts_at: int | None = None  # the time at which it first does more than repeat
        scene = split_before_contact(sparse, [Clump(cells)], generation, SHIP_LOOK * len(cells), work)
        self._bodies, self.growth = scene.bodies, None
        if self.orbit:
            self.period, self.ash = (
                self.orbit.period,
                Ash(0, True, [Body(self.orbit)] if scene.active else scene.bodies),
            )
            return
        self.ash = settler.on_field(Clump(cells), 0, LONGEST_RUN_ALONE) or Ash(0, False)
        if not self.ash.settled and scene.active:
            self.growth = find_early_growth(sparse, cells, generation, work)
        if self.growth:
            self.period = self.growth.period
            return
        self.ash = self.ash if self.ash.settled else settler.carefully(cells, 0, LONGEST_RUN_ALONE)
        self.period = min(lcm(*(body.orbit.period for body in self.ash.bodies)), LONGEST_PERIOD)
        if self.ash.time:
            self.reacts_at = 0 if scene.active else next_meeting(scene.bodies, generation, work)

    def at(self, time: int) -> Cells:
        """Returns its cells at a time. Before time 0, they are only the objects that can be run backwards."""
        if time not in self._known:
            self._known[time] = self._work_out(time)
        return self._known[time]

    def _work_out(self, time: int) -> Cells:
        if self.orbit:
            return self.orbit.after(time)
        if time < 0 or (self.reacts_at and time < self.reacts_at):
            return cells_of(self._bodies, time)
        if self.ash.settled and time >= self.ash.time:
            return cells_of(self.ash.bodies, time)
        history = self._history
        history += self.sparse.run(history[-1], self.generation + len(history) - 1, time + 1 - len(history), self._work)
        return history[time]

    def survives_in(self, ash: Ash) -> bool:
        """Returns whether all that it would have become is there regardless. Of a gun, only the gun itself need be."""
        if self.growth and ash.last:
            return not Clump(self.growth.engine_at(ash.last.generation, self._work)).to_pattern() - ash.last.pattern
        return bool(self.ash.bodies) and all(
            any(body.orbit.code == own.orbit.code and body.at() == own.at() for body in ash.bodies)
            for own in self.ash.bodies
        )
