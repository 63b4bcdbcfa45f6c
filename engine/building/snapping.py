"""Turns, moves and times a part so that a stream's ships go into it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import hypot

from engine.building.inlets import Inlet, Output
from engine.building.parts import Component
from engine.building.streams import STRIDE, Passage, Streams
from engine.geometry import Cell, between, cross, dot, nearest
from engine.objects.body import Body, bodies_through
from engine.objects.cells import Cells, Clump, pattern_of
from engine.objects.courses import heading_of
from engine.pattern import Pattern
from engine.symmetry import IDENTITY, Symmetry, turned
from engine.system.work import Work

MOST_SHOWN = 12  # of the ships that will come in
CLEARING = 24  # generations that the last ship to come out is shown to have flown


@dataclass(frozen=True, eq=False)
class Snap:
    """The part is turned about its origin by `symmetry`, and then moved by `shift` within the streams' area.

    The present is `time` in the part's own time, in which the ships that will reach it start at `starts`.
    """

    part: Component
    inlet: Inlet
    streams: Streams
    symmetry: Symmetry
    shift: Cell
    time: int
    starts: tuple[int, ...]
    in_the_way: tuple[Body, ...]  # ships that are too far in already, and must be taken out
    past: tuple[Body, ...]

    @property
    def offset(self) -> Cell:
        """Gives the place on the grid of the part's origin."""
        return self.streams.origin[0] + self.shift[0], self.streams.origin[1] + self.shift[1]

    @property
    def pattern(self) -> Pattern:
        """Gives the machine as it is to be placed, without the ship that came with it."""
        return self.on_grid(self.part.marker | self.inlet.machine.after(self.time))

    @property
    def gaps(self) -> list[int]:
        return [later - earlier for earlier, later in pairwise(self.starts)]

    def on_grid(self, cells: Cells) -> Pattern:
        return Clump(cells.transformed(self.symmetry), *self.offset).to_pattern()

    def ships(self, flights: Iterable[Body], generations: int = 0) -> Pattern:
        """Returns some of the stream's ships, now or later."""
        return pattern_of(flight.moved(*self.streams.origin).clump_at(generations) for flight in flights)

    def heading_of(self, output: Output) -> Cell:
        return turned(self.symmetry, *output.flight.orbit.displacement)

    def preview(self) -> tuple[int, Pattern]:
        """Returns the generations until the first few ships have been through, and what has come out by then."""
        inlet, starts = self.inlet, self.starts[:MOST_SHOWN]
        time = starts[-1] + max((output.born for output in inlet.outputs), default=inlet.settled_at) + CLEARING
        return time - self.time, self.on_grid(Cells.union(each.flight.at(time) for each in inlet.leaving(starts)))


def snap(part: Component, streams: Streams, offset: Cell, pointer: Cell, reach: float, work: Work) -> Snap | None:
    """Snaps to the nearest stream within `reach` of the pointer, or of the part's middle with its origin at `offset`.

    It moves as little as it can, and is flipped only if no turn will do, so a flip chooses its other hand.
    """
    held = between(streams.origin, offset)
    middle = part.machine.start.bounds.translated(*held).middle
    places = middle, between(streams.origin, pointer)
    distances = {stream: min(_distance(stream[0].flight, place) for place in places) for stream in streams.lanes}
    for stream in sorted((stream for stream in distances if distances[stream] <= reach), key=distances.__getitem__):
        fits = sorted(_fits(part, stream[0].flight, middle, work), key=lambda fit: fit[0])
        for _, inlet, symmetry, shift, start in fits[:1]:
            if found := _timed(part, inlet, streams, symmetry, shift, start, stream):
                return found
    return None


Fit = tuple[tuple[bool, bool, int], Inlet, Symmetry, Cell, int]


def _fits(part: Component, leader: Body, middle: Cell, work: Work) -> Iterator[Fit]:
    """Yields each with its cost first, and last the time at which the leader starts on the inlet's flight."""
    ship, move = leader.orbit, leader.orbit.displacement
    for inlet in part.inlets_for(ship, work):
        for symmetry in ship.sparse.rule.transition.symmetries:
            if turned(symmetry, *inlet.flight.orbit.displacement) != move:
                continue
            for own in bodies_through(ship, inlet.flight.at(0).transformed(symmetry), 0):
                x, y = leader.x - own.x, leader.y - own.y
                away = between(part.machine.start.transformed(symmetry).bounds.translated(x, y).middle, middle)
                laps = nearest(dot(away, move), dot(move, move))
                shift, miss = (x + laps * move[0], y + laps * move[1]), abs(cross(away, move))
                cost = cross(symmetry[:2], symmetry[2:]) < 0, symmetry != IDENTITY, miss
                yield cost, inlet, symmetry, shift, own.lead + laps * ship.period - leader.lead


def _timed(
    part: Component,
    inlet: Inlet,
    streams: Streams,
    symmetry: Symmetry,
    shift: Cell,
    leader_start: int,
    stream: tuple[Passage, ...],
) -> Snap | None:
    """Returns None if no ship of the stream will get so far."""
    starts, in_the_way, past = list[int](), list[Body](), list[Body]()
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
    return Snap(part, inlet, streams, symmetry, shift, -starts[0], own_starts, tuple(in_the_way), tuple(past))


def _is_in_the_way(inlet: Inlet, time: int) -> bool:
    """Returns whether a ship that is so far along the inlet's flight is near the machine, or will yet be."""
    flight, near = inlet.flight, inlet.envelope.around(inlet.machine.sparse.touch_distance)
    size = sum(Cells.filling(near).bounds[2:]) + sum(flight.orbit.envelope[2:])
    end = inlet.meets_at + size * flight.orbit.period // max(map(abs, flight.orbit.displacement))
    return any(flight.at(later).on(near) for later in range(time, end, max(flight.orbit.period - 1, 1)))


def _distance(flight: Body, place: Cell) -> float:
    """Returns how far a place is from a ship's path."""
    (x, y), heading = flight.orbit.start.bounds.middle, heading_of(flight.orbit.displacement)
    return abs(int(cross(between((x + flight.x, y + flight.y), place), heading))) / hypot(*heading)
