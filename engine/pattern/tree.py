"""Holds Tree, which reads a quadtree, whether that lies in a pattern's arena or in HashLife's tables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Rect, Viewport
from engine.native import kernel
from engine.native.painting import SurfaceMemory
from engine.native.pointers import Ids, address_of, view
from engine.native.table import mix
from engine.pattern.drawing import Squares, paint, tally
from engine.pattern.levels import Bitmaps, Children, Leaves, Levels
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, ROW_BITS, TALLY_LEVEL
from engine.pattern.sizes import MACHINE_LEVEL

CELLS_AT_ONCE = 1 << 16


@kernel
def _number_in_order(ids_address: int, count: int, slots_address: int, mask: int, found_address: int) -> int:
    """Replaces ids with indices into `found`, which gets each new row, and returns its length. Zero `slots` first."""
    ids, slots, found, known = view(Ids, ids_address), view(Ids, slots_address), view(Ids, found_address), 1
    for i in range(count):
        row = ids[i] & ROW_BITS
        slot = mix(row, 0) & mask
        while slots[slot] and found[slots[slot]] != row:
            slot = (slot + 1) & mask
        if row and not slots[slot]:
            slots[slot], found[known] = known, row
            known += 1
        ids[i] = slots[slot]
    return known


def _distinct_rows(ids: Children) -> NDArray[np.uint32]:
    """Returns the distinct rows that the ids refer to, with 0 first, and replaces the ids with indices into that."""
    slots, found = np.zeros(8 << len(ids).bit_length(), np.uint32), np.zeros(ids.size + 1, np.uint32)
    return found[: _number_in_order(address_of(ids), ids.size, address_of(slots), len(slots) - 1, address_of(found))]


class ShownStates:
    """Remembers the state that stands for each square when it is within one pixel, since a Node has no room for it.

    Its array has the node of row n at 2n, and the leaf at 2n + 1. They are 0 until they have been found.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._latest = b"", np.zeros(0, np.uint8)

    def array_for(self, prominence: bytes, rows: int) -> NDArray[np.uint8]:
        """Returns an array for tables of this many rows. One that is replaced stays valid for whoever still uses it."""
        known_for, known = self._latest
        if known_for == prominence and len(known) >= 2 * rows:
            return known
        states = np.zeros(2 * rows, np.uint8)
        if known_for == prominence:
            states[: len(known)] = known
        self._latest = prominence, states
        return states


