"""For learners: each cell's live neighbours, and what is about to happen to it. It needs no numba."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Rect, Viewport
from engine.rules import Family, Grid, Rule, Topology
from engine.rules.neighbourhood import TABLE_SIZE

WALL = 6  # the state of a History rule that kills its neighbours
TILE = 64


@dataclass(frozen=True, eq=False)
class Prospects:
    """Arrays indexed [row, column] over `area`. Under a B0 rule, `alive` is what is drawn, but `counts` are true."""

    area: Rect
    alive: NDArray[np.bool_]
    counts: NDArray[np.uint8]
    born: NDArray[np.bool_]
    dying: NDArray[np.bool_]


def prospects(rasterise: Callable[[Viewport], Raster], area: Rect, rule: Rule, generation: int) -> Prospects:
    """`area` must be on the rule's grid."""
    states = _with_border(rasterise, area, rule.topology)
    is_history = rule.family is Family.HISTORY
    alive = (states & 1 if is_history else states) == 1
    index = _neighbourhoods(alive) ^ (TABLE_SIZE - 1) * rule.background(generation)
    lives = _outcomes(rule)[index] != rule.background(generation + 1)
    alive, centre = alive[1:-1, 1:-1], states[1:-1, 1:-1]
    born = lives & ~alive & (centre != WALL if is_history else centre == 0)
    if is_history:
        lives &= _neighbourhoods(states == WALL) == 0
    return Prospects(area, alive, np.bitwise_count(index & rule.neighbourhood.mask), born, alive & ~lives)


def _neighbourhoods(cells: NDArray[np.bool_]) -> NDArray[np.uint16]:
    """The index into a rule's table, for all but the border."""
    bits = cells.astype(np.uint16)
    rows = bits[:, :-2] << 2 | bits[:, 1:-1] << 1 | bits[:, 2:]
    return np.asarray(rows[:-2] << 6 | rows[1:-1] << 3 | rows[2:], np.uint16)


@lru_cache(maxsize=8)
def _outcomes(rule: Rule) -> NDArray[np.uint8]:
    return np.array([rule.table >> index & 1 for index in range(TABLE_SIZE)], np.uint8)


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
