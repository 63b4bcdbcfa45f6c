"""Holds Arena, the append-only store that a pattern shares with those that were edited from it."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native.rowset import RowSet
from engine.pattern.levels import Bitmaps, Children, Levels, with_planes
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS
from engine.pattern.tree import ShownStates, Tree
from engine.system.forking import fork_safe_lock

SquareIds = NDArray[np.uint32]


class Rows(Protocol):
    """Describes a hash-consing table, which is either a RowSet or one of HashLife's RowPools."""

    @property
    def rows(self) -> NDArray[np.int64]: ...
    @property
    def nbytes(self) -> int: ...
    def __len__(self) -> int: ...
    def intern(self, keys: NDArray[Any]) -> SquareIds: ...


class Arena:
    """Stores nodes and leaves. Ids are never reused or collected, and growth copies, so readers need no lock."""

    def __init__(self, planes: int, nodes: Rows, leaves: Rows, shown: ShownStates) -> None:
        self.planes, self._nodes, self._leaves, self._shown = planes, nodes, leaves, shown
        self.lock = fork_safe_lock()
        self._solids: list[int] = []

    @classmethod
    def with_room(cls, planes: int, nodes: int = 0, leaves: int = 0) -> "Arena":
        words = planes * PLANE_WORDS
        tables = RowSet(NODE_KEY_WORDS, NODE_WORDS, nodes + 64), RowSet(words, words, leaves + 16)
        return cls(planes, *tables, ShownStates())

    def __len__(self) -> int:
        return len(self._nodes) + len(self._leaves)

    @property
    def nbytes(self) -> int:
        return self._nodes.nbytes + self._leaves.nbytes

    @property
    def nodes(self) -> NDArray[np.uint32]:
        return self._nodes.rows.view(np.uint32)

    @property
    def bitmaps(self) -> Bitmaps:
        return self._leaves.rows.view(np.uint16).reshape(-1, self.planes, LEAF_SIDE)

    def tree(self, root: int, level: int, x: int, y: int) -> Tree:
        return Tree(self.nodes, self.bitmaps, root, level, x, y, self._shown)

    def tables_with_room(self, rows: int) -> tuple[int, int]:
        """Returns the addresses of the nodes' and the leaves' OrderedTables, with room for more rows. Hold the lock."""
        assert isinstance(self._nodes, RowSet) and isinstance(self._leaves, RowSet)
        return self._nodes.with_room(rows), self._leaves.with_room(rows)

    def add_leaves(self, bitmaps: Bitmaps) -> SquareIds:
        with self.lock:
            rows = self._leaves.intern(with_planes(bitmaps, self.planes))
        return np.where(rows, rows | np.uint32(LEAF_BIT), rows)

    def add_nodes(self, children: Children) -> SquareIds:
        with self.lock:
            return self._nodes.intern(children)

    def add_node(self, children: list[int]) -> int:
        return int(self.add_nodes(np.array([children], np.uint32))[0])

    def add_levels(self, tree: Levels) -> Tree:
        ids = self.add_leaves(tree.bitmaps)
        for children in tree.branches:
            ids = self.add_nodes(ids.take(children))
        return self.tree(int(ids[-1]), tree.level, tree.x, tree.y)

    def solid(self, level: int) -> int:
        """Returns the id of the square of this level whose cells are all in state 1."""
        with self.lock:
            if not self._solids:
                leaf = np.full((1, 1, LEAF_SIDE), 0xFFFF, np.uint16)
                self._solids.append(int(self.add_leaves(leaf)[0]))
            while len(self._solids) <= level - LEAF_LEVEL:
                self._solids.append(self.add_node([self._solids[-1]] * 4))
            return self._solids[level - LEAF_LEVEL]

    def grown_over(self, tree: Tree, area: Rect) -> Tree:
        """Returns the same cells under a root that covers `area` too."""
        root, level, x, y = tree.root, tree.level, tree.x, tree.y
        while not (x <= area.x and y <= area.y and max(area.right - x, area.bottom - y) <= 1 << level):
            east, south = area.x < x, area.y < y
            root = self.add_node([root if quadrant == 2 * south + east else 0 for quadrant in range(4)])
            level, x, y = level + 1, x - (east << level), y - (south << level)
        return self.tree(root, level, x, y)

    def trimmed(self, tree: Tree) -> Tree:
        """Returns the same cells under a root that is at most about four times their width."""
        root, level, x, y = tree.root, tree.level, tree.x, tree.y
        if not root:
            return self.tree(0, LEAF_LEVEL, 0, 0)
        while level > LEAF_LEVEL + 1:
            grid = self.nodes[self.nodes[root, :4], :4].reshape(2, 2, 2, 2).swapaxes(1, 2).reshape(4, 4)
            rows, columns = (used.tolist() for used in np.nonzero(grid))
            row, column = min(*rows, 2), min(*columns, 2)
            if max(rows) > row + 1 or max(columns) > column + 1:
                break
            root = self.add_node(grid[row : row + 2, column : column + 2].ravel().tolist())
            level, x, y = level - 1, x + (column << (level - 2)), y + (row << (level - 2))
        return self.tree(root, level, x, y)
