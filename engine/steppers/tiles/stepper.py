"""Holds the Stepper that runs the tiles."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.circuits.kinds import beat_of, even_corner
from engine.errors import MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.native.painting import SurfaceMemory
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.levels import from_leaves, with_planes
from engine.pattern.nodes import LEAF_SIDE
from engine.rules import Rule
from engine.state import State
from engine.steppers.pacing import NO_INTERRUPT, Pacer
from engine.steppers.tiles import reading
from engine.steppers.tiles.border import MOST_GHOST_TILES, copy_ghosts, list_border
from engine.steppers.tiles.layout import HALO, SIDE
from engine.steppers.tiles.seams import ghost_copies, has_deep_ghosts
from engine.steppers.tiles.squeeze import Squeeze
from engine.steppers.tiles.storage import Storage
from engine.steppers.tiles.stride import stride_kernel
from engine.steppers.tiles.stride.vectors import visits_per_vector
from engine.steppers.tiles.striding import OUT_OF_TILES, Quota
from engine.steppers.tiles.threads import StrideThreads
from engine.steppers.tiles.waking import wake_all
from engine.steppers.tiles.writing import MOST_TILES_A_LEAF, Stamp, stamp_leaves
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

# Cells are numbered in machine words, from an origin beside the pattern. No run is long enough to cross the gap
# between where cells may be put and where the numbers end.
NEAR_LIMIT, FAR_LIMIT = 1 << 59, 1 << 60
BYTES_A_LEAF = 100  # at the least, in the tiles and on the way there
TILES_AT_ONCE, SMALL_ERASURE = 1 << 10, 1 << 13  # the second is in leaves


def _longest_stride(rule: Rule) -> int:
    """Returns the longest stride. If empty space comes alive it is 1, or an empty tile could sleep and be freed."""
    if rule.topology.bounded and not (has_deep_ghosts(rule.topology) and rule.transition.keeps_space_empty):
        return 1
    return HALO // rule.transition.reach


class TilesStepper:
    name = "tiles"

    def __init__(self, state: State, resources: Resources) -> None:
        self._start, self._resources = replace(state, pattern=Pattern.empty()), resources
        self.generation, self._longest_stride = state.generation, _longest_stride(state.rule)
        self._kernel = stride_kernel(state.rule.transition)
        self._threads = StrideThreads(self._kernel, resources.threads)
        self._pacer, self._quota, self._readout = Pacer(2e6), Quota.new(), reading.Readout.new()
        self._load(state.pattern)

    @property
    def tile_count(self) -> int:
        return int(self._field.count)

    @property
    def is_warming_up(self) -> bool:
        return self._kernel.is_warming_up

    # ---- Writing

    def _load(self, pattern: Pattern) -> None:
        """Replaces all the cells. If that fails, the old ones stay."""
        pattern = self._start.rule.topology.cropped(pattern)
        before = dict(vars(self))
        self._squeeze = Squeeze(pattern) if pattern.extent.width >= NEAR_LIMIT else None
        pattern = self._squeeze.pattern if self._squeeze else pattern
        try:
            self._make_field(*even_corner(self._start.rule, pattern.extent.x, pattern.extent.y))
            if not self._start.rule.transition.keeps_space_empty:
                self._cover_grid()
            self._stamp(pattern, erases=False, wakes=False)
            self._refresh_ghosts()
        except MemoryLimitError:
            vars(self).update(before)
            raise
        wake_all(self._address)

    def _make_field(self, x: int, y: int) -> None:
        rule, topology = self._start.rule, self._start.rule.topology
        self._x, self._y, self._storage = x, y, Storage(rule.planes, self._resources)
        field = self._field = self._storage.field
        self._address, field.per_vector, field.stride = self._storage.address, visits_per_vector(), 1
        grid = topology.clip(Rect(x, y, 0, 0).grown(FAR_LIMIT))
        assert grid is not None
        field.left, field.top, field.right, field.bottom = grid.x - x, grid.y - y, grid.right - x, grid.bottom - y
        self._seams = np.array([copy.seam_fields(x, y) for copy in ghost_copies(topology, grid)], np.int64)
        field.seams, field.seam_count = address_of(self._seams), len(self._seams)

    def _cover_grid(self) -> None:
        """Makes a tile, still empty, for every part of a finite grid."""
        topology = self._start.rule.topology
        everywhere = Pattern.rectangle(Rect(topology.left, topology.top, topology.width, topology.height))
        for erases in (False, True):
            self._stamp(everywhere, erases, wakes=False)

    def _stamp(self, pattern: Pattern, erases: bool, wakes: bool) -> None:
        if not pattern:
            return
        memory = self._resources.memory
        most_leaves = memory // BYTES_A_LEAF
        if (pattern.extent.width // LEAF_SIDE) ** 2 > most_leaves and pattern.leaf_count > most_leaves:
            raise MemoryLimitError.over(memory)
        leaves = pattern.leaves()
        xs, ys = leaves.columns * LEAF_SIDE + (leaves.x - self._x), leaves.rows * LEAF_SIDE + (leaves.y - self._y)
        bitmaps = np.ascontiguousarray(with_planes(leaves.bitmaps, self._field.planes))
        stamp = Stamp.new(
            xs=address_of(xs), ys=address_of(ys), bitmaps=address_of(bitmaps), count=len(xs), erases=erases, wakes=wakes
        )
        self._with_room(lambda: stamp_leaves(self._address, address_of(stamp)))

    def _refresh_ghosts(self) -> None:
        if self._field.seam_count:
            list_border(self._address)
            self._with_room(lambda: copy_ghosts(self._address, self._field.present))

    def _with_room(self, resumable: Callable[[], bool]) -> None:
        while not resumable():
            self._storage.make_room(may_free=False)

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        erase, paint = map(self._start.rule.topology.cropped, (erase, paint))
        near = Rect(self._x, self._y, 0, 0).grown(NEAR_LIMIT)
        is_near = all(near.union(part.extent) == near for part in (erase, paint) if part)
        is_small = erase.leaf_count < reading.MOST_LEAVES * self._field.count + SMALL_ERASURE
        surely_fits = (MOST_GHOST_TILES + MOST_TILES_A_LEAF) * (paint.leaf_count + 1) < self._storage.spare_capacity
        if self._squeeze or not (is_near and is_small and surely_fits):
            self._load((self.snapshot().pattern - erase) | paint)
            return
        if self._field.listed:
            wake_all(self._address)
        self._field.is_asleep = False
        for cleared in (erase, paint):
            self._stamp(cleared.occupied(), erases=True, wakes=True)
        self._stamp(paint, erases=False, wakes=True)
        self._refresh_ghosts()

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        first, deadline, interrupt = self.generation, time.perf_counter() + seconds, interrupt or NO_INTERRUPT
        strides, rest = divmod(generations, self._longest_stride)
        if (not rest or self._take(1, rest, interrupt, deadline)) and strides:
            self._take(strides, self._longest_stride, interrupt, deadline)
        return self.generation - first

    def _take(self, strides: int, stride: int, interrupt: Interrupt, deadline: float) -> bool:
        """Takes this many strides of `stride` generations each, and returns False if it stopped early."""
        field, quota = self._field, self._quota
        if stride != field.stride:
            # What repeats after one stride repeats after a multiple of it, and nothing else is known to.
            if stride % field.stride or field.listed:
                wake_all(self._address)
            field.stride = stride
        field.parity = self.generation & 1
        field.always_awake = stride % beat_of(self._start.rule.transition) != 0
        if field.always_awake and not field.listed:
            wake_all(self._address)
        quota.interrupt, quota.acknowledged = interrupt.address, interrupt.acknowledged
        while strides:
            quota.strides, quota.visits = min(strides, FAR_LIMIT), self._pacer.start(deadline)
            try:
                outcome = self._threads.run(field, quota)
            finally:
                taken = strides if field.is_asleep else min(strides, FAR_LIMIT) - quota.strides
                self.generation, strides = self.generation + taken * stride, strides - taken
            self._pacer.stop(quota.visits)
            self._kernel.review()
            if outcome == OUT_OF_TILES:
                self._storage.make_room(may_free=True)
            elif strides and (interrupt.requested or time.perf_counter() > deadline):
                return False
        return True

    # ---- Reading

    def population(self) -> int:
        return reading.count_cells(self._address, address_of(self._readout))

    def count_squares(self, level: int) -> tuple[int, int]:
        """Returns a guess from the number of tiles, about half of which are empty. All count as distinct."""
        squares = (self.tile_count * SIDE * SIDE // 2 >> (2 * level)) + 1
        return squares, squares

    def bounds(self) -> Rect | None:
        if self._squeeze:
            return self.snapshot().pattern.bounds
        found = self._readout
        found.left, found.top, found.right, found.bottom = FAR_LIMIT, FAR_LIMIT, -FAR_LIMIT, -FAR_LIMIT
        reading.find_bounds(self._address, address_of(found))
        box = Rect.between(found.left, found.top, found.right, found.bottom)
        return box.translated(self._x, self._y) if box.width > 0 else None

    def rasterise(self, viewport: Viewport) -> Raster:
        if self._squeeze:
            return self.snapshot().pattern.rasterise(viewport)
        viewport = viewport.aligned_to(self._x, self._y)
        left, top, readout = viewport.x - self._x, viewport.y - self._y, self._readout
        if max(abs(left), abs(top), 1 << viewport.shrink) > FAR_LIMIT:  # beyond machine words
            is_in_sight = viewport.area.intersection(Rect(self._x, self._y, 0, 0).grown(FAR_LIMIT))
            return self.snapshot().pattern.rasterise(viewport) if is_in_sight else SurfaceMemory(viewport).finish()
        picture = SurfaceMemory(viewport)
        counts = np.zeros(picture.pixels.size if viewport.shrink > reading.BLOCK_BITS else 0, np.uint32)
        readout.left, readout.top, readout.counts = left, top, address_of(counts)
        reading.paint_tiles(self._address, address_of(readout), picture.address)
        return picture.finish()

    def snapshot(self) -> State:
        pattern = self._cells().translated(self._x, self._y)
        pattern = self._squeeze.undo(pattern) if self._squeeze else pattern
        return replace(self._start, pattern=pattern, generation=self.generation)

    def _cells(self) -> Pattern:
        """Returns the cells as a Pattern. Each interim form is dropped early, as Storage has room for only two."""
        parts = [np.concatenate(arrays) for arrays in zip(*self._leaf_parts(), strict=True)]
        if not len(parts[0]):
            return Pattern.empty()
        tree = from_leaves(*parts)
        del parts
        return Pattern.from_levels(*tree)

    def _leaf_parts(self) -> Iterator[tuple[NDArray[Any], ...]]:
        """Yields the columns, rows and bitmaps of the leaves, for some tiles at a time."""
        readout, end = self._readout, self._field.end
        room = reading.MOST_LEAVES * min(TILES_AT_ONCE, end)
        columns, rows = np.empty((2, room), np.int64)
        bitmaps = np.zeros((room, self._field.planes, LEAF_SIDE), np.uint16)
        readout.columns, readout.leaf_rows, readout.bitmaps = map(address_of, (columns, rows, bitmaps))
        for first in range(0, end, TILES_AT_ONCE):
            count = reading.cut_leaves(self._address, address_of(readout), first, min(first + TILES_AT_ONCE, end))
            yield columns[:count].copy(), rows[:count].copy(), bitmaps[:count].copy()
            bitmaps[:count] = 0

    def close(self) -> None:
        self._threads.close()
        del self._storage, self._field, self._address
