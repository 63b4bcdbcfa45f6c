"""Finds the ways into a machine that came with no ship, by trying every approach."""

from __future__ import annotations

from math import lcm

from engine.building.approaches import Approach, approaches
from engine.building.inlets import Inlet, InletStudy, round_up
from engine.building.plane import are_equal
from engine.building.target import Quarry
from engine.objects.cells import Cells
from engine.objects.orbit import Orbit
from engine.system.work import Work

EFFORT = 100_000_000  # cells, summed over all the generations that a search might take; a larger one is not begun
RUN_UP = 24  # generations, since one ship may leave something in the way of the next
GLANCE = 16  # generations
MARGIN = 6  # cells around the machine, in which it must come to rest
MOST_SHOTS = 4
MOST_DISTURBED = 12  # cells of a small machine that may be out of place at once
MOST_ADDED = 120  # cells, while it works


def seek_inlets(machine: Orbit, marker: Cells, ships: list[Orbit], work: Work) -> tuple[Inlet, ...]:
    """Only those that it survives. Where some give an output, those that merely eat the ship are accidents."""
    trial, lanes = _Trial(machine, marker, work), 4 * sum(machine.envelope[2:]) * machine.period
    if lanes * len(machine.start) * trial.patience > EFFORT or machine.sparse.refusal:
        return ()
    quarry, study = Quarry(machine.sparse, machine.start, machine.generation, work), InletStudy(machine, marker, work)
    likely = (each for ship in ships for each in approaches(ship, quarry, work) if trial.may_survive(each))
    found = [inlet for each in likely if (inlet := study.of(each.flight)) and inlet.shots]
    useful = [inlet for inlet in found if inlet.delay is not None]
    return tuple(useful or (inlet for inlet in found if inlet.shots == 1))


class _Trial:
    """A rough run that tells no objects apart, and ends as soon as the machine is wrecked, as it nearly always is."""

    def __init__(self, machine: Orbit, marker: Cells, work: Work) -> None:
        self._machine, self._marker, self._work = machine, marker, work
        self._glance = round_up(GLANCE, lcm(machine.period, 2))
        self._box = machine.envelope.grown(MARGIN)
        self.patience = 128 + 5 * len(machine.start)  # generations in which one of its size is likely to recover

    def may_survive(self, approach: Approach) -> bool:
        start = approach.first - RUN_UP
        whole = cells = self._machine.after(start)
        for _ in range(MOST_SHOTS):
            left = self._shoot(Cells.union((cells, approach.flight.at(start))), whole, start)
            if left is None or len(left - whole) + len(whole - left) > 2 * MOST_DISTURBED:
                return False
            if are_equal(cells := left, whole):
                return True
        return False

    def _shoot(self, cells: Cells, whole: Cells, start: int) -> Cells | None:
        """What comes to rest around the machine. One that reaches its marker is taken to be whole."""
        sparse, generation, before = self._machine.sparse, self._machine.generation + start, None
        for _ in range(0, self.patience, self._glance):
            run = list(sparse.run(cells, generation, self._glance, self._work))
            if self._marker and any(each.holds(self._marker) for each in run):
                return whole
            cells = run[-1]
            if len(whole - cells) > MOST_DISTURBED + len(whole) // 8 or len(cells) > len(whole) + MOST_ADDED:
                return None
            box, xs, ys = self._box, cells.xs, cells.ys
            near = cells[(box.x <= xs) & (xs < box.right) & (box.y <= ys) & (ys < box.bottom)]
            if before is not None and are_equal(near, before):
                return near
            before = near
        return None
