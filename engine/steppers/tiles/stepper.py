"""The tiles, behind the Stepper protocol."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.circuits.circuit import flashes
from engine.errors import MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.interrupt import Interrupt
from engine.native.painting import Picture
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.layers import with_planes
from engine.pattern.nodes import LEAF_SIDE
from engine.rules import Topology
from engine.state import State
from engine.steppers.pacing import NEVER, Pacer
from engine.steppers.protocol import Resources
from engine.steppers.tiles import reading
from engine.steppers.tiles.border import MOST_GHOST_TILES, copy_ghosts
from engine.steppers.tiles.crew import Crew
from engine.steppers.tiles.directory import wake_all
from engine.steppers.tiles.layout import HALF, HALO, SIDE
from engine.steppers.tiles.seams import seams_of
from engine.steppers.tiles.squeeze import Squeeze
from engine.steppers.tiles.storage import Storage
from engine.steppers.tiles.striding import OUT_OF_TILES, Order
from engine.steppers.tiles.vector_kernel import compile_stride
from engine.steppers.tiles.writing import Stamp, list_border, stamp_leaves

# Cells are numbered in machine words, from an origin beside the pattern. No run is long enough to cross the gap
# between where cells may be put and where the numbers end.
REACH, VAST = 1 << 59, 1 << 60
BYTES_A_LEAF = 100  # at the least, in the tiles and on the way there
TILES_AT_ONCE = 1 << 13


class TilesStepper:
    name = "tiles"

    def __init__(self, state: State, resources: Resources) -> None:
        self._start, self._resources, self.generation = (
            replace(state, pattern=Pattern.empty()),
            resources,
            state.generation,
        )
        self._codes = [compile_stride(state.rule.with_topology(Topology()), height) for height in (SIDE, HALF)]
        self._longest_stride = 1 if state.rule.topology.bounded else HALO
        self._pacer, self._order, self._reader = Pacer(2e6), Order.new(), reading.Reader.new()
        self._load(state.pattern)

    @property
    def tile_count(self) -> int:
        return int(self._field.count)

    @property
    def nbytes(self) -> int:
        return self._storage.nbytes

    # ---- Writing

    def _load(self, pattern: Pattern) -> None:
        """Replaces all the cells. If that fails, the old ones stay."""
        pattern = self._on_grid(pattern)
        before = dict(vars(self))
        self._squeeze = Squeeze(pattern) if pattern.extent.width >= REACH else None
        pattern = self._squeeze.pattern if self._squeeze else pattern
        try:
            self._make_field(pattern.extent.x, pattern.extent.y)
            self._stamp(pattern, erases=False, wakes=False)
            self._refresh_ghosts()
        except MemoryLimitError:
            vars(self).update(before)
            raise
        if "_crew" in before:
            before["_crew"].close()
        wake_all(self._address)

    def _on_grid(self, pattern: Pattern) -> Pattern:
        if not self._start.rule.topology.bounded:
            return pattern
        inside = self._start.rule.topology.clip(pattern.extent)
        return pattern.cropped(inside) if inside else Pattern.empty()

    def _make_field(self, x: int, y: int) -> None:
        rule, topology = self._start.rule, self._start.rule.topology
        self._x, self._y, self._storage = x, y, Storage(rule.planes, self._resources.memory)
        field = self._field = self._storage.field
        self._crew = Crew(field, [code.address for code in self._codes], max(self._resources.threads, 1))
        self._address, field.lanes, field.stride = self._storage.address, self._codes[0].lanes, 1
        grid = topology.clip(Rect(x, y, 0, 0).grown(VAST))
        assert grid is not None
        field.left, field.top, field.right, field.bottom = grid.x - x, grid.y - y, grid.right - x, grid.bottom - y
        lines = [
            line._replace(x=line.x - x, y=line.y - y, ghost_x=line.ghost_x - x, ghost_y=line.ghost_y - y)
            for line in seams_of(topology, grid)
        ]
        self._seams = np.array(lines, np.int64)
        field.seams, field.seam_count = address_of(self._seams), len(lines)

    def _stamp(self, pattern: Pattern, erases: bool, wakes: bool) -> None:
        if not pattern:
            return
        memory = self._resources.memory
        if pattern.extent.width**2 // LEAF_SIDE**2 * BYTES_A_LEAF > memory < pattern.leaf_count * BYTES_A_LEAF:
            raise MemoryLimitError(f"the pattern does not fit in the {memory >> 20} MB allowed")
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
        erase, paint, near = self._on_grid(erase), self._on_grid(paint), Rect(self._x, self._y, 0, 0).grown(REACH)
        is_near = all(near.union(part.extent) == near for part in (erase, paint) if part)
        is_small = erase.leaf_count < reading.MOST_LEAVES * self._field.count + TILES_AT_ONCE
        surely_fits = (MOST_GHOST_TILES + 4) * (paint.leaf_count + 1) < self._storage.spare_capacity
        if self._squeeze or not (is_near and is_small and surely_fits):
            self._load((self.snapshot().pattern - erase) | paint)
            return
        if self._field.listed:
            wake_all(self._address)
        self._field.is_asleep = False
        self._stamp(erase.occupied(), erases=True, wakes=True)
        self._stamp(paint, erases=False, wakes=True)
        self._refresh_ghosts()

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        first, deadline, interrupt = self.generation, time.perf_counter() + seconds, interrupt or NEVER
        strides, rest = divmod(generations, self._longest_stride)
        if (not rest or self._take(1, rest, interrupt, deadline)) and strides:
            self._take(strides, self._longest_stride, interrupt, deadline)
        return self.generation - first

    def _take(self, strides: int, stride: int, interrupt: Interrupt, deadline: float) -> bool:
        """False if it stopped early."""
        field, order = self._field, self._order
        if stride != field.stride:
            # What repeats after one stride repeats after a multiple of it, and nothing else is known to.
            if stride % field.stride or field.listed:
                wake_all(self._address)
            field.stride = stride
        field.parity = self.generation & 1
        field.always_awake = stride & 1 and flashes(self._start.rule)
        if field.always_awake and not field.listed:
            wake_all(self._address)
        order.interrupt, order.acknowledged = interrupt.address, interrupt.acknowledged
        while strides:
            order.strides, order.visits = min(strides, VAST), self._pacer.start(deadline)
            try:
                outcome = self._crew.run(order)
            finally:
                taken = strides if field.is_asleep else min(strides, VAST) - order.strides
                self.generation, strides = self.generation + taken * stride, strides - taken
            self._pacer.stop(order.visits)
            if outcome == OUT_OF_TILES:
                self._storage.make_room(may_free=True)
            elif strides and (interrupt.requested or time.perf_counter() > deadline):
                return False
        return True

    # ---- Reading

    def population(self) -> int:
        return reading.count_cells(self._address, address_of(self._reader))

    def bounds(self) -> Rect | None:
        if self._squeeze:
            return self.snapshot().pattern.bounds
        found = self._reader
        found.left, found.top, found.right, found.bottom = VAST, VAST, -VAST, -VAST
        reading.find_bounds(self._address, address_of(found))
        box = Rect.between(found.left, found.top, found.right, found.bottom)
        return box.translated(self._x, self._y) if box.width > 0 else None

    def rasterise(self, viewport: Viewport) -> Raster:
        if self._squeeze:
            return self.snapshot().pattern.rasterise(viewport)
        viewport = viewport.aligned_to(self._x, self._y)
        left, top, reader = viewport.x - self._x, viewport.y - self._y, self._reader
        if max(abs(left), abs(top), 1 << viewport.shrink) > VAST:  # beyond machine words
            is_in_sight = viewport.area.intersection(Rect(self._x, self._y, 0, 0).grown(VAST))
            return self.snapshot().pattern.rasterise(viewport) if is_in_sight else Picture(viewport).finish()
        picture = Picture(viewport)
        counts = np.zeros(picture.pixels.size if viewport.shrink > reading.BLOCK_BITS else 0, np.uint32)
        reader.left, reader.top, reader.counts = left, top, address_of(counts)
        reading.paint_tiles(self._address, address_of(reader), picture.address)
        return picture.finish()

    def snapshot(self) -> State:
        reader, end, parts = self._reader, self._field.end, []
        for first in range(0, end, TILES_AT_ONCE):
            room = reading.MOST_LEAVES * min(TILES_AT_ONCE, end - first)
            columns, rows = np.empty((2, room), np.int64)
            bitmaps = np.zeros((room, self._field.planes, LEAF_SIDE), np.uint16)
            reader.columns, reader.leaf_rows, reader.bitmaps = map(address_of, (columns, rows, bitmaps))
            count = reading.cut_leaves(self._address, address_of(reader), first, min(first + TILES_AT_ONCE, end))
            parts.append((columns[:count], rows[:count], bitmaps[:count]))
        pattern = Pattern.from_leaves(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))
        pattern = pattern.translated(self._x, self._y)
        pattern = self._squeeze.undo(pattern) if self._squeeze else pattern
        return replace(self._start, pattern=pattern, generation=self.generation)

    def close(self) -> None:
        self._crew.close()
        del self._storage, self._field, self._address, self._crew
