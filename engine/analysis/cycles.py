"""Finds the least period of a whole pattern of any size, and when it sets in, by the rounds of `steppers.repeats`.

Each round notes both the pattern's first generations, so that no run is wasted, and its own, in case the pattern did
not start in its cycle.
"""

from __future__ import annotations

from collections.abc import Callable
from time import thread_time
from typing import NamedTuple

from engine.objects.factors import most_parts
from engine.objects.probe import Probe
from engine.steppers.repeats import Sightings, likeness, move_between, rounds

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
    usual, kept_at = "hashlife" if is_large else probe.engine, 0
    paces = {usual: 0.0}  # of the giant steps, in seconds a generation
    seen = Sightings(probe.population_at, lambda time: likeness(probe.state_at(time)))

    def cycle_ending_at(time: int) -> Cycle | None:
        return next(filter(None, (_confirmed(probe, each, time - each) for each in seen.alike(time))), None)

    for babies, giants in rounds():
        probe.use(usual)  # `streams` is slow at single generations
        probe.keep(babies.start)
        for time in range(len(babies) // 2, len(babies)) if babies.start else ():
            seen.add(time)
        for time in babies:
            if (cycle := cycle_ending_at(time)) or not goes_on(time):
                return cycle
            seen.add(time)
        if is_large and len(babies) == BABY_STEPS_TO_TRY_STREAMS and probe.can_use("streams"):
            paces["streams"] = 0.0
        probe.use(min(paces, key=paces.__getitem__))
        started = thread_time()
        for time in giants:
            if (cycle := cycle_ending_at(time)) or not goes_on(time):
                return cycle
            if time > kept_at + kept_at // 8:  # so that to confirm a period needs no second run
                probe.keep(kept_at := time)
        paces[probe.engine] = (thread_time() - started) / (giants.stop - babies.start)
    return None


def seen_period(probe: Probe, cycle: Cycle) -> int:
    """Returns the cycle's period, or 1 for cells that neither of a rule's two steps changes."""
    if not probe.sparse.may_be_still(cycle.period, cycle.displacement):
        return cycle.period
    return 1 if probe.pattern_at(cycle.onset) == probe.pattern_at(cycle.onset + 1) else cycle.period


def move_after(probe: Probe, time: int, period: int) -> tuple[int, int] | None:
    """Returns how far the cells at this time have moved when they are back, or None unless they are after `period`."""
    return move_between(probe.state_at(time), probe.state_at(time + period))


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
