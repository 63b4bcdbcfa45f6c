"""Lists of cells. Patterns are too slow to make by the thousand, so the core takes scenes apart as these."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.errors import MemoryLimitError, Message
from engine.geometry import Rect
from engine.objects import kernels
from engine.objects.kernels import ROW, Integers, States
from engine.pattern import Pattern
from engine.rules import Rule
from engine.symmetry import Symmetry
from engine.system.work import Work

MAX_CELLS = 4_000_000
MAX_SPAN = 1 << 29  # keys hold 32 bits of x, and a clump must have room to grow
REGION_SIDE = 1 << 17  # clumps within a square of this side become a Pattern together
CELL_BYTES, PIECE_BYTES = 150, 500  # at the peak of a split
SPOTS_A_UNIT = 24  # of a neighbourhood, which together cost as much as a whole cell does at a range of 1
LEAVES_AT_ONCE = 1024  # unpacked, a leaf takes far more than its few cells do
CLUMP_GAP = 1 << 15  # farther than two clumps can reach towards each other in any one look


def key_of(x: int, y: int) -> int:
    return y * ROW + x


def place_of(key: int) -> tuple[int, int]:
    y = (key + ROW // 2) >> 32
    return key - y * ROW, y


class Cells:
    """Cells near the origin, as the sorted keys and the states that `kernels` describes. They never change."""

    __slots__ = ("keys", "states")

    def __init__(self, keys: Integers, states: States) -> None:
        self.keys, self.states = keys, states

    @classmethod
    def from_keys(cls, keys: Integers, states: States) -> Cells:
        keys, order = np.unique(keys, return_index=True)
        return cls(keys, states[order])

    @classmethod
    def from_pattern(cls, pattern: Pattern) -> Cells:
        leaves, keys, states = pattern.leaves(), [NO_CELLS.keys], [NO_CELLS.states]
        for first in range(0, len(leaves.columns), LEAVES_AT_ONCE):
            xs, ys, their_states = leaves.cells(slice(first, first + LEAVES_AT_ONCE))
            keys.append((ys + leaves.y) * ROW + xs + leaves.x)
            states.append(their_states)
        return cls.from_keys(np.concatenate(keys), np.concatenate(states))

    @classmethod
    def union(cls, parts: Iterable[Cells]) -> Cells:
        parts = [NO_CELLS, *parts]
        return cls.from_keys(np.concatenate([p.keys for p in parts]), np.concatenate([p.states for p in parts]))

    @classmethod
    def filling(cls, keys: Integers) -> Cells:
        """Returns a live cell on each of some sorted keys."""
        return cls(keys, np.ones(len(keys), np.uint8))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells) and self.as_bytes() == other.as_bytes()

    def __hash__(self) -> int:
        return hash(self.as_bytes())

    def as_bytes(self) -> bytes:
        return self.keys.tobytes() + self.states.tobytes()

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, chosen: NDArray[Any]) -> Cells:
        """Returns the cells that a mask, or some ascending indices, choose."""
        return Cells(self.keys[chosen], self.states[chosen])

    def __iter__(self) -> Iterator[tuple[int, int, int]]:
        return zip(self.xs.tolist(), self.ys.tolist(), self.states.tolist(), strict=True)

    def __or__(self, other: Cells) -> Cells:
        return Cells(*kernels.merge(self.keys, self.states, other.keys, other.states))

    def __and__(self, other: Cells) -> Cells:
        return self[other.holds_each(self)]

    def __sub__(self, other: Cells) -> Cells:
        return self[~other.holds_each(self)]

    @property
    def ys(self) -> Integers:
        return (self.keys + ROW // 2) >> 32

    @property
    def xs(self) -> Integers:
        return self.keys - self.ys * ROW

    @property
    def first(self) -> int:
        """Gives the key of the leftmost cell of the top row."""
        return int(self.keys[0])

    @property
    def bounds(self) -> Rect:
        xs, ys = self.xs, self.ys
        return Rect.between(int(xs.min()), int(ys[0]), int(xs.max()) + 1, int(ys[-1]) + 1)

    @property
    def shape(self) -> bytes:
        """Gives bytes that are equal for cells that differ only in where they are."""
        return (self.keys - self.keys[:1]).tobytes() + self.states.tobytes()

    def moved(self, offset: int) -> Cells:
        return Cells(self.keys + offset, self.states)

    def transformed(self, symmetry: Symmetry) -> Cells:
        xx, xy, yx, yy = symmetry
        xs, ys = self.xs, self.ys
        keys = xs * key_of(xx, yx) + ys * key_of(xy, yy)
        order = keys.argsort()
        return Cells(keys[order], self.states[order])

    def holds_each(self, other: Cells) -> NDArray[np.bool_]:
        """Returns, for each of the other's cells, whether it is here too in the same state."""
        if not self:
            return np.zeros(len(other), np.bool_)
        at = np.minimum(np.searchsorted(self.keys, other.keys), len(self) - 1)
        return np.asarray((self.keys[at] == other.keys) & (self.states[at] == other.states))

    def holds(self, other: Cells) -> bool:
        return bool(self.holds_each(other).all())

    def offsets_of(self, wanted: Cells) -> Iterator[int]:
        """Yields each offset that moves all the wanted cells onto cells of this list."""
        at = -1
        while (at := kernels.find(wanted.keys, wanted.states, self.keys, self.states, at + 1)) >= 0:
            yield int(self.keys[at]) - wanted.first

    def on(self, places: Integers) -> Cells:
        """Returns the cells that lie on some sorted keys."""
        return self[Cells.filling(places).holds_each(Cells.filling(self.keys))]

    def within(self, box: Rect) -> Cells:
        xs, ys = self.xs, self.ys
        return self[(xs >= box.x) & (xs < box.right) & (ys >= box.y) & (ys < box.bottom)]

    def around(self, distance: int) -> Integers:
        """Returns the sorted keys of all the places within a distance of a cell."""
        steps = np.arange(-distance, distance + 1)
        across = np.unique(self.keys[:, None] + steps)
        return np.unique(across[:, None] + steps * ROW)

    def groups(self, distance: int = 1) -> Integers:
        """Returns a number from 0 up for each cell, shared by the cells that hops of up to this distance join."""
        return kernels.link(self.keys, np.ones((2 * distance + 1,) * 2, np.bool_))

    def clusters(self, distance: int) -> list[Cells]:
        return [self[members] for members in partition(self.groups(distance))]


