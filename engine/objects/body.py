"""A ship's whole path through space and time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import gcd
from typing import NamedTuple

from engine.objects.cells import Cells, key_of, place_of
from engine.objects.orbit import Orbit
from engine.objects.splitting import Body
from engine.symmetry import Symmetry, turned

Place = tuple[int, int]


class Flight(NamedTuple):
    """At time 0 it is its orbit's start, `lead` generations on, and moved by (x, y)."""

    orbit: Orbit
    x: int = 0
    y: int = 0
    lead: int = 0

    def at(self, time: int) -> Cells:
        return self.orbit.after(time + self.lead).moved(key_of(self.x, self.y))

    def as_body(self) -> Body:
        return body_after(Body(self.orbit, self.x, self.y), self.lead)

    def delayed(self, generations: int) -> Flight:
        return self._replace(lead=self.lead - generations)

    def moved(self, dx: int, dy: int) -> Flight:
        return self._replace(x=self.x + dx, y=self.y + dy)

    @property
    def lane(self) -> int:
        """To the right of the orbit's own: in cells for an orthogonal ship, and in half diagonals for a glider."""
        dx, dy = self.orbit.displacement
        return cross((dx, dy), (self.x, self.y)) // gcd(dx, dy)

    def plainest(self) -> Flight:
        """The same flight with (x, y) as small as it can be, so that those on one path differ only in their lead."""
        move = self.orbit.displacement
        laps = nearest(dot((self.x, self.y), move), dot(move, move))
        return Flight(
            self.orbit, self.x - laps * move[0], self.y - laps * move[1], self.lead + laps * self.orbit.period
        )


def flights_through(orbit: Orbit, cells: Cells, time: int) -> Iterator[Flight]:
    """The orbit's flight that is these very cells at a time, if it has one."""
    shape = cells.shape
    for phase, own in enumerate(orbit.phases):
        if (phase - time) % orbit.sparse.beat == 0 and own.shape == shape:
            yield Flight(orbit, *place_of(cells.first - own.first), phase - time).plainest()


def body_after(body: Body, generations: int) -> Body:
    """The same object, with its orbit started so much later."""
    cells, x, y = body.after(generations)
    if generations % body.orbit.period == 0:
        return Body(body.orbit, x, y)
    return Body(replace(body.orbit, start=cells, generation=body.orbit.generation + generations), x, y)


def turned_orbit(orbit: Orbit, symmetry: Symmetry) -> Orbit:
    """About the origin. The symmetry must be one of the rule's."""
    return replace(orbit, start=orbit.start.transformed(symmetry), displacement=turned(symmetry, *orbit.displacement))


def turned_ships(ship: Orbit) -> Iterator[tuple[Symmetry, Orbit]]:
    """Each different ship that turning or flipping this one about the origin gives."""
    shapes = {phase.shape for phase in ship.phases}
    for symmetry in ship.sparse.rule.transition.symmetries:
        orbit = turned_orbit(ship, symmetry)
        if orbit.start.shape not in shapes:
            shapes.update(phase.shape for phase in orbit.phases)
            yield symmetry, orbit


def middle_of(cells: Cells) -> Place:
    box = cells.bounds
    return box.x + box.width // 2, box.y + box.height // 2


def dot(first: Place, second: Place) -> int:
    return first[0] * second[0] + first[1] * second[1]


def cross(first: Place, second: Place) -> int:
    return first[0] * second[1] - first[1] * second[0]


def between(start: Place, end: Place) -> Place:
    return end[0] - start[0], end[1] - start[1]


def nearest(numerator: int, denominator: int) -> int:
    """Their quotient, rounded."""
    return (2 * numerator + denominator) // (2 * denominator)
