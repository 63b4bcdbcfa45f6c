"""Makes, links and frees tiles. Their places are Python integers, so they may lie any distance apart."""

import math
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from engine.errors import MemoryLimitError
from engine.native.pointers import address_of
from engine.rules import Grid, Rule
from engine.steppers.larger.layout import MISSING, MOST_SPANS, WORD_CELLS, Board, LargeTile

Place = tuple[int, int]  # a tile's column and row. Tile (0, 0) starts at the grid's corner, or at the origin.

FIRST_CAPACITY = 4
PYTHON_BYTES = 250  # for each tile, in the dictionary and the lists


class Part(NamedTuple):
    """A Part is a Span, with the number along the axis of the tile that it belongs to."""

    tile: int
    start: int
    length: int
    place: int


class Axis(NamedTuple):
    size: int  # 0 if it is infinite
    wraps: bool
    side: int
    reach: int

    def length_of(self, tile: int) -> int:
        return min(self.side, self.size - tile * self.side) if self.size else self.side

    def parts_round(self, tile: int) -> list[Part]:
        """Returns the parts of a tile's window. There is none for what lies beyond the edge of a plane."""
        window = tile * self.side - self.reach
        position, end = window, window + self.length_of(tile) + 2 * self.reach
        if self.size and not self.wraps:
            position, end = max(position, 0), min(end, self.size)
        parts = []
        while position < end:
            source, start = divmod(position % self.size if self.size else position, self.side)
            length = min(end - position, self.length_of(source) - start)
            parts.append(Part(source, start, length, position - window))
            position += length
        return parts


class BoardStorage:
    """Owns a Board and its arrays, which move when they grow."""

    def __init__(self, rule: Rule, side: int, memory: int) -> None:
        grid, reach = rule.topology, rule.transition.reach
        self._across, self._down = (Axis(n, grid.kind is Grid.TORUS, side, reach) for n in (grid.width, grid.height))
        self.board = Board.new(side=side, planes=rule.planes, reach=reach)
        self.address, self.side, self._memory = address_of(self.board), side, memory
        self.slots: dict[Place, int] = {}
        self._places: dict[int, Place] = {}
        self._free: list[int] = []
        self.tiles: Any = np.zeros(0, np.dtype(LargeTile.LAYOUT))
        self.cells = np.zeros((0, rule.planes, side // WORD_CELLS, side), np.uint64)
        self.upcoming, self.changed, self.awake = self.cells.copy(), np.zeros(0, np.int64), np.zeros(0, np.int64)

    @property
    def most_tiles(self) -> int:
        """Returns how many tiles fit in the memory. Growing copies the arrays, so they must fit twice."""
        cell_bytes = self.cells.itemsize * math.prod(self.cells.shape[1:])
        return self._memory // (2 * (2 * cell_bytes + LargeTile.SIZE) + PYTHON_BYTES)

    def add(self, places: Iterable[Place]) -> None:
        """Makes the tiles that are missing, empty and asleep. If they do not all fit, it makes none."""
        new = set(places) - self.slots.keys()
        if len(new) > len(self._free):
            self._grow(len(self.slots) + len(new))
        for place in new:
            slot = self.slots[place] = self._free.pop()
            self._places[slot] = place
            self._describe(slot)
        self._link_around(new)

    def add_wanted(self) -> None:
        """Makes the neighbours that `wake_neighbours` has asked for, in the room of idle tiles if it can."""
        wanted: set[Place] = set()
        for slot in self.changed[: self.board.changed_count].tolist():
            bits = int(self.tiles["wanted"][slot])
            wanted.update(place for link, place in self._neighbours(self._places[slot]) if (bits >> link) & 1)
        if len(wanted) > len(self._free):
            self._free_idle_tiles()
            # Otherwise a pattern that fills the arrays would be swept at every generation.
            if len(self._free) < len(self.tiles) // 4 and len(self.tiles) < self.most_tiles:
                self._grow(len(self.tiles) + 1)
        self.add(wanted)

    def _free_idle_tiles(self) -> None:
        is_idle = (self.tiles["due_top"] == self.tiles["due_bottom"]) & ~self.cells.any(axis=(1, 2, 3))
        idle = {place: slot for place, slot in self.slots.items() if is_idle[slot]}
        for place, slot in idle.items():
            del self.slots[place], self._places[slot]
            self._free.append(slot)
        self._link_around(idle)

    def _grow(self, needed: int) -> None:
        if needed > self.most_tiles:
            raise self.out_of_memory()
        old, capacity = len(self.tiles), min(max(needed, 2 * len(self.tiles), FIRST_CAPACITY), self.most_tiles)
        for name in ("tiles", "cells", "upcoming", "changed", "awake"):
            array = getattr(self, name)
            grown = np.zeros((capacity, *array.shape[1:]), array.dtype)
            grown[:old] = array
            setattr(self, name, grown)
            setattr(self.board, name, address_of(grown))
        self._free += reversed(range(old, capacity))

    def out_of_memory(self) -> MemoryLimitError:
        return MemoryLimitError(f"the pattern does not fit in the {max(self._memory, 0) >> 20} MB left for it")

    def _describe(self, slot: int) -> None:
        (column, row), tile = self._places[slot], self.tiles[slot]
        tile["width"], tile["height"] = self._across.length_of(column), self._down.length_of(row)
        for name, parts in (("across", self._across.parts_round(column)), ("down", self._down.parts_round(row))):
            tile[f"spans_{name}"] = len(parts)
            tile[name][: len(parts)] = [(part.start, part.length, part.place) for part in parts]

    def _link_around(self, places: Collection[Place]) -> None:
        """Renews the links of these tiles and their neighbours. A tile is in the window of each that is in its own."""
        links = self.tiles["links"].view(np.int64)
        around = {neighbour for place in places for _, neighbour in self._neighbours(place)}
        for place in around & self.slots.keys():
            own_links = links[self.slots[place]]
            for link, neighbour in self._neighbours(place):
                own_links[link] = self.slots.get(neighbour, MISSING)

    def _neighbours(self, place: Place) -> Iterator[tuple[int, Place]]:
        """Yields, for each part of a tile's window, the number of its link and the place of its tile."""
        columns = [part.tile for part in self._across.parts_round(place[0])]
        for down, part in enumerate(self._down.parts_round(place[1])):
            for across, column in enumerate(columns):
                yield down * MOST_SPANS + across, (column, part.tile)
