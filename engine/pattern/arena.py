"""The append-only store that holds a family of patterns."""

import threading
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect
from engine.native.rowset import RowSet
from engine.pattern.layers import Bitmaps, Children, Layers, with_planes
from engine.pattern.nodes import LEAF_BIT, LEAF_LEVEL, LEAF_SIDE, NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS
from engine.pattern.tree import Tree

SquareIds = NDArray[np.uint32]


def intern_layers(
    tree: Layers, planes: int, leaf_rows: Callable[[Bitmaps], SquareIds], node_rows: Callable[[Children], SquareIds]
) -> int:
    """Puts a tree into hash-consing tables, from its leaves up, and returns the root's id."""
    ids = leaf_ids(leaf_rows(with_planes(tree.bitmaps, planes)))
    for layer in tree.layers:
        ids = node_rows(ids.take(layer))
    return int(ids[-1])


def leaf_ids(rows: SquareIds) -> SquareIds:
    return np.where(rows, rows | np.uint32(LEAF_BIT), rows)


class Arena:
    """Ids are never reused, and growth copies to new arrays. So readers need no lock, and there is no collector."""

    def __init__(self, planes: int, nodes: int = 0, leaves: int = 0) -> None:
        self.planes = planes
        self._lock = threading.RLock()
        self._nodes = RowSet(NODE_KEY_WORDS, NODE_WORDS, nodes + 64)
        self._leaves = RowSet(planes * PLANE_WORDS, planes * PLANE_WORDS, leaves + 16)
        self._solids: list[int] = []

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
        return Tree(self.nodes, self.bitmaps, root, level, x, y)

    def add_leaves(self, bitmaps: Bitmaps) -> SquareIds:
        with self._lock:
            return leaf_ids(self._leaves.intern(bitmaps))

    def add_nodes(self, children: Children) -> SquareIds:
        with self._lock:
            return self._nodes.intern(children)

    def add_node(self, children: list[int]) -> int:
        return int(self.add_nodes(np.array([children], np.uint32))[0])

    def add_layers(self, tree: Layers) -> Tree:
        with self._lock:
            root = intern_layers(tree, self.planes, self._leaves.intern, self._nodes.intern)
        return self.tree(root, tree.level, tree.x, tree.y)

    def solid(self, level: int) -> int:
        """The square whose cells are all in state 1."""
        with self._lock:
            if not self._solids:
                leaf = with_planes(np.full((1, 1, LEAF_SIDE), 0xFFFF, np.uint16), self.planes)
                self._solids.append(int(self.add_leaves(leaf)[0]))
            while len(self._solids) <= level - LEAF_LEVEL:
                self._solids.append(self.add_node([self._solids[-1]] * 4))
            return self._solids[level - LEAF_LEVEL]

    def grown_over(self, tree: Tree, area: Rect) -> Tree:
        """The same cells under a root that covers `area` too."""
        root, level, x, y = tree.root, tree.level, tree.x, tree.y
        while not (x <= area.x and y <= area.y and max(area.right - x, area.bottom - y) <= 1 << level):
            east, south = area.x < x, area.y < y
            root = self.add_node([root if quadrant == 2 * south + east else 0 for quadrant in range(4)])
            level, x, y = level + 1, x - (east << level), y - (south << level)
        return self.tree(root, level, x, y)

    def trimmed(self, tree: Tree) -> Tree:
        """The same cells under a root no more than about four times their width."""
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
            level, x, y = level - 1, x + (column << level - 2), y + (row << level - 2)
        return self.tree(root, level, x, y)
