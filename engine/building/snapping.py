"""Turns, moves and times a part so that a stream's ships go into it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import gcd, hypot

from engine.building.inlets import Inlet, Output
from engine.building.parts import Component
from engine.building.plane import around, filled, touch_distance, within
from engine.building.streams import STRIDE, Passage, Traffic
from engine.objects.body import Flight, Place, between, cross, dot, flights_through, middle_of, nearest
from engine.objects.cells import Cells, Clump, key_of
from engine.objects.rewinding import pattern_of
from engine.pattern import Pattern
from engine.symmetry import IDENTITY, Symmetry, turned
from engine.system.work import Work

MOST_SHOWN = 12  # of the ships that will come in
CLEARING = 24  # generations that the last ship to come out is shown to have flown


@dataclass(frozen=True, eq=False)
class Snap:
    """The part is turned about its origin by `symmetry`, and then moved by `shift` within the traffic's area.

    The present is `time` in the part's own time, in which the ships that will reach it start at `starts`.
    """

    part: Component
    inlet: Inlet
    traffic: Traffic
    symmetry: Symmetry
    shift: Place
    time: int
    starts: tuple[int, ...]
    in_the_way: tuple[Flight, ...]  # ships that are too far in already, and must be taken out
    past: tuple[Flight, ...]

    @property
    def offset(self) -> Place:
        """On the grid, of the part's origin."""
        return self.traffic.origin[0] + self.shift[0], self.traffic.origin[1] + self.shift[1]

    @property
    def pattern(self) -> Pattern:
        """The machine as it is to be placed, without the ship that came with it."""
        return self.on_grid(Cells.union((self.part.marker, self.inlet.machine.after(self.time))))

    @property
    def gaps(self) -> list[int]:
        return [later - earlier for earlier, later in pairwise(self.starts)]

    def on_grid(self, cells: Cells) -> Pattern:
        return Clump(cells.transformed(self.symmetry), *self.offset).to_pattern()

    def ships(self, flights: Iterable[Flight], generations: int = 0) -> Pattern:
        """Some of the stream's, now or later."""
        return pattern_of([flight.moved(*self.traffic.origin).as_body() for flight in flights], generations)

    def heading_of(self, output: Output) -> Place:
        return turned(self.symmetry, *output.flight.orbit.displacement)

    def preview(self) -> tuple[int, Pattern]:
        """How many generations from now the first few ships will have been through, and what has come out by then."""
        inlet, starts = self.inlet, self.starts[:MOST_SHOWN]
        time = starts[-1] + max((output.born for output in inlet.outputs), default=inlet.settled_at) + CLEARING
        return time - self.time, self.on_grid(Cells.union(each.flight.at(time) for each in inlet.leaving(starts)))


def snap(part: Component, traffic: Traffic, offset: Place, pointer: Place, reach: float, work: Work) -> Snap | None:
    """To the nearest stream within `reach` of the pointer, or of the middle of the part with its origin at `offset`.

    It moves as little as it can, and is flipped only if no turn will do, so a flip chooses its other hand.
    """
    held = between(traffic.origin, offset)
    middle = middle_of(part.machine.start.moved(key_of(*held)))
    places = middle, between(traffic.origin, pointer)
    distances = {stream: min(_distance(stream[0].flight, place) for place in places) for stream in traffic.streams}
    for stream in sorted((stream for stream in distances if distances[stream] <= reach), key=distances.__getitem__):
        fits = sorted(_fits(part, stream[0].flight, middle, work), key=lambda fit: fit[0])
        for _, inlet, symmetry, shift, start in fits[:1]:
            if found := _timed(part, inlet, traffic, symmetry, shift, start, stream):
                return found
    return None


Fit = tuple[tuple[bool, bool, int], Inlet, Symmetry, Place, int]


def _fits(part: Component, leader: Flight, middle: Place, work: Work) -> Iterator[Fit]:
    """Each with its cost first, and last the time at which the leader is at the start of the inlet's flight."""
    ship, move = leader.orbit, leader.orbit.displacement
    for inlet in part.inlets_for(ship, work):
        for symmetry in ship.sparse.rule.transition.symmetries:
            if turned(symmetry, *inlet.flight.orbit.displacement) != move:
                continue
            for own in flights_through(ship, inlet.flight.at(0).transformed(symmetry), 0):
                x, y = leader.x - own.x, leader.y - own.y
                away = between(middle_of(part.machine.start.transformed(symmetry).moved(key_of(x, y))), middle)
                laps = nearest(dot(away, move), dot(move, move))
                shift, miss = (x + laps * move[0], y + laps * move[1]), abs(cross(away, move))
                cost = cross(symmetry[:2], symmetry[2:]) < 0, symmetry != IDENTITY, miss
                yield cost, inlet, symmetry, shift, own.lead + laps * ship.period - leader.lead


def _timed(
    part: Component,
    inlet: Inlet,
    traffic: Traffic,
    symmetry: Symmetry,
    shift: Place,
    leader_start: int,
    stream: tuple[Passage, ...],
) -> Snap | None:
    """None if no ship of the stream will get so far."""
    starts, in_the_way, past = list[int](), list[Flight](), list[Flight]()
    for flight, first, last in stream:
        start = leader_start + stream[0].flight.lead - flight.lead
        arrival = start + inlet.meets_at
        if arrival > 0 and first - STRIDE <= arrival <= last + STRIDE:
            starts.append(start)
        elif arrival <= 0 and first == 0:
            (in_the_way if _is_in_the_way(inlet, -start) else past).append(flight)
    if not starts:
        return None
    own_starts = tuple(start - starts[0] for start in starts)
    return Snap(part, inlet, traffic, symmetry, shift, -starts[0], own_starts, tuple(in_the_way), tuple(past))


def _is_in_the_way(inlet: Inlet, time: int) -> bool:
    """Whether a ship that is so far along the inlet's flight is near the machine, or will yet be."""
    flight, near = inlet.flight, around(inlet.envelope, touch_distance(inlet.machine.sparse))
    size = sum(filled(near).bounds[2:]) + sum(flight.orbit.envelope[2:])
    end = inlet.meets_at + size * flight.orbit.period // max(map(abs, flight.orbit.displacement))
    return any(within(flight.at(later), near) for later in range(time, end, max(flight.orbit.period - 1, 1)))


def _distance(flight: Flight, place: Place) -> float:
    """From its path."""
    (x, y), (dx, dy) = middle_of(flight.orbit.start), flight.orbit.displacement
    heading = dx // gcd(dx, dy), dy // gcd(dx, dy)
    return abs(cross(between((x + flight.x, y + flight.y), place), heading)) / hypot(*heading)
