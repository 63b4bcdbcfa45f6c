"""Remembers which cells in view have lately been born or have died, judged by the pictures that were shown."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.appearance.inks import AFTERGLOW, DENSEST, TRAIL_TONES, YOUTH_TONES
from engine.geometry import Raster, Viewport

Bytes = NDArray[np.uint8]

LONGEST_TICK = 4  # generations; a longer leap ages a cell no further, or chaos would sparkle with chance survivors


@dataclass(frozen=True, eq=False)
class Afterglow:
    """Holds a raster of a two-state rule and, for each pixel, the generations `left` until it stops glowing.

    It multiplies bytes by masks, which numpy does many times as fast as it chooses between arrays.
    """

    raster: Raster
    generation: int
    left: Bytes

    @classmethod
    def of(cls, raster: Raster, generation: int) -> Afterglow:
        return cls(raster, generation, np.zeros_like(raster.pixels))

    def followed_by(self, raster: Raster, generation: int) -> Afterglow:
        """Returns the afterglow of a later picture. What was drawn by hand, or has just come into view, has none."""
        before, elapsed = self.raster.viewport, generation - self.generation
        common = raster.viewport.area.intersection(before.area)
        following = Afterglow.of(raster, generation)
        if common is None or elapsed < 0 or raster.viewport.shrink != before.shrink:
            return following

        def part(pixels: Bytes, of: Viewport) -> Bytes:
            top, left = (common.y - of.y) >> of.shrink, (common.x - of.x) >> of.shrink
            return pixels[top:, left:][: common.height >> of.shrink, : common.width >> of.shrink]

        has_changed = part(raster.pixels, raster.viewport) != part(self.raster.pixels, before)
        left, tick = part(self.left, before), np.uint8(min(elapsed, LONGEST_TICK))
        left = (left - tick) * _ones(left > tick)
        left = np.maximum(left, _ones(has_changed) * np.uint8(AFTERGLOW)) if elapsed else left * _ones(~has_changed)
        part(following.left, raster.viewport)[:] = left
        return following

    def tones(self) -> Raster:
        """Returns the raster with a tone for each pixel that glows, to be drawn in `Appearance.glowing_inks`."""
        pixels = self.raster.pixels
        tones = _ones(pixels == 0) * np.uint8(TRAIL_TONES - YOUTH_TONES)
        tones += np.uint8(YOUTH_TONES)
        tones += self.left
        tones *= _ones(self.left != 0)
        # Densities must stay below the tones. numpy is ten times as slow to clip to a number as to a row.
        plain = pixels if self.raster.shows_states else np.minimum(pixels, np.full(pixels.shape[1], DENSEST, np.uint8))
        return Raster(self.raster.viewport, np.maximum(tones, plain, out=tones))


def _ones(mask: NDArray[np.bool_]) -> Bytes:
    return mask.view(np.uint8)
