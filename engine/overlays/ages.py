"""Says how long each cell in view has been alive, or dead, judged by the frames that were shown. It needs no numba."""

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Viewport
from engine.rules import Rule
from engine.rules.arrays import alive_by_state

OLDEST = 255
TRAIL_FRAMES = 32


class Ages:
    """Holds each live cell's generations in `ages`, from 1 to OLDEST. `trails` counts down the frames after a death."""

    def __init__(self) -> None:
        self.viewport = Viewport(0, 0, 0, 0)
        self.ages: NDArray[np.uint8] = np.zeros((0, 0), np.uint8)
        self.trails: NDArray[np.uint8] = np.zeros((0, 0), np.uint8)
        self._generation: int | None = None
        self._watched = 0

    def observe(self, raster: Raster, rule: Rule, generation: int) -> None:
        viewport, pixels = raster.viewport, raster.pixels
        if self._generation is None or generation < self._generation:
            self.viewport, self._generation, self._watched = Viewport(0, 0, 0, 0), generation, 0
        elapsed, self._generation = min(generation - self._generation, OLDEST), generation
        alive = pixels != 0 if viewport.shrink else alive_by_state(rule.transition)[pixels]
        # What has just come into view is taken to have been there all along.
        ages = self._carried(self.ages, viewport, alive * np.uint8(min(self._watched + 1, OLDEST)))
        trails = self._carried(self.trails, viewport, np.zeros_like(pixels))
        if elapsed:
            trails = np.where(ages != 0, np.uint8(TRAIL_FRAMES), np.maximum(trails, 1) - np.uint8(1))
        older = np.minimum(ages, OLDEST - elapsed) + np.uint8(elapsed)
        self.ages = np.where(ages != 0, older, np.uint8(1)) * alive
        self.trails = trails * (pixels == 0)
        self.viewport, self._watched = viewport, self._watched + elapsed

    def _carried(self, old: NDArray[np.uint8], viewport: Viewport, fresh: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Returns `fresh`, overwritten by the old values where the two viewports overlap."""
        shrink = viewport.shrink
        common = viewport.area.intersection(self.viewport.area) if shrink == self.viewport.shrink else None
        if common:
            width, height = common.width >> shrink, common.height >> shrink

            def part(array: NDArray[np.uint8], of: Viewport) -> NDArray[np.uint8]:
                return array[(common.y - of.y) >> shrink :, (common.x - of.x) >> shrink :][:height, :width]

            part(fresh, viewport)[:] = part(old, self.viewport)
        return fresh
