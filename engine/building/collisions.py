"""Every lane and phase on which a ship hits some cells, and what comes of each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import lcm

from engine.building.approaches import Approach, approaches, times_tried
from engine.building.ash import Ash, Burner
from engine.building.labelling import Labeller
from engine.building.objects import cells_of, is_ship
from engine.building.plane import FARTHEST, are_equal, listed, plane_of
from engine.building.products import Aftermath
from engine.building.target import Quarry
from engine.errors import PatternError
from engine.geometry import Rect
from engine.objects.body import Flight, between, middle_of, turned_ships
from engine.objects.cells import Cells, Clump, key_of
from engine.objects.orbit import Orbit, find_orbit
from engine.pattern import Pattern
from engine.state import State
from engine.symmetry import turned
from engine.system.work import Work

MOST_CELLS = 3000  # of the ship, and of what it is aimed at
LONGEST_SHIP_PERIOD = 512
MOST_COLLISIONS = 50_000
LONGEST_RUN = 20_000  # generations
LONGEST_RUN_WITH_GUN = 768
BYTES_A_COLLISION = 1000
PRELUDE = 12  # generations
LEAST_EFFORT = 3_000_000  # cells, summed over the generations


@dataclass(frozen=True, eq=False)
class Collision:
    """Its times count from the present generation. One that does not settle was run until `ends_at`."""

    flight: Flight
    origin: tuple[int, int]
    is_turned: bool
    meets_at: int
    ends_at: int
    aftermath: Aftermath
    opening: Cells  # the whole scene at `opens_at`
    stage: Rect  # where they meet, and what stays there
    generation: int

    @property
    def opens_at(self) -> int:
        return max(0, self.meets_at - PRELUDE)

    @property
    def ship(self) -> Pattern:
        """Where to put it in the present generation."""
        return Clump(self.flight.at(0), *self.origin).to_pattern()

    @property
    def heading(self) -> tuple[int, int]:
        return self.flight.orbit.displacement

    def replay(self, frames: int, work: Work) -> list[Pattern]:
        """So many generations, evenly spread from just before they meet to the end, which is the last."""
        sparse, span = self.flight.orbit.sparse, self.ends_at - self.opens_at
        cells, now, pictures = self.opening, self.opens_at, []
        for frame in range(frames):
            time = self.opens_at + min(span, max(frame, span * frame // (frames - 1)))
            cells, now = sparse.advance(cells, self.generation + now, time - now, work), time
            pictures.append(Clump(cells, *self.origin).to_pattern())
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
            sparse, listed(ship, self._origin), target.generation, LONGEST_SHIP_PERIOD, LEAST_EFFORT, work
        )
        if orbit is None or not any(orbit.displacement):
            raise PatternError("it is not a spaceship")
        self._ship = orbit
        quarry = self._quarry = Quarry(sparse, listed(cells, self._origin), target.generation, work)
        self._burner = Burner(sparse, target.generation, lcm(orbit.period, quarry.period), work)
        self._labeller = Labeller()
        ships = [orbit, *(_other_directions(orbit, middle_of(quarry.at(0))) if all_directions else ())]
        in_turn = zip_longest(*(approaches(each, quarry, work) for each in ships))
        self._approaches = [approach for some in in_turn for approach in some if approach]
        self.is_cut_short = len(self._approaches) > MOST_COLLISIONS
        self.times = times_tried(orbit, quarry)[1] if quarry.reacts_at is not None else None
        """Where the target reacts by itself, the times at which the ship is made to come."""

    def __iter__(self) -> Iterator[Collision]:
        tried, kept = self._approaches[:MOST_COLLISIONS], 0
        for done, approach in enumerate(tried):
            self._work.report(done / len(tried))
            if collision := self._collide(approach):
                kept += BYTES_A_COLLISION + collision.opening.keys.nbytes + collision.opening.states.nbytes
                self._work.require(kept, "A longer list of collisions")
                yield collision

    def _collide(self, approach: Approach) -> Collision | None:
        flight, quarry = approach.flight, self._quarry
        cells = Cells.union((quarry.at(approach.first), flight.at(approach.first)))
        for time in range(approach.first + 1, approach.last + 2):
            cells = self._sparse.step(cells, self._generation + time - 1)
            if not are_equal(cells, Cells.union((quarry.at(time), flight.at(time)))):
                return self._run_out(flight, cells, time)
        return None

    def _run_out(self, flight: Flight, cells: Cells, meets_at: int) -> Collision:
        longest = LONGEST_RUN_WITH_GUN if self._quarry.growth else LONGEST_RUN
        ash = self._burner.burn(cells, meets_at, longest, max(LEAST_EFFORT, LONGEST_RUN_WITH_GUN * len(cells)))
        opens_at = max(0, meets_at - PRELUDE)
        staying = cells_of([body for body in ash.bodies if not is_ship(body)])
        return Collision(
            flight,
            self._origin,
            is_turned=flight.orbit is not self._ship,
            meets_at=meets_at,
            ends_at=ash.time if ash.settled_at is None else ash.settled_at,
            aftermath=self._aftermath(ash),
            opening=Cells.union((self._quarry.at(opens_at), flight.at(opens_at))),
            stage=Cells.union((staying, flight.at(opens_at), flight.at(meets_at + PRELUDE))).bounds,
            generation=self._generation,
        )

    def _aftermath(self, ash: Ash) -> Aftermath:
        survives = self._quarry.survives_in(ash)
        if ash.settled_at is None:
            return Aftermath(False, target_survives=survives)
        return Aftermath(True, self._labeller.products(ash.bodies), self._labeller.name_together(ash.bodies), survives)


def check_size(cells: Pattern) -> None:
    if not is_small_enough(cells):
        raise PatternError(f"collisions are found among up to {MOST_CELLS:,} cells, at most {FARTHEST:,} apart")


def is_small_enough(pattern: Pattern) -> bool:
    return pattern.population <= MOST_CELLS and (not pattern.bounds or max(pattern.bounds[2:]) <= FARTHEST)


def _other_directions(ship: Orbit, centre: tuple[int, int]) -> Iterator[Orbit]:
    """Turned about a place, so that each is as far from it."""
    for symmetry, orbit in turned_ships(ship):
        yield replace(orbit, start=orbit.start.moved(key_of(*between(turned(symmetry, *centre), centre))))
