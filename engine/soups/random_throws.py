"""Throws the dice behind a random fill."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.symmetry import Symmetry
from engine.system.work import Work

Throws = NDArray[np.uint8]


def cells(
    seed: int,
    percent: int,
    symmetries: Sequence[Symmetry],
    area: Rect,
    states: Sequence[int],
    is_hexagon: bool,
    work: Work,
) -> Throws:
    """Returns random states for an area, which each of the symmetries leaves as they are."""
    height, width = area.height, area.width
    dice, image_of = np.random.default_rng(seed), _hexagonal_image if is_hexagon else _square_image

    def throw(sides: int) -> Throws:
        """Gives a cell and its images the sum of their throws, which is as evenly spread as one throw."""
        throws, total = dice.integers(0, sides, (height, width), np.uint8), np.zeros((height, width), np.uint16)
        for symmetry in symmetries:
            work.check()
            total += image_of(throws, symmetry)
        total %= sides
        return total.astype(np.uint8)

    is_alive = throw(100) < percent
    if is_hexagon:
        rows, columns = np.ogrid[:height, :width]
        is_alive &= abs(columns - rows) <= width // 2
    chosen = np.array(states, np.uint8)
    return is_alive * (chosen[throw(len(states))] if len(states) > 1 else chosen)


def _square_image(throws: Throws, symmetry: Symmetry) -> Throws:
    xx, xy, yx, yy = symmetry
    return (throws.T if xy else throws)[:: yx + yy, :: xx + xy]


def _hexagonal_image(throws: Throws, symmetry: Symmetry) -> Throws:
    """Returns the image about the middle cell. It is right only within the hexagon that fits the square."""
    (xx, xy, yx, yy), radius = symmetry, len(throws) // 2
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(throws[(yx * x + yy * y + radius) % len(throws), (xx * x + xy * y + radius) % len(throws)])
