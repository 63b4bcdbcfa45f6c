"""The streams of ships in an area: those that are there, and those that a run will bring."""

from __future__ import annotations

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.building.plane import listed, plane_of
from engine.errors import PatternError
from engine.geometry import Cell, Rect
from engine.objects.body import Body, bodies_through, cells_of
from engine.objects.cells import Cells, Clump, place_of
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import split
from engine.objects.tracing import SHIP_LOOK
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import run_to
from engine.system.work import Work

HORIZON = 2048  # generations
STRIDE = 32  # between two looks
MOST_CELLS = 300_000  # that are run
MOST_CELLS_NEAR = 20_000
EFFORT = 200_000  # cells, summed over the looks
LOOK_EFFORT = 150_000  # cells, summed over the generations of one look
EDGE = 8  # cells; what lies nearer to the area's edge may be a piece of something else


class Passage(NamedTuple):
    """One ship, and the first and the last time at which it was seen."""

    flight: Body
    first: int
    last: int


@dataclass(frozen=True, eq=False)
class Streams:
    """Each of the `lanes` has its passages, foremost first. Places count from `origin`, and times from `state`."""

    state: State
    origin: Cell
    lanes: tuple[tuple[Passage, ...], ...]
    stretches: tuple[tuple[Cell, Cell], ...]  # on the grid, the two ends of each stream


def streams_in(state: State, area: Rect, work: Work) -> Streams:
    sparse, origin = plane_of(state.rule), area.middle
    if state.pattern.population > MOST_CELLS and not state.rule.topology.bounded:
        # What the cut sets off would have to fly faster than c/2 to come into the area in time.
        state = replace(state, pattern=state.pattern.cropped(area.grown(HORIZON // 2)))
    near = sparse.essential(state.pattern.cropped(area))
    if near.population > MOST_CELLS_NEAR or sparse.essential(state.pattern).population > MOST_CELLS:
        raise PatternError("there are too many cells nearby to follow their ships")
    log, effort = _Log(sparse, area.grown(-EDGE).translated(-origin[0], -origin[1]), work), EFFORT
    with closing(make_stepper(state, work.resources)) as stepper:
        for time in range(0, HORIZON + 1, STRIDE):
            run_to(stepper, state.generation + time, work)
            cells = listed(sparse.essential(stepper.snapshot().pattern.cropped(area)), origin)
            log.look(cells, state.generation, time)
            if (effort := effort - len(cells)) < 0:
                break
    lanes = log.lanes()
    return Streams(state, origin, lanes, tuple(_stretch(stream, origin) for stream in lanes))


def _stretch(stream: tuple[Passage, ...], origin: Cell) -> tuple[Cell, Cell]:
    """Returns a stream's two ends. They are in one phase, so that the line between them runs along the path."""
    path = stream[0].flight._replace(lead=0)
    ages = [time + passage.flight.lead for passage in stream for time in (passage.first, passage.last)]
    (x, y), (dx, dy) = path.at(0).bounds.middle, path.orbit.displacement
    first, last = min(ages) // path.orbit.period, max(ages) // path.orbit.period + 1
    x, y = origin[0] + x, origin[1] + y
    return (x + first * dx, y + first * dy), (x + last * dx, y + last * dy)


class _Log:
    """The ships that have been seen within an area."""

    def __init__(self, sparse: SparseRule, area: Rect, work: Work) -> None:
        self._sparse, self._area, self._work = sparse, area, work
        self._seen: dict[Body, Passage] = {}
        self._flying: list[Body] = []
        self._orbits: list[Orbit] = []
        self._ships_among: dict[tuple[Cells, int], list[Body]] = {}  # without its ships, a scene often repeats

    def look(self, cells: Cells, generation: int, time: int) -> None:
        flying = [ship for ship in self._flying if cells.holds(ship.at(time))]
        rest, parity = key = cells - cells_of(flying, time), (generation + time) % self._sparse.beat
        if key not in self._ships_among:
            effort = min(SHIP_LOOK * len(rest), LOOK_EFFORT)
            self._ships_among[key] = split(self._sparse, [Clump(rest)], parity, effort, self._work).ships
        flying += [self._on_shared_orbit(ship, time) for ship in self._ships_among[key]]
        self._flying = [ship for ship in flying if self._area.contains(*place_of(ship.at(time).first))]
        for ship in self._flying:
            self._seen[ship] = self._seen.get(ship, Passage(ship, time, time))._replace(last=time)

    def lanes(self) -> tuple[tuple[Passage, ...], ...]:
        """Returns the passages by lane. A ship that was only glimpsed is taken for a passing piece of some reaction."""
        paths: defaultdict[Body, list[Passage]] = defaultdict(list)
        for passage in self._seen.values():
            paths[passage.flight._replace(lead=0)].append(passage)
        lasting = (path for path in paths.values() if any(each.last > each.first or not each.first for each in path))
        return tuple(tuple(sorted(path, key=lambda each: -each.flight.lead)) for path in lasting)

    def _on_shared_orbit(self, ship: Body, time: int) -> Body:
        """Returns a ship that was seen at a time. All of one sort and heading share an orbit, to be comparable."""
        for known in self._orbits:
            if known.displacement == ship.orbit.displacement:
                for same in bodies_through(known, ship.at(), time):
                    return same
        self._orbits.append(ship.orbit)
        return ship.delayed(time).plainest()
