"""A part is a machine that stays put, with a ship on its way in. All that is known of it comes from running it."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field, replace

from engine.building.inlet_search import seek_inlets
from engine.building.inlets import Inlet, InletStudy
from engine.building.plane import FARTHEST, listed, plane_of
from engine.building.target import LONGEST_PERIOD
from engine.objects.body import Body, bodies_through, cells_of
from engine.objects.cells import Cells, Clump
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split, split_before_contact
from engine.objects.tracing import SHIP_LOOK
from engine.state import State
from engine.system.work import Work

MOST_CELLS = 2000
MOST_SHIPS = 16
EFFORT = 500_000  # cells, summed over the generations in which the machine must come back
MARKER_LIFE = 16  # generations, an even number
LARGEST_MARKER = 12  # cells


@dataclass(frozen=True, eq=False)
class Component:
    """`ships` are those that came with it. One that came with none has its inlets sought for each sort of ship."""

    machine: Orbit
    marker: Cells
    ships: Cells
    inlets: tuple[Inlet, ...]
    _sought: dict[bytes, tuple[Inlet, ...]] = field(default_factory=dict)
    _seeking: threading.Lock = field(default_factory=threading.Lock)
    _repeat_times: dict[Inlet, int | None] = field(default_factory=dict)

    def inlets_for(self, ship: Orbit, work: Work) -> tuple[Inlet, ...]:
        """Returns inlets that may face any way, some of which may be for another ship."""
        if self.ships:
            return self.inlets
        ships = [ship, *(orbit for _, orbit in ship.other_orientations())]
        sort = min(phase.shape for orbit in ships for phase in orbit.phases)
        with self._seeking:
            if sort not in self._sought:
                self._sought[sort] = seek_inlets(self.machine, self.marker, ships, work)
        return self._sought[sort]

    def repeat_time(self, inlet: Inlet, work: Work) -> int | None:
        if inlet not in self._repeat_times:
            self._repeat_times[inlet] = inlet.repeat_time(work)
        return self._repeat_times[inlet]


def component_of(state: State, work: Work) -> Component | None:
    """Returns None unless the cells are a machine that repeats, alone or with ships that are all going into it."""
    sparse = plane_of(state.rule)
    pattern = sparse.essential(state.pattern)
    if not pattern.bounds or pattern.population > MOST_CELLS or max(map(abs, pattern.bounds)) > FARTHEST // 2:
        return None
    cells = listed(pattern)
    # What is a ship only when it is run alone may be a spark of the machine.
    for splitter in (split_before_contact, split):
        ships = splitter(sparse, [Clump(cells)], state.generation, SHIP_LOOK * len(cells), work).ships
        found = _machine(sparse, cells - cells_of(ships), state.generation, work) if len(ships) <= MOST_SHIPS else None
        if found and (part := _with_inlets(*found, ships, work)):
            return part
    return None


def _with_inlets(machine: Orbit, marker: Cells, ships: list[Body], work: Work) -> Component | None:
    study, lanes = InletStudy(machine, marker, work), _one_a_lane([ship.plainest() for ship in ships])
    inlets = [inlet for flight in lanes if (inlet := study.of(flight))]
    known = [flight for inlet in inlets for flight in (inlet.flight, *(output.flight for output in inlet.outputs))]
    # Other ships, such as those of a synthesis, would be lost by snapping. One that has already come out is no loss.
    is_all_known = all(any(_on_path_of(other, flight) for other in known) for flight in lanes)
    if not is_all_known or (len(ships) > 1 and not all(inlet.shots for inlet in inlets)):
        return None
    return Component(machine, marker, cells_of(ships), tuple(inlets))


def _machine(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> tuple[Orbit, Cells] | None:
    """Returns its cycle, and the few cells beside it that die at once."""
    later = sparse.advance(cells, generation, MARKER_LIFE, work)
    orbit = find_orbit(sparse, later, generation, LONGEST_PERIOD, EFFORT, work) if later else None
    if orbit is None or any(orbit.displacement):
        return None
    machine = replace(orbit, start=orbit.after(-MARKER_LIFE))
    lacks_only_sparks = cells.holds(machine.start) or machine.period > 1
    if len(cells - machine.start) > LARGEST_MARKER or not lacks_only_sparks:
        return None
    return machine, cells - machine.start


def _one_a_lane(flights: list[Body]) -> list[Body]:
    """Returns the foremost of those that follow each other."""
    leaders: list[Body] = []
    for flight in flights:
        for number, leader in enumerate(leaders):
            if same := _on_path_of(leader, flight):
                leaders[number] = same if same.lead > leader.lead else leader
                break
        else:
            leaders.append(flight)
    return leaders


def _on_path_of(leader: Body, flight: Body) -> Body | None:
    """Returns the flight in terms of the leader's orbit, if it takes the same path."""
    path = leader.plainest()
    return next((same for same in bodies_through(path.orbit, flight.at(0), 0) if same[1:3] == path[1:3]), None)
