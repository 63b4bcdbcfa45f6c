"""Every lane and phase on which a ship hits some cells, and what comes of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import lcm
from operator import add

from engine.building.approaches import Approach, approaches, times_tried
from engine.building.labelling import Labeller
from engine.building.plane import FARTHEST, listed, plane_of
from engine.building.products import Aftermath
from engine.building.target import Target
from engine.errors import PatternError
from engine.geometry import Rect, between
from engine.objects.body import Body
from engine.objects.careful import Ash
from engine.objects.cells import Cells, Clump, key_of
from engine.objects.instant import Instant
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.settling import Settler
from engine.pattern import Pattern
from engine.state import State
from engine.symmetry import turned
from engine.system.work import Work

MOST_CELLS = 3000  # of the ship, and of what it is aimed at
LONGEST_SHIP_PERIOD = 512
MOST_COLLISIONS = 50_000
LONGEST_RUN = 20_000  # generations
LONGEST_RUN_WITH_GUN = 768
BYTES_A_COLLISION = 2000
PRELUDE = 12  # generations
SHIP_EFFORT = 3_000_000  # cells, summed over the generations


@dataclass(frozen=True, eq=False, slots=True)
class Collision:
    """A ship's flight, and what comes of it. Its times count from the present generation.

    One that does not settle was run until `ends_at`.
    """

    flight: Body
    origin: tuple[int, int]
    meets_at: int
    ends_at: int
    aftermath: Aftermath
    opening: Cells  # the target alone at `opens_at`
    stage: Rect  # where they meet, and what stays there
    generation: int

    @property
    def opens_at(self) -> int:
        return max(0, self.meets_at - PRELUDE)

    @property
    def ship(self) -> Pattern:
        """Gives the ship where it is to be put in the present generation."""
        return Clump(self.flight.at(0), *self.origin).to_pattern()

    @property
    def heading(self) -> tuple[int, int]:
        return self.flight.orbit.displacement

    def replay(self, frames: int, work: Work) -> list[Pattern]:
        """Returns so many generations, evenly spread from just before they meet to the end, which is the last."""
        first, span, pictures = self.generation + self.opens_at, self.ends_at - self.opens_at, []
        now = Instant(
            self.flight.orbit.sparse, first, Clump(self.opening | self.flight.at(self.opens_at), *self.origin)
        )
        for frame in range(frames):
            now = now.after(first + min(span, max(frame, span * frame // (frames - 1))) - now.generation, work)
            pictures.append(now.pattern)
        return pictures


class CollisionSearch:
    """Making one is the short part of the work. Iterating it gives the collisions as they are found."""

    def __init__(self, ship: Pattern, target: State, work: Work, *, all_directions: bool = False) -> None:
        sparse = self._sparse = plane_of(target.rule)
        ship, cells = sparse.essential(ship), sparse.essential(target.pattern)
        if not ship:
            raise PatternError("it is not a spaceship")
        if not cells:
            raise PatternError("there is nothing for it to hit")
        check_size(ship)
        check_size(cells)
        self._origin, self._generation, self._work = ship.bounds[:2] if ship.bounds else (0, 0), target.generation, work
        orbit = find_orbit(
            sparse, listed(ship, self._origin), target.generation, LONGEST_SHIP_PERIOD, SHIP_EFFORT, work
        )
        if orbit is None or not any(orbit.displacement):
            raise PatternError("it is not a spaceship")
        self._settler = Settler(sparse, target.generation, work)
        self._target = Target(listed(cells, self._origin), self._settler, work)
        self._settler.expect_period(lcm(orbit.period, self._target.period))
        self._labeller = Labeller()
        self._aftermaths: dict[Aftermath, Aftermath] = {}  # shared, so that the garbage collector has fewer to visit
        ships = [orbit, *(_other_directions(orbit, self._target.at(0).bounds.middle) if all_directions else ())]
        in_turn = zip_longest(*(approaches(each, self._target, work) for each in ships))
        self._approaches = [approach for some in in_turn for approach in some if approach]
        self.is_cut_short = len(self._approaches) > MOST_COLLISIONS
        # Where the target reacts by itself, these are the times at which the ship is made to come.
        self.times = times_tried(orbit, self._target)[1] if self._target.reacts_at is not None else None

    def __iter__(self) -> Iterator[Collision]:
        tried = self._approaches[:MOST_COLLISIONS]
        for done, approach in enumerate(tried):
            self._work.report(done / len(tried))
            if collision := self._collide(approach):
                self._work.require(done * BYTES_A_COLLISION, "A longer list of collisions")
                yield collision

    def _collide(self, approach: Approach) -> Collision | None:
        flight, target = approach.flight, self._target
        for time in range(approach.first, approach.last + 1):
            if self._sparse.interact(target.at(time), ship := flight.at(time), self._generation + time):
                met = self._sparse.step(target.at(time) | ship, self._generation + time)
                return self._run_out(flight, met, time + 1)
        return None

    def _run_out(self, flight: Body, cells: Cells, meets_at: int) -> Collision:
        ash = self._settler.settle(cells, meets_at, LONGEST_RUN_WITH_GUN if self._target.growth else LONGEST_RUN)
        return Collision(
            flight,
            self._origin,
            meets_at=meets_at,
            ends_at=ash.time,
            aftermath=self._aftermath(ash),
            opening=self._target.at(max(0, meets_at - PRELUDE)),
            stage=_stage(flight, meets_at, ash.bodies),
            generation=self._generation,
        )

    def _aftermath(self, ash: Ash) -> Aftermath:
        products, together = self._labeller.products(ash.bodies), self._labeller.name_together(ash.bodies)
        aftermath = Aftermath(ash.settled, products, together, self._target.survives_in(ash))
        return self._aftermaths.setdefault(aftermath, aftermath)


def _stage(flight: Body, meets_at: int, ash: Sequence[Body]) -> Rect:
    boxes = [flight.envelope_at(time) for time in (max(0, meets_at - PRELUDE), meets_at + PRELUDE)]
    xs, ys, widths, heights = zip(*boxes, *(body.envelope_at(0) for body in ash if not body.is_ship), strict=True)
    return Rect.between(min(xs), min(ys), max(map(add, xs, widths)), max(map(add, ys, heights)))


def check_size(cells: Pattern) -> None:
    if not is_small_enough(cells):
        raise PatternError(f"collisions are found among up to {MOST_CELLS:,} cells, at most {FARTHEST:,} apart")


def is_small_enough(pattern: Pattern) -> bool:
    return pattern.population <= MOST_CELLS and (not pattern.bounds or max(pattern.bounds[2:]) <= FARTHEST)


def _other_directions(ship: Orbit, centre: tuple[int, int]) -> Iterator[Orbit]:
    """Yields the ship turned about a place, so that each is as far from it."""
    for symmetry, orbit in ship.other_orientations():
        yield replace(orbit, start=orbit.start.moved(key_of(*between(turned(symmetry, *centre), centre))))
