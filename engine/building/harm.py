"""Notices when a run has wrecked something: a fixture stays dead, or a new cell stays alive."""

from __future__ import annotations

from itertools import cycle

import numpy as np

from engine.building.trial import Trial
from engine.geometry import Cell, Rect
from engine.objects.cells import NO_CELLS, Cells, place_of

PATIENCE = 640  # generations; the slowest known parts take about 500 to recover
SCRUTINY = 96  # the last of those, in which every generation is looked at
STRIDES = 27, 32, 37, 29, 32  # between other looks; their sum is a prime, so that they keep step with no stream


class Ledger:
    """Watches a box of a trial. `allowed` cells may come and stay, and `fixtures` must."""

    def __init__(self, trial: Trial, box: Rect, fixtures: Cells, allowed: Cells) -> None:
        self._trial, self._box, self._allowed = trial, box, allowed
        self._fixtures, self._alive_at = fixtures, np.zeros(len(fixtures), np.int64)
        self._strays, self._since = NO_CELLS, np.zeros(0, np.int64)
        self._strides = cycle(STRIDES)
        self.due = 0  # the time of the next look

    def look(self) -> Cells:
        """Notes the cells as they are now, and returns them."""
        cells, now = self._trial.cells_in(self._box), self._trial.time
        self._alive_at[cells.holds_each(self._fixtures)] = now
        strays = cells - self._allowed
        since = np.full(len(strays), now)
        since[self._strays.holds_each(strays)] = self._since[strays.holds_each(self._strays)]
        self._strays, self._since = strays, since
        self.due = now + (1 if self.amiss(PATIENCE - SCRUTINY) else next(self._strides))
        return cells

    def restart_strides(self) -> None:
        """Makes the coming looks as far apart as those after the last restart, so that they can be compared."""
        self._strides = cycle(STRIDES)

    def amiss(self, generations: int = PATIENCE) -> Cells:
        """Returns the cells that have been wrong for so long."""
        before = self._trial.time - generations
        return self._fixtures[self._alive_at < before] | self._strays[self._since < before]

    def first_amiss(self) -> tuple[int, Cell]:
        """Returns the time and the place of the oldest fault."""
        times = np.concatenate([self._alive_at, self._since])
        keys, oldest = np.concatenate([self._fixtures.keys, self._strays.keys]), int(times.argmin())
        return int(times[oldest]), place_of(int(keys[oldest]))

    def excuse(self, cells: Cells) -> None:
        """Stops minding these cells."""
        is_fixture, is_stray = ~cells.holds_each(self._fixtures), ~cells.holds_each(self._strays)
        self._fixtures, self._alive_at = self._fixtures[is_fixture], self._alive_at[is_fixture]
        self._strays, self._since = self._strays[is_stray], self._since[is_stray]
        self._allowed |= cells

    def watch_until(self, time: int) -> Cells:
        """Runs the trial on, and returns the cells that were wrong for half as long as counts as harm."""
        amiss = NO_CELLS
        while self.due <= time:
            self._trial.run_to(self.due)
            self.look()
            amiss |= (now_amiss := self.amiss(PATIENCE // 2))
            self.excuse(now_amiss)
        return amiss
