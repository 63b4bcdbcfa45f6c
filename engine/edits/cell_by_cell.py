"""Turns triangles, whose coordinates no matrix moves, as arrays of cells."""

import numpy as np

from engine.geometry import Rect
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.symmetry import Symmetry
from engine.system.work import Work

BYTES_A_CELL = 120
PIECE_LEVEL = 40  # so that coordinates within a piece fit in a machine's word


def turned(lattice: Lattice, symmetry: Symmetry, pattern: Pattern, work: Work) -> Pattern:
    """Returns the pattern with each cell at its `Lattice.image`."""
    work.require(pattern.population * BYTES_A_CELL, "turning so many triangles")
    parts = []
    for piece in pattern.pieces(PIECE_LEVEL):
        work.check()
        leaves = piece.leaves()
        near, (xs, ys, states) = lattice.seen_from(leaves.x, leaves.y), leaves.cells()
        (x, y), (near_x, near_y) = lattice.image(symmetry, leaves.x, leaves.y), near.image(symmetry, 0, 0)
        parts.append(Pattern.from_coordinates(*near.image(symmetry, xs, ys), states).translated(x - near_x, y - near_y))
    return Pattern.union(parts)


def symmetrised(
    lattice: Lattice, symmetries: tuple[Symmetry, ...], pattern: Pattern, area: Rect, work: Work
) -> Pattern:
    """Returns an area's cells, each in the state of the first of its images. One whose images leave the area is empty.

    The symmetries must be a whole group. They are about the area's middle.
    """
    work.require(area.width * area.height * BYTES_A_CELL, "the random fill")
    near, (ys, xs) = lattice.seen_from(area.x, area.y), np.indices((area.height, area.width))
    pivot, firsts = near.pivot_near(area.width - 1, area.height - 1, symmetries), ys * area.width + xs
    for symmetry in symmetries:
        work.check()
        (us, vs), (dx, dy) = near.image(symmetry, xs, ys), near.shift_about(symmetry, pivot)
        us, vs = us + dx, vs + dy
        is_inside = (us >= 0) & (us < area.width) & (vs >= 0) & (vs < area.height)
        firsts = np.where(is_inside, np.minimum(firsts, vs * area.width + us), -1)
    return Pattern.from_array(np.append(pattern.to_array(area), np.uint8(0))[firsts], area.x, area.y)
