"""Finds a cheap way to add up a neighbourhood, whatever its shape.

Replace each cell of a window with a running sum: itself, plus the sum that lies some `lag` before it. A line of equal
weights in the lag's direction is then the difference of the two sums at its ends. Running sums of running sums do the
same for the edges of a shape, and leave only its corners. So a square takes 4 taps and a diamond 8, at any range. A
circle has no straight edges, and takes two taps for each column.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.lattice import TRIANGLES
from engine.rules.larger import Larger

EAST, SOUTH, SOUTH_EAST, SOUTH_WEST, TWO_SOUTH = (1, 0), (0, 1), (1, 1), (-1, 1), (0, 2)
# The directions of the running sums that are worth trying.
CHAINS = (
    (),
    (SOUTH,),
    (TWO_SOUTH,),
    (EAST, SOUTH),
    (SOUTH_EAST, SOUTH_WEST),
    (EAST, SOUTH, SOUTH_EAST),
    (EAST, SOUTH_EAST, SOUTH_WEST),
    (EAST, SOUTH, SOUTH_EAST, SOUTH_WEST),
    (EAST, EAST, SOUTH, SOUTH),
)
TAPS_A_LAG = 5  # what a running sum costs

Taps = NDArray[np.int64]  # rows of an offset from the neighbourhood's top-left corner, and its weight


class Stencil(NamedTuple):
    lags: tuple[int, ...]
    taps: tuple[Taps, ...]  # a second set is for the triangles that are upside down
    centre_weight: int  # it may differ from the rule's, since filling the hole in a shape saves taps

    @property
    def cost(self) -> int:
        return TAPS_A_LAG * len(self.lags) + sum(map(len, self.taps))


def cheapest_stencil(transition: Larger, stride: int) -> Stencil:
    """Returns the stencil that costs least, for a window whose rows are `stride` items apart."""
    shape, reach = transition.shape, transition.reach
    weights = np.zeros((2 * reach + 1, stride), np.int32)
    for y in range(-shape.range, shape.range + 1):
        row = shape.row(y)
        weights[reach + y, reach + np.fromiter(row, np.int64)] = list(row.values())
    ways_up = [weights, weights[::-1]] if transition.lattice == TRIANGLES else [weights]

    def stencil(chain: tuple[tuple[int, int], ...], centre_weight: int) -> Stencil:
        weights[reach, reach] = centre_weight
        lags = tuple(dy * stride + dx for dx, dy in chain)
        return Stencil(lags, tuple(_taps(way_up.ravel(), lags) for way_up in ways_up), centre_weight)

    stencils = (stencil(chain, centre_weight) for chain in CHAINS for centre_weight in (shape.centre_weight, 1))
    return min(stencils, key=lambda each: each.cost)


def _taps(weights: NDArray[np.int32], lags: tuple[int, ...]) -> Taps:
    """Returns the taps. A cell is its sum less the sum a lag before, so each lag moves a negated copy back."""
    taps = np.pad(weights, (sum(lags), 0))
    for lag in lags:
        taps[:-lag] = taps[:-lag] - taps[lag:]
    places = np.flatnonzero(taps)
    return np.stack([places - sum(lags), taps[places]], axis=1)
