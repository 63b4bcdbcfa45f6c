"""The machine code that takes one stride of several tiles: gather, transpose, advance, and back."""

import functools
import operator
from typing import Any

from engine.circuits.vectors import KernelBuilder, MachineCode, Wire, into_lanes, out_of_lanes, vector_of
from engine.native.pointers import WORD
from engine.rules import Rule
from engine.steppers.tiles.layout import CELL_BITS, HALF, HALO, SIDE, Job

EDGE_BITS = (1 << HALO) - 1


@functools.lru_cache(maxsize=64)
def compile_stride(rule: Rule, height: int) -> MachineCode:
    """For whole tiles or for halves, by their height. Its argument is the stride."""
    kernel = KernelBuilder(rule, 64, height + 2 * HALO)
    for plane in range(rule.planes):
        _gather(kernel, plane, height)
    parity = kernel.load(kernel.job, Job.FIELDS["parity"].offset, WORD).value
    after = kernel.generations(kernel.argument, parity, HALO)
    by_plane = [_scatter(kernel, after, plane, height) for plane in range(rule.planes)]
    bands = [functools.reduce(operator.or_, changes) for changes in zip(*by_plane, strict=True)]
    kernel.store(kernel.job, Job.FIELDS["reaches"].offset, _reach(bands))
    return kernel.finish()


def _rows_at_once(kernel: KernelBuilder) -> int:
    return min(kernel.lanes, HALO)


def _address(kernel: KernelBuilder, field: str, index: int) -> Any:
    return kernel.address_in_job(Job.FIELDS[field].offset + 8 * index)


def _gather(kernel: KernelBuilder, plane: int, height: int) -> None:
    unit = _rows_at_once(kernel)

    def rows_with_halo(lane: int, row: int) -> Wire:
        band, offset = row // height + 1, 8 * (plane * SIDE + row % height)
        addresses = (_address(kernel, "sources", 9 * lane + 3 * band + column) for column in range(3))
        west, own, east = (kernel.load(address, offset, vector_of(64, unit)) for address in addresses)
        return west >> SIDE | own | east << SIDE

    for row in range(-HALO, height + HALO, unit):
        by_lane = [rows_with_halo(lane, row) for lane in range(kernel.lanes)]
        for i, vector in enumerate(into_lanes(by_lane)):
            kernel.put(kernel.before, HALO + row + i, plane, vector)


def _scatter(kernel: KernelBuilder, after: Any, plane: int, height: int) -> list[Wire]:
    """Stores the tiles. For each row of halves nearby, from the top, returns the changes near it, ORed together."""
    unit, changes = _rows_at_once(kernel), dict[tuple[int, ...], Wire]()
    targets, tops = [_address(kernel, "targets", lane) for lane in range(kernel.lanes)], range(-HALF, height + 1, HALF)
    for first in range(0, height, unit):
        rows = [kernel.get(after, row, plane) for row in range(first, first + unit)]
        near = tuple(top for top in tops if top - HALO <= first < top + HALF + HALO)
        for i, new in enumerate(rows):
            change = new ^ kernel.get(kernel.before, HALO + first + i, plane)
            changes[near] = changes[near] | change if near in changes else change
        for target, words in zip(targets, out_of_lanes([row & CELL_BITS for row in rows]), strict=True):
            kernel.store(target, 8 * (plane * SIDE + first), words)
    return [functools.reduce(operator.or_, (bits for near, bits in changes.items() if top in near)) for top in tops]


def _reach(bands: list[Wire]) -> Wire:
    columns = (EDGE_BITS << HALO, CELL_BITS, EDGE_BITS << SIDE)
    near = [(band & bits).is_not_zero() for band in bands for bits in columns]
    return functools.reduce(operator.or_, (flag & 1 << bit for bit, flag in enumerate(near)))
