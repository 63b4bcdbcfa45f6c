"""Holds the Stepper that runs Larger than Life on its tiles."""

import functools
import math
import time
from collections.abc import Iterator
from concurrent.futures import wait
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Raster, Rect, Viewport
from engine.native.painting import SurfaceMemory
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE
from engine.state import State
from engine.steppers.helper_threads import HelperThreads
from engine.steppers.larger import packing
from engine.steppers.larger.reading import Tallies, measure_tiles, paint_tile_states, shade_tallies, tally_tile
from engine.steppers.larger.recipe import WindowMemory, recipes_for
from engine.steppers.larger.storage import BoardStorage
from engine.steppers.larger.visiting import visit_awake
from engine.steppers.larger.waking import finish_generation, wake_neighbours
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

# Work is counted in taps, each of which takes about a nanosecond.
TAPS_A_CALL = 5_000_000  # Python sees an interrupt only between calls
TAPS_A_THREAD = 150_000  # with fewer in a generation, a thread costs more than it gives
WINDOWS_SHARE = 0.25  # of the memory, at most, unless one thread alone needs more
MOST_AREA_BITS = 63


class LargerStepper:
    name = "larger"

    def __init__(self, state: State, resources: Resources) -> None:
        rule = state.rule
        self._start, self.generation = replace(state, pattern=Pattern.empty()), state.generation
        self._x, self._y = rule.topology.left, rule.topology.top
        self._recipes = recipes_for(rule.transition)
        window_bytes = self._recipes.window_bytes
        self._most_threads = max(1, min(resources.threads, int(resources.memory * WINDOWS_SHARE) // window_bytes))
        self._storage = BoardStorage(rule, self._recipes.side, resources.memory - self._most_threads * window_bytes)
        self._windows: list[WindowMemory] = []
        self._pool = HelperThreads(self._most_threads, "larger")
        self.patch(Pattern.empty(), state.pattern)

    @property
    def tile_count(self) -> int:
        return len(self._storage.slots)

    # ---- Writing

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        storage, paint = self._storage, self._start.rule.topology.cropped(paint)
        leaves_a_tile = (storage.side // LEAF_SIDE) ** 2
        if paint and paint.leaf_count > storage.most_tiles * leaves_a_tile:
            raise storage.out_of_memory()
        if erase.leaf_count > self.tile_count * leaves_a_tile:
            erase = self.snapshot().pattern & erase
        erased, painted = (
            list(packing.cut(part.translated(-self._x, -self._y), storage.side)) for part in (erase, paint)
        )
        storage.add(place for cutting in painted for place in cutting.places)
        for cutting in erased:
            packing.stamp(storage, cutting, erases=True)
        for cutting in painted:
            packing.stamp(storage, cutting, erases=False)
        self._wake_all()

    def _wake_all(self) -> None:
        """Makes every tile due, with every cell counted as a change. It forgets a generation that is under way."""
        storage, board, slots = self._storage, self._storage.board, list(self._storage.slots.values())
        tiles, (_, boxes) = storage.tiles, self._measure()
        for edge, values in zip(("left", "top", "right", "bottom"), boxes.T, strict=True):
            tiles["changed"][edge] = values
        tiles["due_top"][slots], tiles["due_bottom"][slots] = 0, tiles["height"][slots]
        occupied = [slot for slot in slots if boxes[slot, 1] < boxes[slot, 3]]
        storage.awake[: len(slots)], board.awake_count = slots, len(slots)
        storage.changed[: len(occupied)], board.changed_count = occupied, len(occupied)
        board.due_rows, board.taken = int(tiles["height"][slots].sum()), 0

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        storage, board = self._storage, self._storage.board
        first, goal, deadline = self.generation, self.generation + generations, time.perf_counter() + seconds
        while self.generation < goal and not (interrupt and interrupt.requested):
            while wake_neighbours(storage.address):
                storage.add_wanted()
            if not board.awake_count:
                self.generation = goal
                break
            self._visit_some()
            if board.taken >= board.awake_count:
                finish_generation(storage.address)
                self.generation += 1
            if time.perf_counter() >= deadline:
                break
        return self.generation - first

    def _visit_some(self) -> None:
        recipes, board = self._recipes, self._storage.board
        threads = max(
            1, min(self._most_threads, board.awake_count, board.due_rows * recipes.cost_a_row // TAPS_A_THREAD)
        )
        while len(self._windows) < threads:
            self._windows.append(WindowMemory(recipes, board.planes))
        most_tiles = max(1, TAPS_A_CALL // (recipes.cost_a_row * recipes.side))
        job = (self._storage.address, recipes.addresses[self.generation & 1])
        if threads == 1:
            visit_awake(*job, self._windows[0].address, most_tiles)
            return
        others = [self._pool.submit(visit_awake, *job, each.address, most_tiles) for each in self._windows[1:threads]]
        try:
            visit_awake(*job, self._windows[0].address, most_tiles)
        finally:
            wait([other for other in others if not other.cancel()])

    # ---- Reading

    def population(self) -> int:
        return self._measure()[0]

    def bounds(self) -> Rect | None:
        side, boxes = self._storage.side, self._measure()[1].tolist()
        parts = [
            Rect.between(*boxes[slot]).translated(self._x + column * side, self._y + row * side)
            for (column, row), slot in self._storage.slots.items()
        ]
        occupied = [part for part in parts if part.height > 0]
        return functools.reduce(Rect.union, occupied) if occupied else None

    def _measure(self) -> tuple[int, NDArray[np.int64]]:
        """Returns the population, and a Box for each slot."""
        boxes = np.empty((len(self._storage.tiles), 4), np.int64)
        return measure_tiles(self._storage.address, len(boxes), address_of(boxes)), boxes

    def rasterise(self, viewport: Viewport) -> Raster:
        viewport = viewport.aligned_to(self._x, self._y)
        # A pixel that is larger than a tile is drawn as if it were one tile.
        tile_shrink = min(viewport.shrink, self._storage.side.bit_length() - 1)
        tiles, shape = self._tiles_in(viewport, tile_shrink), (viewport.height, viewport.width)
        if viewport.is_ranked:
            picture = SurfaceMemory(viewport._replace(shrink=tile_shrink))
            for slot, left, top in tiles:
                paint_tile_states(self._storage.address, slot, picture.address, left, top)
            return Raster(viewport, picture.finish().pixels)
        numbers, pixels = np.zeros(shape, np.uint32), np.empty(shape, np.uint8)
        tallies = Tallies.new(numbers=address_of(numbers), width=shape[1], height=shape[0], shrink=tile_shrink)
        for slot, left, top in tiles:
            tally_tile(self._storage.address, slot, address_of(tallies), left, top)
        shade_tallies(address_of(tallies), address_of(pixels), min(2 * viewport.shrink, MOST_AREA_BITS))
        return Raster(viewport, pixels)

    def _tiles_in(self, viewport: Viewport, tile_shrink: int) -> Iterator[tuple[int, int, int]]:
        """Yields the slot of each tile in sight, and its place in a picture whose pixels are 2**tile_shrink cells."""
        side, (x, y, width, height, shrink, _) = self._storage.side, viewport
        for (column, row), slot in self._storage.slots.items():
            left = ((self._x + column * side - x) >> shrink) << tile_shrink
            top = ((self._y + row * side - y) >> shrink) << tile_shrink
            if -side < left < (width << tile_shrink) and -side < top < (height << tile_shrink):
                yield slot, left, top

    def snapshot(self) -> State:
        pattern = packing.unpack(self._storage).translated(self._x, self._y)
        return replace(self._start, pattern=pattern, generation=self.generation)

    def close(self) -> None:
        self._pool.close()
        del self._storage, self._windows
