"""The dice behind a random fill."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.symmetry import Symmetry
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.soups.random_fill import Soup

Throws = NDArray[np.uint8]


def cells(soup: Soup, width: int, height: int, states: Sequence[int], is_hexagon: bool, work: Work) -> Throws:
    dice, image_of = np.random.default_rng(soup.seed), _hexagonal_image if is_hexagon else _square_image

    def throw(sides: int) -> Throws:
        """A cell and its images all take the sum of their throws, which is as evenly spread as one throw."""
        throws, total = dice.integers(0, sides, (height, width), np.uint8), np.zeros((height, width), np.uint16)
        for symmetry in soup.symmetries:
            work.check()
            total += image_of(throws, symmetry)
        total %= sides
        return total.astype(np.uint8)

    is_alive = throw(100) < soup.percent
    if is_hexagon:
        rows, columns = np.ogrid[:height, :width]
        is_alive &= abs(columns - rows) <= width // 2
    chosen = np.array(states, np.uint8)
    return is_alive * (chosen[throw(len(states))] if len(states) > 1 else chosen)


def _square_image(throws: Throws, symmetry: Symmetry) -> Throws:
    xx, xy, yx, yy = symmetry
    return (throws.T if xy else throws)[:: yx + yy, :: xx + xy]


def _hexagonal_image(throws: Throws, symmetry: Symmetry) -> Throws:
    """About the middle cell. It is right only within the hexagon that fits the square."""
    (xx, xy, yx, yy), radius = symmetry, len(throws) // 2
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(throws[(yx * x + yy * y + radius) % len(throws), (xx * x + xy * y + radius) % len(throws)])
