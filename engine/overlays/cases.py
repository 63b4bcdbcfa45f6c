"""Puts a rule in the terms that a learner can follow: what becomes of a cell with so many neighbours, and why."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.rules import Transition
from engine.rules.arrays import counted_by_state
from engine.rules.margolus import Margolus
from engine.rules.partitioned import Partitioned

MOST_NEIGHBOURS, MOST_STATES = 12, 4  # of a rule whose cases can be listed


class Event(Enum):
    """Names what happens to a cell. The last is for a rule whose states are not just alive and dead."""

    BIRTH = auto()
    SURVIVAL = auto()
    LONELINESS = auto()
    CROWDING = auto()
    DEATH = auto()  # of neither of those
    NO_BIRTH = auto()
    CHANGE = auto()


class Case(NamedTuple):
    """Says that a cell in the state `before` takes the state `after`, with any of `counts` neighbours that count.

    With one of the `uncertain` counts, that depends on where they are. `example` has a state for each neighbour.
    """

    event: Event
    before: int
    after: int
    counts: tuple[int, ...]
    uncertain: tuple[int, ...]
    example: tuple[int, ...]


class Summary(NamedTuple):
    """Holds the states that a cell counts among its neighbours, and the cases, unless they are too many to list."""

    counted: tuple[int, ...]
    cases: tuple[Case, ...]
    odd_cases: tuple[Case, ...] = ()  # where two rules take turns, those of the step from an odd generation


def has_blocks(transition: Transition) -> bool:
    return transition.lattice.block_corner(0) is not None


def block_changes(transition: Transition, generation: int) -> list[tuple[int, int]]:
    """Returns the value of each Margolus block that changes, and what it becomes, both as they are shown."""
    half = transition.half_at(generation)
    table = half.stored_table(generation) if isinstance(half, Margolus) else ()
    return [(before, after) for before, after in enumerate(table) if before != after]


def has_parts(transition: Transition) -> bool:
    return isinstance(transition.half_at(0), Partitioned)


def is_decided_by_counts(transition: Transition) -> bool:
    """Returns whether the number of a cell's neighbours tells a learner anything."""
    return bool(transition.neighbours) and not (has_blocks(transition) or has_parts(transition))


def feels_only_nearest(transition: Transition) -> bool:
    return transition.reach <= transition.lattice.span and len(transition.neighbours) <= MOST_NEIGHBOURS


def has_lives(transition: Transition) -> bool:
    """Returns whether it is fair to say that its cells are born and die, as it is not of a wire or an ant."""
    return transition.fades or transition.two_state_base is not None


def event_of(was_alive: bool, is_alive: bool, count: int = 0, survivable: Collection[int] = ()) -> Event:
    """Returns what has happened to a cell with `count` neighbours, given the counts with which one can survive."""
    if not was_alive:
        return Event.BIRTH if is_alive else Event.NO_BIRTH
    if is_alive:
        return Event.SURVIVAL
    if survivable and not min(survivable) <= count <= max(survivable):
        return Event.LONELINESS if count < min(survivable) else Event.CROWDING
    return Event.DEATH


@lru_cache(maxsize=16)
def summary_of(transition: Transition) -> Summary:
    """Returns a rule's summary. A rule that only adds to one of two states, as History does, has that one's cases."""
    if transition.half_at(0) is not transition:
        even, odd = (summary_of(transition.half_at(parity)) for parity in (0, 1))
        return Summary(tuple(sorted({*even.counted, *odd.counted})), even.cases, odd.cases)
    plain = transition.two_state_base or transition
    counted, felt = (tuple(np.flatnonzero(counted_by_state(each)).tolist()) for each in (transition, plain))
    states = 2 if has_lives(transition) else plain.states
    if len(felt) != 1 or not feels_only_nearest(plain) or states > MOST_STATES or has_blocks(plain):
        return Summary(counted, ())
    cases = [case for before in range(states) for case in _cases_of(plain, before, felt[0])]
    return Summary(counted, tuple(sorted(cases, key=lambda case: case.event.value)))


def _cases_of(transition: Transition, before: int, counted: int) -> list[Case]:
    """Returns the cases of one state. Under B0 they are the true ones, and not those of the stored cells."""
    outcomes: defaultdict[int, dict[int, tuple[int, ...]]] = defaultdict(dict)  # by count, with an example of each
    for around in product((0, counted), repeat=len(transition.neighbours)):
        after = transition.next_state(before, around, 0) ^ transition.background(1)
        outcomes[around.count(counted)].setdefault(after, around)
    survivable = [count for count in outcomes if counted in outcomes[count]]
    groups: defaultdict[tuple[Event, int], list[int]] = defaultdict(list)
    for count in sorted(outcomes):
        for after in outcomes[count]:
            event = event_of(before == counted, after == counted, count, survivable)
            groups[event if has_lives(transition) else Event.CHANGE, after].append(count)
    return [
        Case(
            event,
            before,
            after,
            counts=tuple(count for count in counts if len(outcomes[count]) == 1),
            uncertain=tuple(count for count in counts if len(outcomes[count]) > 1),
            example=outcomes[counts[-1] if event is Event.LONELINESS else counts[0]][after],
        )
        for (event, after), counts in groups.items()
    ]
