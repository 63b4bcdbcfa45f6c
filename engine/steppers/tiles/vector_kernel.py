"""The machine code that takes one stride of several tiles: gather, transpose, advance, and back."""

import functools
import operator
from typing import Any

from engine.circuits.vectors import KernelBuilder, MachineCode, Wire, into_lanes, out_of_lanes, vector_of
from engine.native.pointers import WORD
from engine.rules import Rule
from engine.steppers.tiles.layout import CELL_BITS, HALO, SIDE, Job

EDGE_BITS = (1 << HALO) - 1


@functools.lru_cache(maxsize=32)
def compile_stride(rule: Rule) -> MachineCode:
    """Its argument is the stride."""
    kernel = KernelBuilder(rule, 64, SIDE + 2 * HALO)
    for plane in range(rule.planes):
        _gather(kernel, plane)
    parity = kernel.load(kernel.job, Job.FIELDS["parity"].offset, WORD).value
    after = kernel.generations(kernel.argument, parity, HALO)
    by_plane = [_scatter(kernel, after, plane) for plane in range(rule.planes)]
    bands = [functools.reduce(operator.or_, changes) for changes in zip(*by_plane, strict=True)]
    kernel.store(kernel.job, Job.FIELDS["reaches"].offset, _reach(bands))
    return kernel.finish()


def _rows_at_once(kernel: KernelBuilder) -> int:
    return min(kernel.lanes, HALO)


def _address(kernel: KernelBuilder, field: str, index: int) -> Any:
    return kernel.address_in_job(Job.FIELDS[field].offset + 8 * index)


def _gather(kernel: KernelBuilder, plane: int) -> None:
    unit = _rows_at_once(kernel)

    def rows_with_halo(lane: int, row: int) -> Wire:
        band, offset = row // SIDE + 1, 8 * (plane * SIDE + row % SIDE)
        addresses = (_address(kernel, "sources", 9 * lane + 3 * band + column) for column in range(3))
        west, own, east = (kernel.load(address, offset, vector_of(64, unit)) for address in addresses)
        return west >> SIDE | own | east << SIDE

    for row in range(-HALO, SIDE + HALO, unit):
        by_lane = [rows_with_halo(lane, row) for lane in range(kernel.lanes)]
        for i, vector in enumerate(into_lanes(by_lane)):
            kernel.put(kernel.before, HALO + row + i, plane, vector)


def _scatter(kernel: KernelBuilder, after: Any, plane: int) -> list[Wire]:
    """Stores the tiles. Returns the changes in the top band, in all rows and in the bottom band, ORed together."""
    unit, bands = _rows_at_once(kernel), dict[int, Wire]()
    targets = [_address(kernel, "targets", lane) for lane in range(kernel.lanes)]
    for first in range(0, SIDE, unit):
        rows = [kernel.get(after, row, plane) for row in range(first, first + unit)]
        band = 0 if first < HALO else 2 if first >= SIDE - HALO else 1
        for i, new in enumerate(rows):
            change = new ^ kernel.get(kernel.before, HALO + first + i, plane)
            bands[band] = bands[band] | change if band in bands else change
        for target, words in zip(targets, out_of_lanes([row & CELL_BITS for row in rows]), strict=True):
            kernel.store(target, 8 * (plane * SIDE + first), words)
    return [bands[0], bands[0] | bands[1] | bands[2], bands[2]]


def _reach(bands: list[Wire]) -> Wire:
    columns = (EDGE_BITS << HALO, CELL_BITS, EDGE_BITS << SIDE)
    near = [(band & bits).is_not_zero() for band in bands for bits in columns]
    return functools.reduce(operator.or_, (flag & 1 << direction for direction, flag in enumerate(near)))
