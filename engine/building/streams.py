"""The streams of ships in an area: those that are there, and those that a run will bring."""

from __future__ import annotations

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.building.objects import Separator
from engine.building.plane import are_equal, listed, plane_of
from engine.errors import PatternError
from engine.geometry import Rect
from engine.objects.body import Flight, Place, flights_through, middle_of
from engine.objects.cells import Cells, Clump
from engine.objects.orbit import Orbit
from engine.objects.splitting import Body
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import Stepper
from engine.system.work import Work

HORIZON = 2048  # generations
STRIDE = 32  # between two looks
MOST_CELLS = 300_000  # that are run
MOST_CELLS_NEAR = 20_000
EFFORT = 200_000  # cells, summed over the looks
EDGE = 8  # cells; what lies nearer to the area's edge may be a piece of something else


class Passage(NamedTuple):
    """One ship, and the first and the last time at which it was seen."""

    flight: Flight
    first: int
    last: int


@dataclass(frozen=True, eq=False)
class Traffic:
    """Each stream is the passages on one path, foremost first. Places count from `origin`, and times from `state`."""

    state: State
    origin: Place
    streams: tuple[tuple[Passage, ...], ...]
    stretches: tuple[tuple[Place, Place], ...]  # on the grid, the two ends of each stream


def traffic_in(state: State, area: Rect, work: Work) -> Traffic:
    sparse, origin = plane_of(state.rule), (area.x + area.width // 2, area.y + area.height // 2)
    if state.pattern.population > MOST_CELLS and not state.rule.topology.bounded:
        # What the cut sets off would have to fly faster than c/2 to come into the area in time.
        state = replace(state, pattern=state.pattern.cropped(area.grown(HORIZON // 2)))
    near = sparse.essential(state.pattern.cropped(area))
    if near.population > MOST_CELLS_NEAR or sparse.essential(state.pattern).population > MOST_CELLS:
        raise PatternError("there are too many cells nearby to follow their ships")
    separator, log = Separator(sparse, work), _Log()
    inner, effort, before = area.grown(-EDGE).translated(-origin[0], -origin[1]), EFFORT, None
    with closing(make_stepper(state, work.resources)) as stepper:
        for time in range(0, HORIZON + 1, STRIDE):
            run_to(stepper, state.generation + time, work)
            cells = listed(sparse.essential(stepper.snapshot().pattern.cropped(area)), origin)
            if before is None or not are_equal(cells, before) or log.seen:
                for ship in separator.ships(cells, state.generation + time):
                    if inner.contains(ship.x, ship.y):
                        log.add(ship, time)
            before, effort = cells, effort - len(cells)
            if effort < 0:
                break
    streams = log.streams()
    return Traffic(state, origin, streams, tuple(_stretch(stream, origin) for stream in streams))


def ships_in(state: State, area: Rect, work: Work) -> list[Clump]:
    """Those that are there now, with clear space around them."""
    sparse, origin = plane_of(state.rule), (area.x, area.y)
    cells = listed(sparse.essential(state.pattern.cropped(area)), origin)
    ships = (ship.after(0) for ship in Separator(sparse, work).ships(cells, state.generation))
    return [Clump(ship.cells, area.x + ship.x, area.y + ship.y) for ship in ships]


def _stretch(stream: tuple[Passage, ...], origin: Place) -> tuple[Place, Place]:
    """The ends are in one phase, so that the line between them runs along the path."""
    path = stream[0].flight._replace(lead=0)
    ages = [time + passage.flight.lead for passage in stream for time in (passage.first, passage.last)]
    (x, y), (dx, dy) = middle_of(path.at(0)), path.orbit.displacement
    first, last = min(ages) // path.orbit.period, max(ages) // path.orbit.period + 1
    x, y = origin[0] + x, origin[1] + y
    return (x + first * dx, y + first * dy), (x + last * dx, y + last * dy)


def run_to(stepper: Stepper, generation: int, work: Work) -> None:
    while stepper.generation < generation:
        work.check()
        stepper.advance(generation - stepper.generation, work.interrupt)


class _Log:
    def __init__(self) -> None:
        self.seen: dict[Flight, Passage] = {}
        self._orbits: list[Orbit] = []

    def add(self, ship: Body, time: int) -> None:
        flight = self._flight(ship.near_origin(), ship.orbit, time)
        self.seen[flight] = self.seen.get(flight, Passage(flight, time, time))._replace(last=time)

    def streams(self) -> tuple[tuple[Passage, ...], ...]:
        """A ship that was only glimpsed is taken for a passing piece of some reaction."""
        paths: defaultdict[Flight, list[Passage]] = defaultdict(list)
        for passage in self.seen.values():
            paths[passage.flight._replace(lead=0)].append(passage)
        lasting = (path for path in paths.values() if any(each.last > each.first or not each.first for each in path))
        return tuple(tuple(sorted(path, key=lambda each: -each.flight.lead)) for path in lasting)

    def _flight(self, cells: Cells, orbit: Orbit, time: int) -> Flight:
        """All the ships of one sort and heading share an orbit, so that their flights can be compared."""
        for known in self._orbits:
            if known.displacement == orbit.displacement and (found := next(flights_through(known, cells, time), None)):
                return found
        self._orbits.append(Flight(orbit, lead=-time).as_body().orbit)
        return next(flights_through(self._orbits[-1], cells, time))
