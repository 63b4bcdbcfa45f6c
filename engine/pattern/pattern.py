"""Holds the immutable Pattern, in which files, edits, undo and steppers all exchange cells."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from engine.geometry import Raster, Rect, Viewport
from engine.pattern import arena, combining, levels
from engine.pattern.sizes import LEAF_LEVEL, MACHINE_LEVEL
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.lazy import lazy_property

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.pattern.arena import Arena
    from engine.pattern.combining import Operation
    from engine.pattern.levels import Bitmaps, Leaves, Levels
    from engine.pattern.tree import Tree


class Pattern:
    """A Pattern is a set of cells in states 1 to 255, at coordinates of any size. Any thread may read one."""

    def __init__(self, store: Arena, tree: Tree) -> None:
        self.storage = store  # patterns that share it count its `nbytes` once
        self.tree = tree  # for code that reads the nodes without copying them

    # ---- Making

    @classmethod
    def empty(cls) -> Pattern:
        store = arena.Arena.with_room(1)
        return cls(store, store.tree(0, LEAF_LEVEL, 0, 0))

    @classmethod
    def from_levels(cls, bitmaps: Bitmaps, branches: Sequence[NDArray[Any]], x: int = 0, y: int = 0) -> Pattern:
        """Returns the pattern of a tree that is given level by level. The arguments are the fields of Levels."""
        store = arena.Arena.with_room(bitmaps.shape[1], sum(map(len, branches)), len(bitmaps))
        return cls(store, store.trimmed(store.add_levels(levels.Levels(bitmaps, branches, x, y))))

    @classmethod
    def from_leaves(cls, columns: NDArray[np.int64], rows: NDArray[np.int64], bitmaps: Bitmaps) -> Pattern:
        """Returns the pattern of leaves that are laid out as in Leaves. Those at the same place are ORed."""
        return cls.from_levels(*levels.from_leaves(columns, rows, bitmaps)) if len(columns) else cls.empty()

    @classmethod
    def from_coordinates(
        cls, xs: NDArray[np.int64], ys: NDArray[np.int64], states: NDArray[Any] | None = None
    ) -> Pattern:
        """Returns the pattern of the cells at these coordinates. They are in state 1, unless `states` are given."""
        return cls.from_levels(*levels.from_coordinates(xs, ys, states)) if len(xs) else cls.empty()

    @classmethod
    def from_cells(cls, cells: Iterable[Sequence[int]]) -> Pattern:
        """Returns the pattern of these cells, each of which is (x, y) or (x, y, state)."""
        half = 1 << (MACHINE_LEVEL - 1)
        regions: defaultdict[tuple[int, int], list[tuple[int, int, int]]] = defaultdict(list)
        for cell in cells:
            x, y = int(cell[0]), int(cell[1])
            left, top = (((place + half) >> MACHINE_LEVEL) << MACHINE_LEVEL for place in (x, y))
            regions[left, top].append((x - left, y - top, cell[2] if len(cell) > 2 else 1))
        parts = [cls.from_levels(*levels.from_cells(near)).translated(*corner) for corner, near in regions.items()]
        return cls.union(parts)

    @classmethod
    def union(cls, parts: Sequence[Pattern]) -> Pattern:
        """Returns the cells of all the parts, with later ones on top. It joins them by halves, to copy less."""
        if len(parts) < 2:
            return parts[0] if parts else cls.empty()
        return cls.union(parts[: len(parts) // 2]) | cls.union(parts[len(parts) // 2 :])

    @classmethod
    def from_array(cls, cells: NDArray[Any], x: int = 0, y: int = 0) -> Pattern:
        """Returns the pattern of an array of states, indexed [row, column], whose first cell is at (x, y)."""
        if not cells.size:
            return cls.empty()
        return cls.from_levels(*levels.from_array(cells)).translated(x, y)

    @classmethod
    def rectangle(cls, rect: Rect, state: int = 1) -> Pattern:
        if min(rect.width, rect.height, state) <= 0:
            return cls.empty()
        return cls.from_levels(*levels.rectangle(rect, state))

    # ---- Reading

    @lazy_property
    def population(self) -> int:
        return self.tree.population()

    @lazy_property
    def bounds(self) -> Rect | None:
        return self.tree.bounds()

    @lazy_property
    def leaf_count(self) -> int:
        """Returns the number of occupied 16x16 squares, with repeats. That is the cost of `leaves` and `cells`."""
        return self.count_squares(LEAF_LEVEL)[0]

    def count_squares(self, level: int) -> tuple[int, int]:
        """Returns how many squares of side 2**level are occupied, and how many of those are distinct."""
        return self.tree.count_squares(level)

    @lazy_property
    def max_state(self) -> int:
        if self.planes == 1:
            return int(bool(self))
        return levels.max_state(self.to_levels().bitmaps)

    @property
    def planes(self) -> int:
        return self.storage.planes

    @property
    def nbytes(self) -> int:
        """Returns the size of its arena, which it shares with the patterns that were edited from it."""
        return self.storage.nbytes

    @property
    def extent(self) -> Rect:
        """Returns a square that holds every cell. It costs nothing, whereas `bounds` has to walk the tree."""
        return self.tree.square

    def __bool__(self) -> bool:
        return self.tree.root != 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        if self is other or not self or not other:
            return bool(self) == bool(other)
        if (self.population, self.bounds) != (other.population, other.bounds):
            return False
        _, first, second = self._on_one_grid(other)
        return first.root == second.root

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))

    def __repr__(self) -> str:
        return f"<Pattern of {self.population} cells in {self.bounds}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Pattern.from_levels, tuple(self.to_levels())

    def to_levels(self) -> Levels:
        return self.tree.to_levels()

    def leaves(self) -> Leaves:
        return self.tree.leaves()

    def pieces(self, level: int) -> Iterator[Pattern]:
        """Yields the occupied squares of side 2**level, or the whole pattern if it is smaller than that."""
        pending = [self.tree] if self else []
        while pending:
            tree = pending.pop()
            if tree.level > level:
                pending.extend(tree.quadrants())
            else:
                yield Pattern(self.storage, tree)

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """Yields each cell as (x, y, state), a region at a time, so that a huge pattern's first cells come at once."""
        return self.tree.cells()

    def state_at(self, x: int, y: int) -> int:
        return self.tree.state_at(x, y)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self.tree.rasterise(viewport)

    def to_array(self, rect: Rect) -> NDArray[np.uint8]:
        return self.rasterise(Viewport(*rect)).pixels

    # ---- Changing

    def translated(self, dx: int, dy: int) -> Pattern:
        return Pattern(self.storage, self.tree._replace(x=self.tree.x + int(dx), y=self.tree.y + int(dy)))

    def transformed(self, xx: int, xy: int, yx: int, yy: int) -> Pattern:
        """Returns it with each (x, y) moved to (xx * x + xy * y, yx * x + yy * y), a rotation or a reflection."""
        if (xx, xy, yx, yy) not in SQUARE_SYMMETRIES:
            raise ValueError("not a rotation or a reflection of the grid")
        return Pattern.from_levels(*levels.transformed(self.to_levels(), xx, xy, yx, yy))

    def with_states(self, mapping: Sequence[int]) -> Pattern:
        """Returns it with each state s changed to mapping[s]. State 0 stays, and those past the mapping become 0."""
        return Pattern.from_levels(*levels.with_states(self.to_levels(), mapping))

    def occupied(self) -> Pattern:
        """Returns the same cells, all in state 1."""
        return self if self.planes == 1 else self.with_states([0] + [1] * 255)

    def aligned(self, x: int, y: int) -> Pattern:
        """Returns the same cells in a tree of level 5 or more whose root's south-east quarter starts at (x, y)."""
        box = self.bounds or Rect(x, y, 1, 1)
        reach = max(x - box.x, y - box.y, box.right - x, box.bottom - y, 1 << LEAF_LEVEL)
        half_level = (reach - 1).bit_length()
        tree = levels.window(self.to_levels(), x - (1 << half_level), y - (1 << half_level), half_level + 1)
        store = arena.Arena.with_room(self.planes)
        return Pattern(store, store.add_levels(tree))

    def cropped(self, rect: Rect) -> Pattern:
        return self & self._mask(rect)

    def cleared(self, rect: Rect) -> Pattern:
        return self - self._mask(rect)

    def __or__(self, other: Pattern) -> Pattern:
        """Returns the cells of both patterns. Where both have a cell, it takes its state from `other`."""
        return self._combined(other, combining.OVERLAY)

    def __and__(self, other: Pattern) -> Pattern:
        """Returns this pattern's cells at the places where `other` has one too."""
        return self._combined(other, combining.INTERSECT)

    def __sub__(self, other: Pattern) -> Pattern:
        return self._combined(other, combining.SUBTRACT)

    def __xor__(self, other: Pattern) -> Pattern:
        """Returns the cells that only one of the two patterns has."""
        return self._combined(other, combining.TOGGLE)

    def _mask(self, rect: Rect) -> Pattern:
        common = Rect(*rect).intersection(self.extent)
        return Pattern.rectangle(common) if common else Pattern.empty()

    def _combined(self, other: Pattern, operation: Operation) -> Pattern:
        if not other:
            return self if operation.first_alone else other
        if not self:
            return other if operation.second_alone else self
        store, first, second = self._on_one_grid(other)
        root = combining.combine(store, operation, first.root, second.root, first.level)
        return Pattern(store, store.trimmed(store.tree(root, first.level, first.x, first.y)))

    def _on_one_grid(self, other: Pattern) -> tuple[Arena, Tree, Tree]:
        """Returns an arena, and both as trees over one square. It rebuilds only the smaller, so edits are cheap."""
        is_host = (len(self.storage), self.tree.level) >= (len(other.storage), other.tree.level)
        host, guest = (self, other) if is_host else (other, self)
        store, hosted = host.storage, host.tree
        if guest.planes > host.planes:
            store = arena.Arena.with_room(guest.planes)
            hosted = store.add_levels(host.to_levels())
        hosted = store.grown_over(hosted, guest.extent)
        visiting = store.add_levels(levels.window(guest.to_levels(), hosted.x, hosted.y, hosted.level))
        return (store, hosted, visiting) if is_host else (store, visiting, hosted)
