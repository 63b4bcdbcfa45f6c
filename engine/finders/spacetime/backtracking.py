"""Holds the solver that sweeps along the area, tries each cell dead and then alive, and backs up on a conflict.

It learns nothing, so a trial costs very little. That wins on narrow ships and small oscillators.
"""

import time
from typing import Annotated

import numpy as np

from engine.finders.spacetime.model import Model
from engine.finders.spacetime.propagation import Arrays, Network, assign, fill_network, ids, obey, propagate, undo
from engine.finders.spacetime.reports import Report
from engine.finders.spacetime.tables import ALIVE, DEAD, UNKNOWN
from engine.native import inline, kernel
from engine.native.pointers import Ids, Struct, address_of, view

PAUSED, FOUND, EXHAUSTED = range(3)
SHARED_PREFIX = 20  # variables
SCATTER = 0x9E3779B1  # the golden ratio in 32 bits, whose multiples spread evenly
WORK_A_CALL = 20_000  # assignments, which take a millisecond or two


class Choice(Struct):
    """Holds how things stood before a variable was tried dead."""

    position: int
    assigned: int
    population: int
    checked: int


class Sweep(Struct):
    network: Annotated[Network, 1]
    order: Ids
    length: int
    weights: Ids
    pairs: Ids  # those of all the differences, in the order in which the sweep completes them
    first_pairs: Ids
    due: Ids  # for each difference, the position from which all its variables are known; then one past any position
    choices: Choice
    depth: int
    now: Annotated[Choice, 1]  # `assigned` counts the variables that `population` includes
    has_begun: int
    is_at_dead_end: int
    parts: int  # how many sweeps share the work, by a hash of the first SHARED_PREFIX variables
    part: int


@inline
def _differs(sweep: Sweep, difference: int) -> bool:
    values, pairs = sweep.network.values, sweep.pairs
    for pair in range(sweep.first_pairs[difference], sweep.first_pairs[difference + 1]):
        if values[pairs[2 * pair]] != values[pairs[2 * pair + 1]]:
            return True
    return False


@inline
def _is_own_part(sweep: Sweep) -> bool:
    bits = 0
    for position in range(min(SHARED_PREFIX, sweep.length)):
        bits = 2 * bits + (sweep.network.values[sweep.order[position]] - DEAD)
    return ((bits * SCATTER) >> SHARED_PREFIX) % sweep.parts == sweep.part


@inline
def _move_on(sweep: Sweep, below: int) -> bool:
    """Goes to the next unknown variable, and returns False if what is assigned cannot be part of an answer."""
    network, now = sweep.network, sweep.now
    if not propagate(network):
        return False
    for index in range(now.assigned, network.assigned):
        now.population += sweep.weights[network.trail[index]] * (network.values[network.trail[index]] - DEAD)
    now.assigned, was_shared = network.assigned, now.position < SHARED_PREFIX
    while now.position < sweep.length and network.values[sweep.order[now.position]] != UNKNOWN:
        now.position += 1
    if was_shared and now.position >= min(SHARED_PREFIX, sweep.length) and not _is_own_part(sweep):
        return False
    while sweep.due[now.checked] <= now.position:
        if not _differs(sweep, now.checked):
            return False
        now.checked += 1
    return now.population < below


@inline
def _copy(source: Choice, target: Choice) -> None:
    target.position, target.assigned = source.position, source.assigned
    target.population, target.checked = source.population, source.checked


@kernel
def sweep_on(address: int, below: int) -> int:
    """Goes on for a few milliseconds, and returns PAUSED, FOUND or EXHAUSTED."""
    sweep = view(Sweep, address)
    network, now, work = sweep.network, sweep.now, 0
    for step in range(0 if sweep.has_begun else network.step_count):
        sweep.is_at_dead_end |= not obey(network, step, network.implied[network.codes[step]])
    sweep.has_begun = True
    while work < WORK_A_CALL:
        if sweep.is_at_dead_end:
            if not sweep.depth:
                return EXHAUSTED
            sweep.depth -= 1
            _copy(sweep.choices + sweep.depth, now)
            work += network.assigned - now.assigned
            undo(network, now.assigned)
            assign(network, sweep.order[now.position], ALIVE)
        sweep.is_at_dead_end = not _move_on(sweep, below)
        if not sweep.is_at_dead_end:
            if now.position == sweep.length:
                sweep.is_at_dead_end = True
                return FOUND
            _copy(now, sweep.choices + sweep.depth)
            sweep.depth += 1
            assign(network, sweep.order[now.position], DEAD)
    return PAUSED


class Shares:
    """Lets several backtrackers each take a part of the answers, and keeps the floor that each has proved for it."""

    def __init__(self, count: int) -> None:
        self.count, self.floors = count, [0] * count


class Backtracker:
    def __init__(self, model: Model, shares: Shares | None = None, part: int = 0) -> None:
        self._shares = shares or Shares(1)
        self._sweep = sweep = Sweep.new(length=len(model.order), parts=self._shares.count, part=part)
        self._arrays, self._is_closed = Arrays(), False
        fill_network(sweep.network, model, self._arrays)
        known_from = np.zeros(model.variables, np.int64)
        known_from[model.order] = np.arange(len(model.order)) + 1
        differences = sorted(model.differences, key=lambda pairs: known_from[pairs].max(initial=0))
        weights = model.weights
        sweep.now.population = int(weights[ALIVE])
        self._arrays.attach(
            sweep,
            order=ids(model.order),
            weights=ids(weights),
            pairs=ids(np.concatenate([np.zeros((0, 2)), *differences])),
            first_pairs=ids(np.cumsum([0, *map(len, differences)])),
            due=ids([*(known_from[pairs].max(initial=0) for pairs in differences), model.variables]),
            choices=np.zeros(model.variables * Choice.SIZE, np.uint8),
        )

    @property
    def nbytes(self) -> int:
        return self._arrays.nbytes

    def run(self, seconds: float, below: int) -> Report:
        deadline = time.perf_counter() + seconds
        while (outcome := sweep_on(address_of(self._sweep), below)) == PAUSED:
            if self._is_closed or time.perf_counter() > deadline:
                return Report()
        if outcome == FOUND:
            return Report(self._arrays["values"].tobytes())
        self._shares.floors[self._sweep.part] = below
        return Report(floor=min(self._shares.floors), is_spent=True)

    def close(self) -> None:
        self._is_closed = True
