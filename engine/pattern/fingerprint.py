"""A hash of a pattern that ignores where the pattern is."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.pattern.nodes import LEAF_LEVEL, LEAF_SIDE
from engine.pattern.pattern import Pattern

PRIME = (1 << 30) - 35  # sixteen products of residues add up within 64 bits
ACROSS, DOWN = 376_230_211, 842_502_089


def fingerprint(pattern: Pattern) -> int:
    """Returns the sum of state * ACROSS**x * DOWN**y modulo PRIME, with x and y counted from the bounds' corner.

    A square's sum follows from those of its quarters, so each distinct square is visited once.
    """
    if (box := pattern.bounds) is None:
        return 0
    tree = pattern.to_levels()
    of_planes = _sums_of_rows().take(tree.bitmaps) @ _powers(DOWN) % PRIME
    sums = of_planes @ (1 << np.arange(pattern.planes)).astype(np.uint64) % PRIME
    for level, children in enumerate(tree.branches, LEAF_LEVEL):
        sums = sums.take(children) @ _weights_of_quarters(level) % PRIME
    return int(sums[-1]) * pow(ACROSS, tree.x - box.x, PRIME) * pow(DOWN, tree.y - box.y, PRIME) % PRIME


@cache
def _powers(base: int) -> NDArray[np.uint64]:
    return np.array([pow(base, exponent, PRIME) for exponent in range(LEAF_SIDE)], np.uint64)


@cache
def _sums_of_rows() -> NDArray[np.uint64]:
    """Returns the sum for each row that a leaf can have, indexed by its bits."""
    sums = np.zeros(1, np.uint64)
    for power in _powers(ACROSS):
        sums = np.concatenate([sums, (sums + power) % PRIME])
    return sums


@cache
def _weights_of_quarters(level: int) -> NDArray[np.uint64]:
    east, south = pow(ACROSS, 1 << level, PRIME), pow(DOWN, 1 << level, PRIME)
    return np.array([1, east, south, east * south % PRIME], np.uint64)
