"""An object's whole path through space and time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from statistics import mean
from typing import NamedTuple

from engine.geometry import Rect, cross, dot, nearest
from engine.objects.cells import Cells, Clump, key_of, place_of
from engine.objects.courses import Course, heading_of
from engine.objects.orbit import Orbit
from engine.symmetry import Symmetry, turned

MOST_AVERAGED_PHASES = 256


class Body(NamedTuple):
    """An object in a scene. At time 0 it is its orbit's start, `lead` generations on, and moved by (x, y)."""

    orbit: Orbit
    x: int = 0
    y: int = 0
    lead: int = 0

    @property
    def is_ship(self) -> bool:
        return self.orbit.displacement != (0, 0)

    def clump_at(self, time: int = 0) -> Clump:
        """Returns its cells at any time, however far it has flown."""
        laps, phase = divmod(time + self.lead, self.orbit.period)
        dx, dy = self.orbit.displacement
        return Clump(self.orbit.phases[phase] if phase else self.orbit.start, self.x + laps * dx, self.y + laps * dy)

    def at(self, time: int = 0) -> Cells:
        """Returns its cells at a time when it is near the origin."""
        cells, x, y = self.clump_at(time)
        return cells.moved(key_of(x, y))

    def envelope_at(self, time: int) -> Rect:
        """Returns a box that holds every phase, if it goes on from there at the body's velocity."""
        box, (dx, dy), period = self.orbit.envelope, self.orbit.displacement, self.orbit.period
        if not (dx or dy):
            return box.translated(self.x, self.y)
        age = time + self.lead
        return Rect(box.x + self.x + age * dx // period, box.y + self.y + age * dy // period, box[2] + 1, box[3] + 1)

    def delayed(self, generations: int) -> Body:
        return Body(self.orbit, self.x, self.y, self.lead - generations)

    def moved(self, dx: int, dy: int) -> Body:
        return Body(self.orbit, self.x + dx, self.y + dy, self.lead)

    def turned(self, symmetry: Symmetry) -> Body:
        return Body(self.orbit.turned(symmetry), *turned(symmetry, self.x, self.y), self.lead)

    @property
    def lane(self) -> int:
        """Counts a ship's lanes to the right of its orbit's own, as a Course does."""
        return int(cross(heading_of(self.orbit.displacement), (self.x, self.y)))

    def plainest(self) -> Body:
        """Returns the same ship with the least (x, y), so that those on one path differ only in their lead."""
        move, period = self.orbit.displacement, self.orbit.period
        laps = nearest(dot((self.x, self.y), move), dot(move, move))
        return Body(self.orbit, self.x - laps * move[0], self.y - laps * move[1], self.lead + laps * period)

    def course(self) -> Course:
        """Returns where a ship is going."""
        orbit, heading = self.orbit, heading_of(self.orbit.displacement)
        phases, (vx, vy) = list(islice(orbit.walk(orbit.period - 1), MOST_AVERAGED_PHASES)), orbit.velocity
        back = Fraction(len(phases) - 1, 2)  # from the middle of those phases to the first
        x = mean(Fraction(int(cells.xs.sum()), len(cells)) for cells in phases) - vx * back
        y = mean(Fraction(int(cells.ys.sum()), len(cells)) for cells in phases) - vy * back
        lanes = [cross(heading, cell[:2]) for cells in phases for cell in cells]
        own = cross(heading, (x, y))
        centre = x + self.x + vx * self.lead, y + self.y + vy * self.lead
        return Course(centre, orbit.velocity, heading, min(lanes) - own, max(lanes) - own)


def bodies_through(orbit: Orbit, cells: Cells, time: int) -> Iterator[Body]:
    """Yields the ship of this orbit that is these very cells at a time, if there is one."""
    shape = cells.shape
    for phase, own in enumerate(orbit.phases):
        if (phase - time) % orbit.sparse.beat == 0 and own.shape == shape:
            yield Body(orbit, *place_of(cells.first - own.first), phase - time).plainest()


def cells_of(bodies: Iterable[Body], time: int = 0) -> Cells:
    return Cells.union(body.at(time) for body in bodies)
