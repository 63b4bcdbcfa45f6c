"""Holds the stepper of the engine auto. It leaves the running to a race, and skips whole periods by arithmetic."""

import math
import time
from dataclasses import replace

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.auto.race import Race
from engine.steppers.auto.seeker import Repeat
from engine.steppers.pacing import NO_INTERRUPT
from engine.system.interrupt import Interrupt


class AutoStepper:
    """The race never learns of the periods that are skipped. This moves its cells and raises its generation."""

    def __init__(self, race: Race) -> None:
        self._race, self._field = race, race.field
        self._skipped = self._dx = self._dy = 0

    @property
    def name(self) -> str:
        return self._race.name

    @property
    def generation(self) -> int:
        return self._field.front.generation + self._skipped

    def expect(self, generations: int) -> None:
        self._race.expect(generations)

    def reload(self, state: State) -> None:
        self._field.seeker.found = None
        self._field.reload(state)
        self._skipped = self._dx = self._dy = 0

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        race, first, interrupt = self._race, self.generation, interrupt or NO_INTERRUPT
        if not self._field.seeker.found:
            deadline = time.perf_counter() + seconds
            race.advance(generations, interrupt, seconds)
            seconds = deadline - time.perf_counter()
        if repeat := self._field.seeker.found:
            self._skip_periods(repeat, first + generations)
            race.advance(first + generations - self.generation, interrupt, seconds)
        return self.generation - first

    def _skip_periods(self, repeat: Repeat, target: int) -> None:
        start, period, (dx, dy) = repeat
        if self._field.front.generation < start.generation <= target - self._skipped:
            self._field.reload(start)
        if start.generation <= self._field.front.generation:
            laps = (target - self.generation) // period
            self._skipped += laps * period
            self._dx, self._dy = self._dx + laps * dx, self._dy + laps * dy

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._field.seeker.found = None
        self._field.patch(erase.translated(-self._dx, -self._dy), paint.translated(-self._dx, -self._dy))

    def rasterise(self, viewport: Viewport) -> Raster:
        raster = self._field.front.holder.rasterise(viewport.translated(-self._dx, -self._dy))
        return Raster(raster.viewport.translated(self._dx, self._dy), raster.pixels)

    def population(self) -> int:
        return self._field.front.holder.population()

    def bounds(self) -> Rect | None:
        box = self._field.front.holder.bounds()
        return box and box.translated(self._dx, self._dy)

    def snapshot(self) -> State:
        state = self._field.front.holder.snapshot()
        return replace(state, pattern=state.pattern.translated(self._dx, self._dy), generation=self.generation)

    def close(self) -> None:
        self._field.close()
