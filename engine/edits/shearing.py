"""Holds the one move that turning hexagons needs, besides the turns and flips of squares."""

import numpy as np

from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE
from engine.symmetry import Symmetry
from engine.system.work import Work

SHEAR: Symmetry = (1, -1, 0, 1)
BYTES_A_PLANE = 400  # of a leaf, while it is being sheared


def sheared(pattern: Pattern, work: Work) -> Pattern:
    """Takes (x, y) to (x - y, y). Each row of a leaf slides left by its number, partly into the leaf before."""
    work.require(pattern.leaf_count * pattern.planes * BYTES_A_PLANE, "turning so large an area of hexagons")
    leaves = pattern.leaves()
    pairs = leaves.bitmaps.astype(np.uint32) << (LEAF_SIDE - np.arange(LEAF_SIDE, dtype=np.uint32))
    columns = leaves.columns - leaves.rows
    halves = np.concatenate([pairs & 0xFFFF, pairs >> LEAF_SIDE]).astype(np.uint16)
    slid = Pattern.from_leaves(np.concatenate([columns - 1, columns]), np.tile(leaves.rows, 2), halves)
    return slid.translated(leaves.x - leaves.y, leaves.y)