class Tree(NamedTuple):
    """A Tree is the square `root`, of side 2**level, whose top-left cell is (x, y). `nodes.py` describes the arrays."""

    nodes: NDArray[np.uint32]  # [id, the 32-bit fields of a Node]
    bitmaps: Bitmaps
    root: int
    level: int
    x: int
    y: int
    shown: ShownStates

    @property
    def square(self) -> Rect:
        return Rect(self.x, self.y, 1 << self.level, 1 << self.level)

    def quadrants(self) -> Iterator[Tree]:
        """Yields the quadrants that are not empty."""
        half = 1 << (self.level - 1)
        for quadrant, child in enumerate(self.nodes[self.root, :4].tolist()):
            if child:
                x, y = self.x + (quadrant & 1) * half, self.y + (quadrant >> 1) * half
                yield Tree(self.nodes, self.bitmaps, child, self.level - 1, x, y, self.shown)

    def _around(self, area: Rect, lowest: int) -> Tree:
        """Returns the smallest square, of no less than level `lowest`, that holds an area within this one."""
        x, y = area.x - self.x, area.y - self.y
        level = max(lowest, ((x ^ (x + area.width - 1)) | (y ^ (y + area.height - 1))).bit_length())
        root = self._square_at(x, y, level)
        return self._replace(root=root, level=level, x=self.x + (x >> level << level), y=self.y + (y >> level << level))

    def _square_at(self, x: int, y: int, level: int) -> int:
        """Returns the square of a level that holds a cell, which is counted from the root's corner."""
        square, child = self.root, self.nodes.item
        for bit in reversed(range(level, self.level)):
            square = child(square, 2 * ((y >> bit) & 1) + ((x >> bit) & 1))
        return square

    def _descend(self, lowest: int) -> tuple[list[Children], NDArray[np.uint32]]:
        """Returns the branches above level `lowest`, bottom first, and the rows of that level's distinct squares."""
        branches, rows = [], np.array([0, self.root & ROW_BITS], np.uint32)
        for _ in range(self.level - lowest):
            branches.append(np.ascontiguousarray(self.nodes.take(rows, axis=0)[:, :4]))
            rows = _distinct_rows(branches[-1])
        return branches[::-1], rows

    def to_levels(self) -> Levels:
        branches, rows = self._descend(LEAF_LEVEL)
        return Levels(self.bitmaps.take(rows, axis=0), branches, self.x, self.y)

    def _squares(self, scratch: NDArray[np.int64] | None = None) -> Any:
        rows = 0 if scratch is None else address_of(scratch)
        planes = self.bitmaps.shape[1]
        return Squares.new(nodes=address_of(self.nodes), leaves=address_of(self.bitmaps), planes=planes, rows=rows)

    def population(self) -> int:
        level, squares = min(self.level, TALLY_LEVEL), self._squares()
        if level == self.level:
            return tally(address_of(squares), self.root, level)
        branches, rows = self._descend(level)
        return _total(branches, np.array([tally(address_of(squares), row, level) for row in rows.tolist()]))

    def count_squares(self, level: int) -> tuple[int, int]:
        """Returns how many squares of this level are occupied, and how many of those are distinct."""
        branches, rows = self._descend(level)
        return _total(branches, (rows != 0).astype(np.int64)), int(np.count_nonzero(rows))

    def bounds(self) -> Rect | None:
        if not self.root:
            return None
        left, right, top, bottom = (self._extreme(axis, is_far) for axis in (0, 1) for is_far in (False, True))
        return Rect.between(self.x + left, self.y + top, self.x + right + 1, self.y + bottom + 1)

    def _extreme(self, axis: int, is_far: bool) -> int:
        """Returns the least, or if `is_far` the greatest, live x (axis 0) or y (axis 1) from the root's corner."""
        halves = ((0, 2), (1, 3)) if axis == 0 else ((0, 1), (2, 3))
        edge, offset = {self.root}, 0
        for _ in range(self.level - LEAF_LEVEL):
            children = self.nodes[list(edge), :4].tolist()
            for half in (is_far, not is_far):
                if edge := {four[quadrant] for four in children for quadrant in halves[half]} - {0}:
                    offset = 2 * offset + half
                    break
        rows = np.bitwise_or.reduce(self.bitmaps[[leaf - LEAF_BIT for leaf in edge]], axis=(0, 1))
        used = np.flatnonzero(rows if axis else (np.bitwise_or.reduce(rows) >> np.arange(LEAF_SIDE)) & 1)
        return offset * LEAF_SIDE + int(used[-1 if is_far else 0])

    def leaves(self) -> Leaves:
        if self.level > MACHINE_LEVEL + LEAF_LEVEL:
            raise OverflowError("the pattern is too wide to be listed leaf by leaf")
        ids = np.array([self.root] if self.root else [], np.uint32)
        columns = rows = np.zeros(len(ids), np.int64)
        for _ in range(self.level - LEAF_LEVEL):
            children = self.nodes.take(ids, axis=0)[:, :4].ravel()
            kept = np.flatnonzero(children != 0)
            ids, parents = children[kept], kept >> 2
            columns, rows = 2 * columns[parents] + (kept & 1), 2 * rows[parents] + ((kept >> 1) & 1)
        return Leaves(columns, rows, self.bitmaps.take(ids & ROW_BITS, axis=0), self.x, self.y)

    def cells(self) -> Iterator[tuple[int, int, int]]:
        pending = [self] if self.root else []
        while pending:
            tree = pending.pop()
            if tree.level > TALLY_LEVEL or tree.population() > CELLS_AT_ONCE:
                pending.extend(reversed(list(tree.quadrants())))
                continue
            xs, ys, states = tree.leaves().cells()
            order = np.lexsort((xs, ys))
            for x, y, state in np.stack([xs, ys, states], axis=1)[order].tolist():
                yield tree.x + x, tree.y + y, state

    def state_at(self, x: int, y: int) -> int:
        if not self.square.contains(x, y):
            return 0
        x, y = x - self.x, y - self.y
        rows = self.bitmaps[self._square_at(x, y, LEAF_LEVEL) & ROW_BITS, :, y % LEAF_SIDE].tolist()
        return sum(((row >> (x % LEAF_SIDE)) & 1) << plane for plane, row in enumerate(rows))

    def rasterise(self, viewport: Viewport) -> Raster:
        viewport = viewport.aligned_to(self.x, self.y)
        picture, scratch, area = SurfaceMemory(viewport), np.empty(self.bitmaps[0].size, np.int64), viewport.area
        squares, pending = self._squares(scratch), [self] if self.root else []
        if viewport.is_ranked and viewport.shrink >= LEAF_LEVEL:
            shown = self.shown.array_for(viewport.prominence, max(len(self.nodes), len(self.bitmaps)))
            squares.shown = address_of(shown)
        while pending:  # descend in Python until a square's pixel coordinates fit in a machine word
            tree = pending.pop()
            if (seen := tree.square.intersection(area)) is None:
                continue
            if tree.level - viewport.shrink >= MACHINE_LEVEL:
                pending.extend(tree._around(seen, viewport.shrink + MACHINE_LEVEL).quadrants())
            else:
                x, y = (tree.x - viewport.x) >> viewport.shrink, (tree.y - viewport.y) >> viewport.shrink
                paint(address_of(squares), picture.address, tree.root, tree.level, x, y)
        return picture.finish()


def _total(branches: list[Children], counts: NDArray[np.int64]) -> int:
    """Returns the sum over the whole tree of a count that is given for each of its lowest squares."""
    for children in branches:
        if counts.dtype != object and counts.max() >= 1 << 60:
            counts = counts.astype(object)
        counts = counts[children].sum(axis=1)
    return int(counts[-1])
