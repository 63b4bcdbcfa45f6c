"""StreamLife, behind the Stepper protocol. It is HashLife's stepper, with two trees that share no cell."""

import numpy as np

from engine.errors import EngineError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.pattern.combining import OVERLAY, combine
from engine.pattern.tree import Tree
from engine.state import State
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.streams import recursion
from engine.steppers.streams.recursion import BACKWARD, REST
from engine.steppers.streams.scope import refusal
from engine.system.work import Resources


class StreamsStepper(HashLifeStepper):
    name = "streams"
    _walk = staticmethod(recursion.walk)

    def __init__(self, state: State, resources: Resources) -> None:
        if reason := refusal(state.rule):
            raise EngineError(reason)
        super().__init__(state, resources)

    def _layers(self) -> tuple[Tree, Tree]:
        return self._tree(REST), self._tree(BACKWARD)

    def _tree_to_edit(self) -> Tree:
        """The next step sorts the cells into layers again."""
        rest, backward = self._layers()
        arena = self._store.arena()
        return arena.tree(combine(arena, OVERLAY, rest.root, backward.root, rest.level), rest.level, rest.x, rest.y)

    def _pattern(self) -> Pattern:
        rest, backward = (Pattern.from_layers(*layer.to_layers()) for layer in self._layers())
        return rest | backward

    def population(self) -> int:
        return sum(layer.population() for layer in self._layers())

    def count_squares(self, level: int) -> tuple[int, int]:
        return self._pattern().count_squares(level)

    def bounds(self) -> Rect | None:
        rest, backward = (layer.bounds() for layer in self._layers())
        return rest.union(backward) if rest and backward else rest or backward

    def rasterise(self, viewport: Viewport) -> Raster:
        """A pixel that holds cells of both layers may be one shade of 255 lighter than its cells would make it."""
        rest, backward = (layer.rasterise(viewport) for layer in self._layers())
        in_both = (rest.pixels != 0) & (backward.pixels != 0)  # each has added one for not being empty
        return Raster(rest.viewport, rest.pixels + (backward.pixels - in_both.view(np.uint8)))
