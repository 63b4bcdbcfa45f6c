"""Finds the period of a whole pattern, of any size, by baby steps and giant steps.

A round notes the fingerprints of n generations in a row, and then looks at every nth one. So it meets any period
up to 16n² in about 17n looks. The next round goes on from there with twice the n. It notes both the pattern's first n
generations, so that no run is wasted, and its own, in case the pattern did not start in its cycle.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from time import thread_time
from typing import NamedTuple

from engine.geometry import Rect
from engine.objects.factors import most_parts
from engine.objects.probe import Probe
from engine.pattern import Pattern
from engine.pattern.fingerprint import fingerprint

EMPTY_BOX = Rect(0, 0, 0, 0)
FIRST_BABY_STEPS = 16
GIANTS_FOR_A_BABY = 16
MOST_CELLS_FOR_AUTO = 5000  # what is larger and repeats is engineered, and suits HashLife or `streams`
BABY_STEPS_TO_TRY_STREAMS = 64


class Cycle(NamedTuple):
    """From the time `onset` on, the pattern is back every `period` generations and no sooner, perhaps moved."""

    onset: int
    period: int
    displacement: tuple[int, int]


def find_repeat(probe: Probe, goes_on: Callable[[int], bool]) -> Cycle | None:
    """Returns the pattern's cycle, or None once `goes_on` is false of a time that it has reached."""
    is_large = probe.start.pattern.population > MOST_CELLS_FOR_AUTO and probe.can_use("hashlife")
    usual, first, size, kept_at = "hashlife" if is_large else probe.engine, 0, FIRST_BABY_STEPS, 0
    paces = {usual: 0.0}  # of the giant steps, in seconds a generation
    babies = _Babies(probe)
    while True:
        probe.use(usual)  # `streams` is slow at single generations
        probe.keep(first)
        for time in range(size // 2, size) if first else ():
            babies.add(time)
        for time in range(first, first + size):
            if (cycle := babies.cycle_ending_at(time)) or not goes_on(time):
                return cycle
            babies.add(time)
        if is_large and size == BABY_STEPS_TO_TRY_STREAMS and probe.can_use("streams"):
            paces["streams"] = 0.0
        probe.use(min(paces, key=paces.__getitem__))
        last, started = first + GIANTS_FOR_A_BABY * size * size, thread_time()
        for time in range(first + size, last, size):
            if (cycle := babies.cycle_ending_at(time)) or not goes_on(time):
                return cycle
            if time > kept_at + kept_at // 8:  # so that to confirm a period needs no second run
                probe.keep(kept_at := time)
        paces[probe.engine] = (thread_time() - started) / (last - first)
        first, size = last, 2 * size


class _Babies:
    """The times of the baby steps, by their populations and keys. A population costs far less than a key."""

    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._times: dict[int, dict[Hashable, list[int]]] = {}
        self._key_at = lru_cache(maxsize=1)(lambda time: _key(probe, probe.pattern_at(time), time))

    def add(self, time: int) -> None:
        self._times.setdefault(self._probe.population_at(time), {}).setdefault(self._key_at(time), []).append(time)

    def cycle_ending_at(self, time: int) -> Cycle | None:
        alike = self._times.get(self._probe.population_at(time))
        earlier = sorted(alike.get(self._key_at(time), []), reverse=True) if alike else []
        return next(filter(None, (_confirmed(self._probe, each, time - each) for each in earlier)), None)


def _key(probe: Probe, pattern: Pattern, time: int) -> Hashable:
    """Returns what is equal for two generations whose futures are the same but for where they are."""
    rule, (x, y, width, height) = probe.start.rule, pattern.bounds or EMPTY_BOX
    place = rule.topology.width and x, rule.topology.height and y, rule.transition.lattice.is_unchanged_by(x, y)
    return fingerprint(pattern), pattern.population, width, height, place, time % probe.sparse.beat if pattern else 0


def move_after(probe: Probe, time: int, period: int) -> tuple[int, int] | None:
    """Returns how far the cells at this time have moved when they are back, or None unless they are after `period`."""
    before, after = probe.pattern_at(time), probe.pattern_at(time + period)
    if _key(probe, before, time) != _key(probe, after, time + period):
        return None
    first, last = before.bounds or EMPTY_BOX, after.bounds or EMPTY_BOX
    move = last.x - first.x, last.y - first.y
    return move if after == before.translated(*move) else None


def _confirmed(probe: Probe, time: int, period: int) -> Cycle | None:
    """Returns the cycle if the cells themselves are back, since equal fingerprints prove nothing."""
    if move := move_after(probe, 0, period):
        return Cycle(0, period, move)  # the steps so far would have met any shorter period
    probe.keep(time)
    if not (move := move_after(probe, time, period)):
        return None
    laps = most_parts(period, lambda parts: move_after(probe, time, period // parts) is not None)
    period //= laps
    onset = probe.first_time(lambda then: move_after(probe, then, period) is not None, 1, time)
    return Cycle(onset, period, (move[0] // laps, move[1] // laps))
