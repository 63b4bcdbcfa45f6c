"""Finds the specks of a raster: tiny things with little near them. It takes a fraction of a millisecond."""

import numpy as np
from numpy.typing import NDArray

BLOCK = 8  # pixels a side; a row of a block is one word
CROWD, CROWD_REACH = 9, 5  # so many occupied blocks, within so many of a speck, lead the eye to it anyway
MOST_SPECKS = 24  # where there are more, they are easily found, and rings would only hide them


def specks_in(pixels: NDArray[np.uint8], widest: int, most_pixels: int) -> list[tuple[float, float]]:
    """Returns the middle of each group of up to `most_pixels`, at most `widest` across, that is far from any crowd."""
    occupied = _occupied_blocks(pixels)
    # A speck lies within the square of three blocks around any of its own.
    own, near, far = (_counts_around(occupied, reach) for reach in (1, 2, CROWD_REACH))
    is_alone = occupied & (own == near) & (far < CROWD)
    places = np.argwhere(is_alone).tolist()
    if len(places) > 4 * MOST_SPECKS:
        return []
    specks = set()
    for row, column in places:
        top, left = BLOCK * max(row - 1, 0), BLOCK * max(column - 1, 0)
        rows, columns = pixels[top : BLOCK * (row + 2), left : BLOCK * (column + 2)].nonzero()
        first, last, leftmost, rightmost = int(rows[0]), int(rows[-1]), int(columns.min()), int(columns.max())
        if max(last - first, rightmost - leftmost) < widest and len(rows) <= most_pixels:
            specks.add((left + (leftmost + rightmost + 1) / 2, top + (first + last + 1) / 2))
    return sorted(specks) if len(specks) <= MOST_SPECKS else []


def _occupied_blocks(pixels: NDArray[np.uint8]) -> NDArray[np.bool_]:
    height, width = pixels.shape
    bands = np.zeros((-(-height // BLOCK), -(-width // BLOCK) * BLOCK), np.uint8)
    for line in range(BLOCK):
        rows = pixels[line::BLOCK]
        bands[: len(rows), :width] |= rows
    return np.asarray(bands.view(np.uint64) != 0)


def _counts_around(occupied: NDArray[np.bool_], reach: int) -> NDArray[np.int32]:
    """Returns, for each block, how many are occupied within `reach` blocks of it."""
    side = 2 * reach + 1
    sums = np.pad(occupied, (reach + 1, reach)).cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    return np.asarray(sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side])
