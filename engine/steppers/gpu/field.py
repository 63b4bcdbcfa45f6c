"""Holds Field, which is the cells on the card and all that is done to them there. It runs in the child process."""

from __future__ import annotations

import struct
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry import Rect, Viewport
from engine.rules import MAX_STATES
from engine.steppers.gpu.allowance import Allowance
from engine.steppers.gpu.device import SHADE_THREADS, THREADS_A_SIDE, Adapter, Buffer, Device
from engine.steppers.gpu.layout import WORD_BYTES, WORD_CELLS, Layout, ceiling

MOST_PASSES = 512
# Loading and storing a tile costs about as much as this many generations.
TILE_OVERHEAD = 2
PIXELS_AT_ONCE = 1 << 23
# With this many squares a side, a pixel is already larger than any field.
MOST_PIXEL_SHIFT = 20
TALLY_BYTES = 8  # for each pixel; a device that counts in 32 bits uses only the first half of the buffer
RANK_WORDS = struct.Struct("<16i")
SURVEY_TOTALS = struct.Struct("<Q4i")


class Occupancy(NamedTuple):
    population: int
    bounds: Rect | None


class Field:
    """Holds the cells on the card. A pass reads `_cells` and writes `_spare`, so `_cells` is a whole generation."""

    def __init__(self, device: Device, clock: Callable[[], float] = time.perf_counter) -> None:
        self._device, self.clock = device, clock
        self._buffers: list[Buffer] = []

    def adapter(self) -> Adapter:
        return self._device.adapter

    def start(self, layout: Layout) -> None:
        """Replaces the field with an empty one of this layout."""
        self.release()
        self._tiling = self._device.build(layout.rule)
        self._allowance = Allowance(self._time_round_trip)
        self._adopt(layout, self._device.allocate(layout.nbytes))

    def release(self) -> None:
        while self._buffers:
            self._device.free(self._buffers.pop())

    def move(self, layout: Layout) -> None:
        """Moves the field to another rectangle of the grid. The cells keep their places on the grid."""
        self._device.free(self._buffers.pop())
        moved = self._device.allocate(layout.nbytes)
        old, new = self._layout.rect, layout.rect
        if new.intersection(old):
            job = (new.x - old.x, new.y - old.y, layout.stride, new.height)
            self._run("move", job, self._cells, moved, _groups(layout.stride, new.height))
            self._finish(moved)
        self.release()
        self._adopt(layout, moved)

    def write(self, first_leaf_row: int, words: bytes) -> None:
        self._device.write(self._cells, first_leaf_row * self._layout.leaf_row_bytes, words)
        self._unfinished = (0, 0)

    def read(self) -> bytes:
        return self._device.read(self._cells, self._layout.nbytes).tobytes()

    def advance(self, generations: int, parity: int) -> int:
        """Makes one short submission, and returns the generations that it completed.

        On a slow card a single pass over the field takes several submissions, of a few bands of tiles each.
        """
        tiling, rect = self._tiling, self._layout.rect
        across, bands = ceiling(rect.width, tiling.kept_width), ceiling(rect.height, tiling.kept_height)
        depth, first_band = self._unfinished
        if not first_band or depth > generations:
            depth, first_band = min(generations, tiling.depth), 0
        band_work = across * (depth + TILE_OVERHEAD)
        allowed_bands = max(1, int(self._allowance.work / band_work))
        down = min(allowed_bands, bands - first_band)
        passes = min(allowed_bands // bands, generations // depth, MOST_PASSES) if down == bands else 1

        started = self.clock()
        self._run("step", (depth, parity, first_band), self._cells, self._spare, (across, down), passes)
        self._finish(self._spare)
        self._allowance.record(passes * down * band_work, self.clock() - started)

        self._unfinished = (depth, (first_band + down) % bands)
        if first_band + down < bands:
            return 0
        if passes % 2:
            self._buffers.reverse()
        return passes * depth

    def survey(self) -> Occupancy:
        rect = self._layout.rect
        totals = self._device.allocate(SURVEY_TOTALS.size)
        self._run("survey", (), self._cells, totals, _groups(self._layout.stride, ceiling(rect.height, WORD_CELLS)))
        found = SURVEY_TOTALS.unpack(self._device.read(totals, SURVEY_TOTALS.size))
        self._device.free(totals)
        population, left_from_right, top_from_bottom, right, bottom = found
        left, top = rect.right - left_from_right, rect.bottom - top_from_bottom
        return Occupancy(population, Rect.between(left, top, rect.x + right, rect.y + bottom) if population else None)

    def rasterise(self, viewport: Viewport) -> NDArray[np.uint8]:
        _, y, width, height, shrink, _ = viewport
        pixels = np.zeros((height, width), np.uint8)
        rows_at_once = max(1, PIXELS_AT_ONCE // max(1, width))
        for top in range(0, height, rows_at_once):
            band = pixels[top : top + rows_at_once]
            self._paint(viewport._replace(y=y + (top << shrink), height=len(band)), band)
        return pixels

    @property
    def _cells(self) -> Buffer:
        return self._buffers[0]

    @property
    def _spare(self) -> Buffer:
        return self._buffers[1]

    def _adopt(self, layout: Layout, cells: Buffer) -> None:
        self._layout = layout
        self._buffers = [cells, self._device.allocate(layout.nbytes)]
        self._unfinished = (0, 0)  # the depth of the pass under way, and its next band

    def _run(
        self,
        kernel: str,
        job: tuple[int, ...],
        source: Buffer,
        target: Buffer,
        groups: tuple[int, int],
        passes: int = 1,
    ) -> None:
        self._device.run(kernel, (*self._layout.kernel_fields(), *job), source, target, groups, passes)

    def _finish(self, written: Buffer) -> None:
        self._device.read(written, WORD_BYTES)

    def _time_round_trip(self) -> float:
        """Returns the seconds that a submission with no work takes. It shades no pixels, and so writes nothing."""
        started = self.clock()
        self._run("shade", (0, 0), self._cells, self._spare, (1, 1))
        self._finish(self._spare)
        return self.clock() - started

    def _paint(self, viewport: Viewport, pixels: NDArray[np.uint8]) -> None:
        rect, shrink = self._layout.rect, viewport.shrink
        visible = viewport.area.intersection(rect)
        if visible is None:
            return
        square_side = min(1 << shrink, WORD_CELLS)
        pixel_shift = min(shrink - (square_side.bit_length() - 1), MOST_PIXEL_SHIFT)
        across = _Span.of(visible.x - viewport.x, visible.width, shrink, square_side, pixel_shift)
        down = _Span.of(visible.y - viewport.y, visible.height, shrink, square_side, pixel_shift)
        corner = (viewport.x + across.start - rect.x, viewport.y + down.start - rect.y)
        words = ceiling(across.pixels * down.pixels, WORD_BYTES)
        tallies = self._device.allocate(words * WORD_BYTES * TALLY_BYTES)
        shades = self._device.allocate(words * WORD_BYTES)

        job = (
            square_side,
            pixel_shift,
            *corner,
            across.squares,
            down.squares,
            across.skipped,
            down.skipped,
            across.pixels,
            int(viewport.is_ranked),
            *_packed_ranks(viewport.prominence),
        )
        self._run("tally", job, self._cells, tallies, _groups(across.squares, down.squares))
        area_bits = 0 if viewport.is_ranked else 2 * shrink
        self._run("shade", (area_bits, words), tallies, shades, (ceiling(words, SHADE_THREADS), 1))
        part = np.frombuffer(self._device.read(shades, words * WORD_BYTES), np.uint8, across.pixels * down.pixels)
        left, top = across.start >> shrink, down.start >> shrink
        pixels[top : top + down.pixels, left : left + across.pixels] = part.reshape(down.pixels, across.pixels)
        self._device.free(tallies)
        self._device.free(shades)


class _Span(NamedTuple):
    """Describes, along one axis, the squares and pixels of the `tally` kernel that hold part of the field."""

    start: int  # the first square's first cell, counted from the viewport's
    squares: int
    skipped: int
    pixels: int

    @classmethod
    def of(cls, first_cell: int, cells: int, shrink: int, square_side: int, pixel_shift: int) -> _Span:
        start = first_cell - first_cell % square_side
        squares = ceiling(first_cell + cells - start, square_side)
        squares_to_next_pixel = ((start >> shrink) + 1 << shrink) // square_side - start // square_side
        skipped = max(0, (1 << pixel_shift) - squares_to_next_pixel)
        return cls(start, squares, skipped, (skipped + squares - 1 >> pixel_shift) + 1)


def _packed_ranks(prominence: bytes) -> tuple[int, ...]:
    """Returns the end of the `tally` kernel's job: padding, and two bits for the rank of each state."""
    ranks = sum(rank << (2 * state) for state, rank in enumerate(prominence.ljust(MAX_STATES, b"\1")))
    return 0, 0, *RANK_WORDS.unpack(ranks.to_bytes(RANK_WORDS.size, "little"))


def _groups(threads_across: int, threads_down: int) -> tuple[int, int]:
    return ceiling(threads_across, THREADS_A_SIDE), ceiling(threads_down, THREADS_A_SIDE)
