"""Random cells that can be made again from their seed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.model.edits import pattern_class
from app.model.symmetry import Symmetry
from app.text import grouped, translate
from engine.errors import PatternError
from engine.geometry import Rect

if TYPE_CHECKING:
    from engine.pattern import Pattern

LARGEST_SOUP = 1 << 27  # cells
DENSITY_STEPS = 100
SEEDS = 1_000_000  # a new seed is short enough to write down


@dataclass(frozen=True)
class Soup:
    seed: int
    percent: int = 37
    symmetry: Symmetry = Symmetry.NONE

    def pattern(self, area: Rect) -> Pattern:
        """A symmetry with quarter turns or a diagonal fills the largest square in the middle of the area."""
        import numpy as np

        if self.symmetry.needs_square:
            side = min(area.width, area.height)
            area = Rect(area.x + (area.width - side) // 2, area.y + (area.height - side) // 2, side, side)
        if area.width * area.height > LARGEST_SOUP:
            message = translate("Soup", "A random fill can cover at most {count} cells.")
            raise PatternError(message.format(count=grouped(LARGEST_SOUP)))
        throws = np.random.default_rng(self.seed).integers(0, DENSITY_STEPS, (area.height, area.width), np.uint8)
        # A cell and its images all take the sum of their throws, which is as evenly spread as one throw.
        total = np.zeros_like(throws)
        for turn in self.symmetry.turns:
            image = throws.T if turn.xy else throws
            total += image[:: turn.yx + turn.yy, :: turn.xx + turn.xy]
            total %= DENSITY_STEPS
        return pattern_class().from_array((total < self.percent).view(np.uint8), area.x, area.y)
