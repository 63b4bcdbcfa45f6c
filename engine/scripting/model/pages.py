"""Holds squares of a grid as plain bytes, so that a script reads or writes one cell without leaving Python."""

from collections.abc import Callable

import numpy as np

from engine.geometry import Rect
from engine.rules import Topology
from engine.steppers.cell_tables import STATE, Cells, X, Y

PAGE_BITS = 6
PAGE_SIDE = 1 << PAGE_BITS
WITHIN_PAGE = PAGE_SIDE - 1
MOST_PAGES = 4096

Page = list[bytearray]  # [y & WITHIN_PAGE][x & WITHIN_PAGE]
PageKey = tuple[int, int]  # (x >> PAGE_BITS, y >> PAGE_BITS)
PageIndex = dict[int, dict[int, Page]]  # [y >> PAGE_BITS][x >> PAGE_BITS], which is quicker than by a pair


class Pages:
    """Holds the pages. Anyone may read one in `readable`, or write to one in `writable`, without checking the place."""

    def __init__(self, read: Callable[[Rect], Cells]) -> None:
        self.readable: PageIndex = {}
        self.writable: PageIndex = {}
        self.loaded: dict[PageKey, Page] = {}  # with those that reach over the edge of a bounded grid
        self.originals: dict[PageKey, bytes] = {}  # of the pages that may have been written to
        self._read = read

    def row_of(self, x: int, y: int, topology: Topology, *, to_write: bool) -> bytearray:
        key = column, row = x >> PAGE_BITS, y >> PAGE_BITS
        area = Rect(column << PAGE_BITS, row << PAGE_BITS, PAGE_SIDE, PAGE_SIDE)
        page = self.loaded.get(key) or self._load(key, area)
        if to_write and key not in self.originals:
            self.originals[key] = b"".join(page)
        if not topology.bounded or topology.clip(area) == area:
            self.readable.setdefault(row, {})[column] = page
            if to_write:
                self.writable.setdefault(row, {})[column] = page
        return page[y & WITHIN_PAGE]

    def take_changes(self) -> Cells:
        """Returns the cells that have been changed since the last call."""
        before = np.frombuffer(b"".join(self.originals.values()), np.uint8)
        after = np.frombuffer(b"".join([b"".join(self.loaded[key]) for key in self.originals]), np.uint8)
        changed = np.flatnonzero(before != after)
        corners = np.array(list(self.originals), np.int64)[changed >> (2 * PAGE_BITS)] << PAGE_BITS
        self.originals.clear()
        self.writable.clear()
        xs, ys = corners[:, X] + (changed & WITHIN_PAGE), corners[:, Y] + ((changed >> PAGE_BITS) & WITHIN_PAGE)
        return np.column_stack((xs, ys, after[changed]))

    def clear(self) -> None:
        if self.loaded:
            self.readable, self.writable, self.loaded, self.originals = {}, {}, {}, {}

    def _load(self, key: PageKey, area: Rect) -> Page:
        states, cells = bytearray(PAGE_SIDE * PAGE_SIDE), self._read(area)
        if len(cells):
            square = np.frombuffer(states, np.uint8).reshape(PAGE_SIDE, PAGE_SIDE)
            square[cells[:, Y] - area.y, cells[:, X] - area.x] = cells[:, STATE]
        self.loaded[key] = [states[at : at + PAGE_SIDE] for at in range(0, len(states), PAGE_SIDE)]
        return self.loaded[key]