NO_CELLS = Cells(np.zeros(0, np.int64), np.zeros(0, np.uint8))


class Clump(NamedTuple):
    """A list of cells whose origin is at (x, y), which may be any distance away."""

    cells: Cells
    x: int = 0
    y: int = 0

    @property
    def bounds(self) -> Rect:
        return self.cells.bounds.translated(self.x, self.y)

    def cells_from(self, x: int, y: int) -> Cells:
        """Returns the same cells, counted from another origin nearby."""
        return self.cells.moved(key_of(self.x - x, self.y - y))

    def to_pattern(self) -> Pattern:
        return Pattern.from_coordinates(self.cells.xs, self.cells.ys, self.cells.states).translated(self.x, self.y)


def partition(labels: Integers) -> list[Integers]:
    """Returns the ascending indices of each label, lowest label first."""
    order = np.argsort(labels, kind="stable")
    ordered = labels[order]
    starts = np.flatnonzero(ordered[1:] != ordered[:-1]) + 1
    return [order[start:end] for start, end in pairwise([0, *starts.tolist(), len(order)]) if end]


def pattern_of(clumps: Iterable[Clump]) -> Pattern:
    """Returns the cells of clumps that may be at any distance from each other."""
    regions: defaultdict[tuple[int, int], list[Cells]] = defaultdict(list)
    for clump in clumps:
        corner = clump.x - clump.x % REGION_SIDE, clump.y - clump.y % REGION_SIDE
        regions[corner].append(clump.cells_from(*corner))
    return Pattern.union([Clump(Cells.union(cells), *corner).to_pattern() for corner, cells in regions.items()])


def cost_of_a_cell(rule: Rule) -> int:
    """Returns the units of effort that a cell's step takes. It is 1 in rules of a short range."""
    return max(1, (2 * rule.transition.reach + 1) ** 2 // SPOTS_A_UNIT)


def require_room(cells: int, pieces: int, work: Work) -> None:
    """Refuses to take so many cells apart into so many objects or busy areas, unless the work's memory allows it."""
    work.require(cells * CELL_BYTES + pieces * PIECE_BYTES, Message("the list of the pattern's objects"))


def clumps_of(pattern: Pattern, rule: Rule, work: Work) -> list[Clump]:
    """Returns the pattern as one clump, or several with wide gaps between. Along a bounded axis the origin is 0."""
    if pattern.population > (most := MAX_CELLS // cost_of_a_cell(rule)):
        raise MemoryLimitError(
            Message("Objects can be told apart among up to {count} cells. Select a smaller part.", count=f"{most:,}")
        )
    require_room(pattern.population, 0, work)
    clumps, pending, topology = [], [pattern], rule.topology
    while pending:
        work.check()
        part = pending.pop()
        if (box := part.bounds) is None:
            continue
        width, height = 0 if topology.width else box.width, 0 if topology.height else box.height
        if max(width, height) > MAX_SPAN:
            pending.extend(_split_at_gap(part, box, across=width > height))
        else:
            x, y = rule.transition.lattice.shift_near(box.x if width else 0, box.y if height else 0)
            clumps.append(Clump(Cells.from_pattern(part.translated(-x, -y)), x, y))
    return clumps


def _split_at_gap(pattern: Pattern, box: Rect, across: bool) -> tuple[Pattern, Pattern]:
    def band(start: int, length: int) -> Rect:
        return (
            Rect(box.x + start, box.y, length, box.height) if across else Rect(box.x, box.y + start, box.width, length)
        )

    for percent in sorted(range(10, 90), key=lambda percent: abs(percent - 50)):
        cut = (box.width if across else box.height) * percent // 100
        if not pattern.cropped(band(cut, CLUMP_GAP)):
            return pattern.cropped(band(0, cut)), pattern.cleared(band(0, cut))
    raise MemoryLimitError(
        Message("The pattern is spread too widely to tell its objects apart. Select a smaller part.")
    )
