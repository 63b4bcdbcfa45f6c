"""A part is a machine that stays put, with a signal on its way in. All that is known of it comes from running it."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.building.inlet_search import seek_inlets
from engine.building.inlet_study import InletStudy
from engine.building.inlets import Inlet
from engine.building.machines import Machine, gun_of, machine_of
from engine.building.plane import FARTHEST, listed, plane_of
from engine.building.signals import Signal, Track, pulses_drawn_in, track_of
from engine.edits import trails
from engine.objects.body import Body, cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split, split_before_contact
from engine.objects.tracing import SHIP_LOOK
from engine.state import State
from engine.system.work import Work

MOST_CELLS = 2000
MOST_SHIPS = 16
MOST_GUN_CELLS = 500  # of a part whose gun fires into the open


@dataclass(frozen=True, eq=False)
class Component:
    """`signals` are those that came with it. One that came with none has its inlets sought for each sort of ship."""

    machine: Machine
    marker: Cells
    signals: Cells
    inlets: tuple[Inlet, ...]
    _sought: dict[bytes, tuple[Inlet, ...]] = field(default_factory=dict)
    _seeking: threading.Lock = field(default_factory=threading.Lock)
    _taken: dict[tuple[Inlet, tuple[int, ...]], bool] = field(default_factory=dict)
    _repeat_times: dict[Inlet, int | None] = field(default_factory=dict)

    def inlets_for(self, ship: Orbit, work: Work) -> tuple[Inlet, ...]:
        """Returns inlets that may face any way, some of which may be for another signal."""
        if self.inlets or self.signals or self.machine.exhaust:
            return self.inlets
        ships = [ship, *(orbit for _, orbit in ship.other_orientations())]
        sort = min(phase.shape for orbit in ships for phase in orbit.phases)
        with self._seeking:
            if sort not in self._sought:
                self._sought[sort] = seek_inlets(self.machine, self.marker, ships, work)
        return self._sought[sort]

    def takes(self, inlet: Inlet, starts: tuple[int, ...], work: Work) -> bool:
        if (inlet, starts) not in self._taken:
            self._taken[inlet, starts] = inlet.takes(starts, work)
        return self._taken[inlet, starts]

    def repeat_time(self, inlet: Inlet, work: Work) -> int | None:
        if inlet not in self._repeat_times:
            self._repeat_times[inlet] = inlet.repeat_time(work)
        return self._repeat_times[inlet]


def component_of(state: State, work: Work) -> Component | None:
    """Returns None unless the cells are a machine that repeats, alone or with signals that are all going into it."""
    sparse = plane_of(state.rule)
    pattern = sparse.essential(state.pattern)
    if not pattern.bounds or pattern.population > MOST_CELLS or max(map(abs, pattern.bounds)) > FARTHEST // 2:
        return None
    cells, readings = listed(pattern), []
    for signal_cells, signals in _readings(sparse, cells, state.generation, work):
        found = machine_of(sparse, cells - signal_cells, state.generation, work)
        if found and (part := _with_inlets(*found, signal_cells, signals, work)):
            return part if signals else _with_marked_inlets(part, state, work)
        readings += [] if found or not signals else [(signal_cells, signals)]
    for signal_cells, signals in readings if len(cells) <= MOST_GUN_CELLS else ():
        found = gun_of(sparse, cells - signal_cells, state.generation, work)
        if found and (part := _with_inlets(*found, signal_cells, signals, work)):
            return part
    return None


def _with_marked_inlets(part: Component, state: State, work: Work) -> Component:
    """Returns it with an inlet for each pulse that is drawn in marks, as people show a conduit's input in History."""
    rule, study = state.rule, InletStudy(part.machine, work)
    marks = trails.restated(state.pattern, rule, lambda each: int(trails.mark_under(rule, each) != 0))
    drawn = listed(marks) if marks.population <= MOST_CELLS else NO_CELLS
    inlets = (study.of(pulse) for _, pulse in pulses_drawn_in(part.machine.sparse, drawn, work))
    return replace(part, inlets=tuple(filter(None, inlets)))


def _readings(sparse: SparseRule, cells: Cells, generation: int, work: Work) -> Iterator[tuple[Cells, list[Signal]]]:
    """Yields each guess at which cells are the input, with the foremost signal on each of its tracks."""
    for drawn, pulse in pulses_drawn_in(sparse, cells, work):
        yield drawn, [pulse]
    tried = set[Cells]()
    # What is a ship only when it is run alone may be a spark of the machine, or a ship of its own gun.
    for splitter in (split_before_contact, split):
        ships = splitter(sparse, [Clump(cells)], generation, SHIP_LOOK * len(cells), work).ships
        lanes: defaultdict[Track, list[Body]] = defaultdict(list)
        for ship in sorted(ships, key=lambda ship: track_of(ship).time) if len(ships) <= MOST_SHIPS else ():
            lanes[track_of(ship).path].append(ship.plainest())
        for chosen in (list(lanes.values()), *([lane] for lane in lanes.values())):
            drawn = cells_of(ship for lane in chosen for ship in lane)
            if drawn not in tried:
                tried.add(drawn)
                yield drawn, [lane[0] for lane in chosen]
    if NO_CELLS not in tried:
        yield NO_CELLS, []


def _with_inlets(machine: Machine, marker: Cells, drawn: Cells, signals: list[Signal], work: Work) -> Component | None:
    study = InletStudy(machine, work)
    inlets = [inlet for signal in signals if (inlet := study.of(signal))]
    outputs = (output.signal for inlet in inlets for output in inlet.outputs)
    known = {track_of(signal).path for signal in (*(inlet.signal for inlet in inlets), *outputs)}
    # Other ships, such as those of a synthesis, would be lost by snapping. One that has already come out is no loss.
    is_all_known = all(track_of(signal).path in known for signal in signals)
    if not is_all_known or (len(signals) > 1 and not all(inlet.shots for inlet in inlets)):
        return None
    return Component(machine, marker, drawn, tuple(inlets))
