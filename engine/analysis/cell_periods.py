"""The period of each cell of an oscillator, worked out from the times at which it changes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.errors import Message
from engine.geometry import Raster, Viewport
from engine.objects.cells import Cells
from engine.objects.factors import prime_factors
from engine.objects.kernels import Integers
from engine.rules import MAX_STATES
from engine.system.lazy import lazy_property
from engine.system.work import Work

CHANGE_BYTES, GENERATION_BYTES = 70, 400  # at the peak


@dataclass(frozen=True, eq=False)
class CellPeriods:
    """Every cell that an oscillator of this `period` ever uses, with its own least period. The stator's is 1."""

    period: int
    cells: Cells
    periods: Integers

    @lazy_property
    def counts(self) -> dict[int, int]:
        """Returns how many cells have each period, with the shortest first."""
        return dict(sorted(Counter(self.periods.tolist()).items()))

    @property
    def size(self) -> tuple[int, int]:
        return self.cells.bounds.width, self.cells.bounds.height

    @property
    def volatility(self) -> float:
        return 1 - self.counts.get(1, 0) / len(self.cells)

    @property
    def strict_volatility(self) -> float:
        return self.counts.get(self.period, 0) / len(self.cells) if self.period > 1 else 0.0

    def picture(self, side: int) -> Raster:
        """Returns at most `side` pixels each way. Each is the place in `counts`, from 1, of its longest period."""
        box = self.cells.bounds
        scale = -(-max(self.size) // side)
        pixels = np.zeros((-(-box.height // scale), -(-box.width // scale)), np.uint8)
        places = np.minimum(np.searchsorted(list(self.counts), self.periods) + 1, MAX_STATES - 1).astype(np.uint8)
        np.maximum.at(pixels, ((self.cells.ys - box.y) // scale, (self.cells.xs - box.x) // scale), places)
        return Raster(Viewport(box.x, box.y, pixels.shape[1], pixels.shape[0]), pixels)


class Changes:
    """The cells that change in each generation of a period. They take far less memory than the phases would."""

    def __init__(self, period: int, work: Work) -> None:
        self._period, self._work = period, work
        self._steps: list[Cells] = []
        self._count = 0

    def add(self, changed: Cells) -> None:
        """Takes the next generation's changes, each in its new state."""
        self._count += len(changed)
        self._steps.append(changed)
        self._work.require(
            self._count * CHANGE_BYTES + len(self._steps) * GENERATION_BYTES, Message("the map of periods")
        )

    def periods_of(self, start: Cells) -> CellPeriods:
        """Returns the map. A cell has a shorter period if each of its changes happens again that much later."""
        period, keys = self._period, np.concatenate([step.keys for step in self._steps])
        used = np.union1d(keys, start.keys)
        times = np.repeat(np.arange(period), [len(step) for step in self._steps])
        states = np.concatenate([step.states for step in self._steps])
        changes = np.sort((np.searchsorted(used, keys) * period + times) * MAX_STATES + states)
        lap, periods, powers = period * MAX_STATES, np.full(len(used), period), Counter[int]()
        for factor in prime_factors(period):
            self._work.check()
            powers[factor] += 1
            again = changes - changes % lap + (changes + lap // factor ** powers[factor]) % lap
            is_missing = changes.take(np.searchsorted(changes, again), mode="clip") != again
            periods[np.bincount(changes[is_missing] // lap, minlength=len(used)) == 0] //= factor
        return CellPeriods(period, Cells.filling(used), periods)
