"""Finds, for learners, each cell's live neighbours and what is about to happen to it. It needs no numba."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Rect, Viewport
from engine.rules import Grid, Rule, Topology
from engine.rules.arrays import alive_by_state, shifted_views, step_array

TILE = 64


@dataclass(frozen=True, eq=False)
class Prospects:
    """Holds arrays indexed [row, column] over `area`. Under B0, `alive` is what is drawn, but `counts` are true."""

    area: Rect
    alive: NDArray[np.bool_]
    counts: NDArray[np.uint8]
    born: NDArray[np.bool_]
    dying: NDArray[np.bool_]


def prospects(rasterise: Callable[[Viewport], Raster], area: Rect, rule: Rule, generation: int) -> Prospects:
    """Returns the prospects of an area, which must be on the rule's grid. The rule's reach must be 1."""
    states, is_alive = _with_border(rasterise, area, rule.topology), alive_by_state(rule.transition)
    corner, inner = (area.x - 1, area.y - 1), np.s_[1:-1, 1:-1]
    alive, lives = is_alive[states], is_alive[step_array(states, rule, generation, *corner)]
    truly_alive = (alive ^ bool(rule.background(generation))).view(np.uint8)
    counts = sum(shifted_views(truly_alive, rule, generation, *corner).values(), np.zeros_like(states))
    return Prospects(area, alive[inner], counts[inner], (lives & ~alive)[inner], (alive & ~lives)[inner])


def _with_border(rasterise: Callable[[Viewport], Raster], area: Rect, topology: Topology) -> NDArray[np.uint8]:
    outer = area.grown(1)
    states = rasterise(Viewport(*outer)).pixels.copy()
    if topology.kind is Grid.PLANE or topology.clip(outer) == outer:
        return states

    @cache
    def tile(column: int, row: int) -> NDArray[np.uint8]:
        return rasterise(Viewport(column * TILE, row * TILE, TILE, TILE)).pixels

    border = [(x, y) for x in range(outer.x, outer.right) for y in (outer.y, outer.bottom - 1)]
    border += [(x, y) for x in (outer.x, outer.right - 1) for y in range(area.y, area.bottom)]
    for x, y in border:
        if not topology.contains(x, y) and (source := topology.fold(x, y)):
            (column, across), (row, down) = divmod(source[0], TILE), divmod(source[1], TILE)
            states[y - outer.y, x - outer.x] = tile(column, row)[down, across]
    return states
