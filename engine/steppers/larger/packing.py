"""Converts between tiles and Patterns, which are measured from tile (0, 0). A quarter of a word is a row of a leaf."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.pattern import Pattern
from engine.pattern.levels import Bitmaps, group_places, with_planes
from engine.pattern.nodes import LEAF_SIDE
from engine.steppers.larger.layout import WORD_CELLS
from engine.steppers.larger.storage import BoardStorage, Place

LEAVES_A_WORD = WORD_CELLS // LEAF_SIDE
# Places within a square of this level fit machine words. Parts that lie further apart are handled one by one.
REGION_LEVEL = 40


class Cutting(NamedTuple):
    """Holds some leaves, with the tile that each falls in and its place there."""

    places: list[Place]
    owners: NDArray[np.uint32]  # for each leaf, an index into the places
    columns: NDArray[np.int64]  # within its tile, in leaves
    rows: NDArray[np.int64]
    bitmaps: Bitmaps


def cut(pattern: Pattern, side: int) -> Iterator[Cutting]:
    for piece in pattern.pieces(REGION_LEVEL):
        column, row = piece.extent.x // side, piece.extent.y // side
        leaves = piece.translated(-column * side, -row * side).aligned(0, 0).leaves()
        tile_columns, columns = np.divmod(leaves.columns + leaves.x // LEAF_SIDE, side // LEAF_SIDE)
        tile_rows, rows = np.divmod(leaves.rows + leaves.y // LEAF_SIDE, side // LEAF_SIDE)
        near, owners = group_places(tile_columns, tile_rows)
        yield Cutting([(column + x, row + y) for x, y in near[1:].tolist()], owners - 1, columns, rows, leaves.bitmaps)


def stamp(storage: BoardStorage, cutting: Cutting, erases: bool) -> None:
    """Kills the cells that the leaves cover, and unless it only `erases`, sets them. It makes no tile."""
    slots = np.array([storage.slots.get(place, -1) for place in cutting.places])[cutting.owners]
    has_tile = slots >= 0
    bitmaps = cutting.bitmaps[has_tile]
    where = (slots[has_tile], cutting.rows[has_tile], *np.divmod(cutting.columns[has_tile], LEAVES_A_WORD))
    leaves = _as_leaves(storage.cells)
    leaves[where] &= ~np.bitwise_or.reduce(bitmaps, axis=1, keepdims=True)
    if not erases:
        leaves[where] |= with_planes(bitmaps, storage.board.planes)


def unpack(storage: BoardStorage) -> Pattern:
    regions: defaultdict[Place, dict[int, Place]] = defaultdict(dict)
    tiles_a_region = (1 << REGION_LEVEL) // storage.side
    for place, slot in storage.slots.items():
        (region_x, column), (region_y, row) = (divmod(n + tiles_a_region // 2, tiles_a_region) for n in place)
        regions[region_x, region_y][slot] = (column - tiles_a_region // 2, row - tiles_a_region // 2)
    parts = (
        _unpack_near(storage, places).translated(x << REGION_LEVEL, y << REGION_LEVEL)
        for (x, y), places in regions.items()
    )
    return Pattern.union(list(parts))


def _unpack_near(storage: BoardStorage, places: dict[int, Place]) -> Pattern:
    leaves = _as_leaves(storage.cells[list(places)])
    tiles, rows, words, quarters = where = np.nonzero(leaves.any(axis=(4, 5)))
    corners = np.array(list(places.values()))[tiles] * (storage.side // LEAF_SIDE)
    return Pattern.from_leaves(corners[:, 0] + words * LEAVES_A_WORD + quarters, corners[:, 1] + rows, leaves[where])


def _as_leaves(cells: NDArray[np.uint64]) -> Bitmaps:
    """Returns a view that is indexed [tile, row of leaves, column of words, quarter of a word, plane, row]."""
    tiles, planes, columns, side = cells.shape
    quarters = cells.view(np.uint16).reshape(tiles, planes, columns, side // LEAF_SIDE, LEAF_SIDE, LEAVES_A_WORD)
    return quarters.transpose(0, 3, 2, 5, 1, 4)
