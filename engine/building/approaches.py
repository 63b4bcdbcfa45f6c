"""Finds every flight on which a ship, coming from afar, gets near enough to some cells to touch them.

At each time, the places where a phase of the ship would be near are the cells' keys less those of the ship's
surroundings. Each is traced back to time 0, where a flight is one number: its offset times the period, plus its phase.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from engine.building.target import Target
from engine.geometry import between, cross, dot, nearest
from engine.objects.body import Body
from engine.objects.cells import key_of, place_of
from engine.objects.kernels import Integers
from engine.objects.orbit import Orbit
from engine.system.work import Work

LEAST_RUN_UP = 8  # generations that a ship is given to fly before it comes near
BEFORE_REACTION = 24  # generations, in which the ship may come before the cells react by themselves
AFTER_REACTION = 160
LONGEST_WAIT = 1024
LONGEST_PAST = 512
MOST_UNSORTED = 1 << 19
BYTES_A_CONTACT = 64


class Approach(NamedTuple):
    """A ship on one flight, and the first and the last time at which it is near."""

    flight: Body
    first: int
    last: int


def approaches(ship: Orbit, target: Target, work: Work) -> list[Approach]:
    """Returns one for each that is different, with those first that are nearest to the orbit's own flight."""
    if target.orbit:
        found = list(_with_periodic(ship, target, target.orbit, work))
        return sorted(found, key=lambda each: (abs(each.flight.lane), abs(each.flight.lead), each.flight.lane))
    focus, times = times_tried(ship, target)
    size = max(target.at(0).bounds[2:]) + max(ship.envelope[2:])
    past = min(LONGEST_PAST, size * ship.period // max(map(abs, ship.displacement)))
    # What is near when the times end is followed a little further, to see whether it really hits.
    contacts = _contacts(ship, target, range(-past, times.stop + BEFORE_REACTION), work)
    found = [each for each in contacts if each.first in times]
    return sorted(found, key=lambda each: (abs(each.first - focus), abs(each.flight.lane), each.flight.lane))


def times_tried(ship: Orbit, target: Target) -> tuple[int, range]:
    """Returns the likeliest time for the ship to come to cells that do not repeat as a whole, and all those to try."""
    start, ash = target.reacts_at, target.ash
    if start is None or start > LONGEST_WAIT:
        ahead = dot(between(ship.start.bounds.middle, target.at(0).bounds.middle), ship.displacement)
        arrival = ahead * ship.period // dot(ship.displacement, ship.displacement)
        arrival = min(max(arrival, LEAST_RUN_UP), LONGEST_WAIT)
        return arrival, range(arrival, arrival + target.period)
    end = min(start + AFTER_REACTION, ash.time + target.period) if ash.settled else start + AFTER_REACTION
    return start, range(max(1, start - BEFORE_REACTION), max(end, LEAST_RUN_UP + target.period) + 1)


def _with_periodic(ship: Orbit, target: Target, cycle: Orbit, work: Work) -> Iterator[Approach]:
    """Yields each once. A flight that comes a period later, to where the cells have moved by then, is the same."""
    move, (dx, dy) = ship.displacement, cycle.displacement

    def later(approach: Approach, periods: int) -> Approach:
        flight, wait = approach.flight.moved(periods * dx, periods * dy), periods * cycle.period
        return Approach(flight.delayed(wait).plainest(), approach.first + wait, approach.last + wait)

    def progress(flight: Body) -> int:
        return int(flight.lead * dot(move, move) + ship.period * dot((flight.x, flight.y), move))

    measure = attrgetter("lane") if cross(move, (dx, dy)) else progress
    shift = measure(Body(ship, dx, dy, -cycle.period))
    distinct: dict[Body, Approach] = {}
    for contact in _contacts(ship, target, range(cycle.period), work) if shift else ():
        work.check()
        flight, first, last = later(contact, -nearest(measure(contact.flight), shift))
        known = distinct.get(flight, Approach(flight, first, last))
        distinct[flight] = Approach(flight, min(first, known.first), max(last, known.last))
    for approach in distinct.values():
        yield later(approach, max(0, -((approach.first - LEAST_RUN_UP) // cycle.period)))


def _contacts(ship: Orbit, target: Target, times: range, work: Work) -> Iterator[Approach]:
    surroundings = [phase.around(ship.sparse.touch_distance) for phase in ship.phases]
    lap, batches, unsorted = key_of(*ship.displacement), list[Integers](), 0
    for time in times:
        keys = target.at(time).keys
        for phase in range(time % ship.sparse.beat, ship.period, ship.sparse.beat):
            work.check()
            work.require(BYTES_A_CONTACT * (unsorted + len(keys) * len(surroundings[phase])), "This search")
            laps, first_phase = divmod(phase - time, ship.period)
            flights = (np.unique(keys[:, None] - surroundings[phase]) + laps * lap) * ship.period + first_phase
            batches.append(np.stack([flights, *[np.full_like(flights, time)] * 2]))
            unsorted += len(flights)
        if unsorted > MOST_UNSORTED:
            batches, unsorted = [_merged(batches)], 0
    for number, first, last in _merged(batches).T.tolist():
        offset, phase = divmod(number, ship.period)
        yield Approach(Body(ship, *place_of(offset), phase).plainest(), first, last)


def _merged(batches: list[Integers]) -> Integers:
    """Returns each flight once. The rows are flights, first times and last times."""
    rows = np.concatenate(batches, axis=1)
    flights, firsts, lasts = rows[:, np.argsort(rows[0], kind="stable")]
    _, starts = np.unique(flights, return_index=True)
    return np.stack([flights[starts], np.minimum.reduceat(firsts, starts), np.maximum.reduceat(lasts, starts)])
