"""Holds the Stepper that runs StreamLife. It is HashLife's stepper, with two trees that share no cell."""

from typing import ClassVar

import numpy as np

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.pattern.combining import OVERLAY, combine
from engine.pattern.tree import Tree
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.streams import recursion
from engine.steppers.streams.questions import AFTER_FOUR_PAIRS, AFTER_NINE_PAIRS
from engine.steppers.streams.recursion import BACKWARD, REST


class StreamsStepper(HashLifeStepper):
    name = "streams"
    _walk = staticmethod(recursion.walk)
    _halves: ClassVar = {**HashLifeStepper._halves, AFTER_NINE_PAIRS: 0, AFTER_FOUR_PAIRS: 1}

    def _subsets(self) -> tuple[Tree, Tree]:
        return self._tree(REST), self._tree(BACKWARD)

    def _tree_to_edit(self) -> Tree:
        """Returns both subsets merged into one tree. The next step sorts the cells into subsets again."""
        rest, backward = self._subsets()
        arena = self._store.arena()
        return arena.tree(combine(arena, OVERLAY, rest.root, backward.root, rest.level), rest.level, rest.x, rest.y)

    def _pattern(self) -> Pattern:
        rest, backward = (Pattern.from_levels(*subset.to_levels()) for subset in self._subsets())
        return rest | backward

    def population(self) -> int:
        return sum(subset.population() for subset in self._subsets())

    def count_squares(self, level: int) -> tuple[int, int]:
        return self._pattern().count_squares(level)

    def bounds(self) -> Rect | None:
        rest, backward = (subset.bounds() for subset in self._subsets())
        return rest.union(backward) if rest and backward else rest or backward

    def rasterise(self, viewport: Viewport) -> Raster:
        """Draws both subsets. A pixel with cells of both may be lighter by one part in 255 than it should be."""
        rest, backward = (subset.rasterise(viewport) for subset in self._subsets())
        in_both = (rest.pixels != 0) & (backward.pixels != 0)  # each has added one for not being empty
        return Raster(rest.viewport, rest.pixels + (backward.pixels - in_both.view(np.uint8)))
