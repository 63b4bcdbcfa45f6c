"""The machine code of the base case: the centre of 32x32 cells, up to eight generations later, a node in each lane."""

import functools
from typing import Any

from engine.circuits.vectors import INDEX, KernelBuilder, MachineCode, into_lanes, out_of_lanes, vector_of
from engine.native.pointers import WORD
from engine.pattern.nodes import LEAF_SIDE, PLANE_WORDS, ROW_BITS
from engine.rules import Rule
from engine.steppers.hashlife.layout import BaseCase

MARGIN = LEAF_SIDE // 2
ROW_PAIRS = LEAF_SIDE // 2  # a leaf moves as 32-bit words, of two rows each
PLANE_BYTES = 8 * PLANE_WORDS
LOW, HIGH = 0xFFFF, -0x10000


@functools.lru_cache(maxsize=32)
def compile_base_case(rule: Rule) -> MachineCode:
    """Its argument is the number of generations. It reads and writes whole vectors, past `count` if need be."""
    kernel = KernelBuilder(rule, 32, 2 * LEAF_SIDE)
    builder, leaf_bytes = kernel.builder, rule.planes * PLANE_BYTES
    leaves, keys, bitmaps = (
        kernel.address_in_job(BaseCase.FIELDS[name].offset) for name in ("leaves", "keys", "bitmaps")
    )
    count = kernel.load(kernel.job, BaseCase.FIELDS["count"].offset, WORD).value

    def item(array: Any, index: Any, size: int) -> Any:
        return builder.gep(array, [builder.mul(index, WORD(size))])

    def one_vector(index: Any, _: list[Any]) -> None:
        def leaf(lane: int, quadrant: int) -> Any:
            key = kernel.load(item(keys, index, 16 * kernel.lanes), 16 * lane + 4 * quadrant, INDEX)
            return item(leaves, builder.and_(builder.zext(key.value, WORD), WORD(ROW_BITS)), leaf_bytes)

        for plane in range(rule.planes):
            for half in (0, 1):
                west, east = ([leaf(lane, 2 * half + side) for lane in range(kernel.lanes)] for side in (0, 1))
                _gather(kernel, west, east, plane, half * LEAF_SIDE)
        after = kernel.generations(kernel.argument, WORD(0), MARGIN)
        for plane in range(rule.planes):
            _scatter(kernel, after, plane, item(bitmaps, index, leaf_bytes * kernel.lanes), leaf_bytes)

    kernel.repeat(builder.udiv(builder.add(count, WORD(kernel.lanes - 1)), WORD(kernel.lanes)), [], one_vector)
    return kernel.finish()


def _gather(kernel: KernelBuilder, west: list[Any], east: list[Any], plane: int, top: int) -> None:
    unit = min(kernel.lanes, ROW_PAIRS)
    for first in range(0, ROW_PAIRS, unit):
        sides = []
        for leaves in (west, east):
            offset = plane * PLANE_BYTES + 4 * first
            sides.append(into_lanes([kernel.load(leaf, offset, vector_of(32, unit)) for leaf in leaves]))
        for pair, (left, right) in enumerate(zip(*sides, strict=True), first):
            kernel.put(kernel.before, top + 2 * pair, plane, left & LOW | right << 16)
            kernel.put(kernel.before, top + 2 * pair + 1, plane, left >> 16 | right & HIGH)


def _scatter(kernel: KernelBuilder, after: Any, plane: int, bitmaps: Any, leaf_bytes: int) -> None:
    unit = min(kernel.lanes, ROW_PAIRS)
    for first in range(0, ROW_PAIRS, unit):
        pairs = [
            kernel.get(after, 2 * pair, plane) >> MARGIN & LOW | kernel.get(after, 2 * pair + 1, plane) << MARGIN & HIGH
            for pair in range(first, first + unit)
        ]
        for lane, vector in enumerate(out_of_lanes(pairs)):
            kernel.store(bitmaps, lane * leaf_bytes + plane * PLANE_BYTES + 4 * first, vector)
