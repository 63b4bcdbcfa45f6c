"""Runs a small reaction to its end. `settling` does so for a pattern of any size, but is too slow to do thousands."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from math import lcm

from engine.building.objects import Separator, cells_of
from engine.building.plane import FARTHEST, are_equal
from engine.objects.cells import Cells
from engine.objects.meetings import forecast
from engine.objects.sparse_rule import SparseRule
from engine.objects.splitting import Body
from engine.system.work import Work

USUAL_PERIOD = 12  # a multiple of the periods of nearly all that a reaction leaves
LONGEST_RHYTHM = 240
EVIDENCE = 12  # generations for which the population must repeat before the cells are looked at
FIRST_FORCED_LOOK = 256
FARTHEST_WAIT = 64 * FARTHEST  # generations


@dataclass(frozen=True)
class Ash:
    """The `cells` at a `time`. If they have settled, they are `bodies` that never meet, and were from `settled_at`."""

    cells: Cells
    time: int
    settled_at: int | None = None
    bodies: tuple[Body, ...] = ()

    def at(self, time: int) -> Cells:
        return cells_of(list(self.bodies), time - self.time)


class Burner:
    """Times count from `generation`. `period` is one that the ash is likely to have, such as the target's."""

    def __init__(self, sparse: SparseRule, generation: int, period: int, work: Work) -> None:
        self._sparse, self._generation, self._work = sparse, generation, work
        self._separator = Separator(sparse, work)
        self._rhythm = lcm(USUAL_PERIOD, period) if lcm(USUAL_PERIOD, period) <= LONGEST_RHYTHM else period
        self._look = 2 * period

    def burn(self, cells: Cells, time: int, generations: int, effort: int) -> Ash:
        """For at most so many generations, and `effort` cells in all. The wait for a ship to arrive is free."""
        history, counts, next_look, forced_look = [cells], [len(cells)], 0, FIRST_FORCED_LOOK
        while generations > 0 and effort > 0:
            age = len(history)
            if not cells or age >= forced_look or (age >= next_look and self._repeats(counts)):
                bodies, active = self._separator.surveyed(cells, self._generation + time, max(self._look, age // 4))
                next_look, forced_look = age + max(EVIDENCE, age // 4), max(forced_look, 2 * age)
                if not active:
                    if (meeting := self.next_meeting(bodies, time)) is None:
                        return Ash(cells, time, time - _calm_for(history, bodies), tuple(bodies))
                    if meeting - time > FARTHEST_WAIT:
                        break
                    cells, time = cells_of(bodies, meeting - 1 - time), meeting - 1
                    history, counts, next_look, forced_look = [cells], [len(cells)], 0, FIRST_FORCED_LOOK
            self._work.check()
            cells = self._sparse.step(cells, self._generation + time)
            time, generations, effort = time + 1, generations - 1, effort - len(cells)
            history.append(cells)
            counts.append(len(cells))
        return Ash(cells, time)

    def next_meeting(self, bodies: list[Body], time: int) -> int | None:
        """The first time at which the cells are no longer these bodies, each going its own way."""
        expected, now = forecast(self._sparse, bodies, 0, self._work), 0
        assert expected, "only a bounded grid has no forecast"
        while bodies and (window := expected.next_window(now)):
            start = max(now, window[0])
            if start > FARTHEST_WAIT:
                return time + start
            cells = cells_of(bodies, start)
            stride = min(window[1] - start, self._rhythm)
            run = [cells, *self._sparse.run(cells, self._generation + time + start, stride, self._work)]
            if not are_equal(run[-1], cells_of(bodies, now := start + len(run) - 1)):
                unlike = (age for age, cells in enumerate(run, start) if not are_equal(cells, cells_of(bodies, age)))
                return time + next(unlike)
        return None

    def _repeats(self, counts: list[int]) -> bool:
        return counts[-EVIDENCE:] == counts[-EVIDENCE - self._rhythm : -self._rhythm]


def _calm_for(history: list[Cells], bodies: list[Body]) -> int:
    """For how many generations before the last the cells had been these bodies already."""
    last = len(history) - 1
    return last - bisect_left(range(last), True, key=lambda at: are_equal(history[at], cells_of(bodies, at - last)))
