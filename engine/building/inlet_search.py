"""Finds the ways into a machine that came with no ship, by trying every approach."""

from __future__ import annotations

from engine.building.approaches import Approach, approaches
from engine.building.inlet_study import InletStudy
from engine.building.inlets import Inlet, round_up
from engine.building.machines import Machine
from engine.building.target import Target
from engine.objects.body import cells_of
from engine.objects.cells import Cells
from engine.objects.orbit import Orbit
from engine.system.work import Work

EFFORT = 100_000_000  # cells, summed over all the generations that a search might take; a larger one is not begun
RUN_UP = 24  # generations, since one ship may leave something in the way of the next
MOST_SHOTS = 4
MOST_DISTURBED = 12  # cells of a small machine that may be out of place at once
MOST_ADDED = 120  # cells, while it works


def seek_inlets(machine: Machine, marker: Cells, ships: list[Orbit], work: Work) -> tuple[Inlet, ...]:
    """Returns those that it survives. Where some give an output, those that merely eat the ship are accidents."""
    patience = 128 + 5 * len(machine.start)  # generations in which one of its size is likely to recover
    if 4 * sum(machine.envelope[2:]) * machine.period * len(machine.start) * machine.sparse.cost * patience > EFFORT:
        return ()
    study = InletStudy(machine, work)
    target = Target(machine.start, study.settler, work)

    def reaches_marker(cells: Cells, time: int) -> bool:
        for later in machine.sparse.run(cells, machine.generation + time, patience, work):
            if later.holds(marker) or len(later) > len(cells) + MOST_ADDED:
                return later.holds(marker)
        return False

    def may_survive(approach: Approach) -> bool:
        """Returns whether a few ships leave the machine as it was. One that reaches its marker is taken to be."""
        start = approach.first - RUN_UP
        whole = cells = machine.after(start)
        for _ in range(MOST_SHOTS):
            cells |= approach.flight.at(start)
            if marker and reaches_marker(cells, start):
                return True
            ash = study.settler.settle(cells, start, patience)
            staying = (body for body in ash.bodies if not body.is_ship)
            cells = cells_of(staying, start + round_up(ash.time - start, machine.period))
            if cells == whole or not cells or len(cells - whole) + len(whole - cells) > 2 * MOST_DISTURBED:
                break
        return cells == whole

    likely = (each for ship in ships for each in approaches(ship, target, work) if may_survive(each))
    found = [inlet for each in likely if (inlet := study.of(each.flight)) and inlet.shots]
    useful = [inlet for inlet in found if inlet.delay is not None]
    return tuple(useful or (inlet for inlet in found if inlet.shots == 1))
