"""Builds the base case as machine code, with a node in each SIMD lane and a row of 32 cells in each word."""

from collections.abc import Sequence
from typing import Any

from engine.circuits.circuit import Circuit
from engine.circuits.vectors import INDEX, KernelBuilder, MachineCode, deinterleave, interleave, vector_of
from engine.native.pointers import WORD
from engine.pattern.nodes import LEAF_SIDE, PLANE_WORDS, ROW_BITS
from engine.steppers.hashlife.base_case.layout import RESULT_INSET, BaseCase

ROW_PAIRS, PAIR_BYTES = LEAF_SIDE // 2, 4  # a leaf moves as 32-bit words, of two rows each
PLANE_BYTES = 8 * PLANE_WORDS
ID_BYTES, KEY_BYTES = 4, 16
LOW, HIGH = 0xFFFF, -0x10000


def compile_base_case(circuits: Sequence[Circuit]) -> MachineCode:
    kernel = KernelBuilder(circuits, 32, 2 * LEAF_SIDE)
    builder, per_vector, planes = kernel.builder, kernel.per_vector, kernel.planes
    leaves, keys, bitmaps = (
        kernel.read_address(kernel.job, BaseCase.FIELDS[name].offset) for name in ("leaves", "keys", "bitmaps")
    )
    count, parity = (kernel.read(kernel.job, BaseCase.FIELDS[name].offset) for name in ("count", "parity"))

    def one_vector(vector: Any) -> None:
        def gather_half(half: Any) -> None:
            pairs = kernel.item(kernel.item(keys, vector, KEY_BYTES * per_vector), half, 2 * ID_BYTES)
            west, east = (_leaf_addresses(kernel, leaves, pairs, side) for side in (0, 1))
            top = kernel.moved(kernel.before, builder.mul(half, WORD(LEAF_SIDE)))
            kernel.repeat(planes, lambda plane: _gather(kernel, west, east, plane, top))

        kernel.repeat(2, gather_half)
        after = kernel.generations(kernel.argument, parity, LEAF_SIDE, RESULT_INSET)
        results = kernel.item(bitmaps, vector, planes * PLANE_BYTES * per_vector)
        kernel.repeat(planes, lambda plane: _scatter(kernel, after, plane, results))

    kernel.repeat(builder.udiv(builder.add(count, WORD(per_vector - 1)), WORD(per_vector)), one_vector)
    return kernel.finish()


def _leaf_addresses(kernel: KernelBuilder, leaves: Any, keys: Any, child: int) -> list[Any]:
    """Returns the address of the same child of each node in a vector."""
    ids = (kernel.read(keys, KEY_BYTES * node + ID_BYTES * child, INDEX) for node in range(kernel.per_vector))
    rows = (kernel.builder.and_(kernel.builder.zext(leaf, WORD), WORD(ROW_BITS)) for leaf in ids)
    return [kernel.item(leaves, row, kernel.planes * PLANE_BYTES) for row in rows]


def _gather(kernel: KernelBuilder, west: list[Any], east: list[Any], plane: Any, top: Any) -> None:
    unit, stack = min(kernel.per_vector, ROW_PAIRS), kernel.moved(top, 0, plane)
    sides = [[kernel.item(leaf, plane, PLANE_BYTES) for leaf in leaves] for leaves in (west, east)]
    for first in range(0, ROW_PAIRS, unit):
        lefts, rights = (
            interleave([kernel.load(leaf, PAIR_BYTES * first, vector_of(32, unit)) for leaf in side]) for side in sides
        )
        for pair, (left, right) in enumerate(zip(lefts, rights, strict=True), first):
            kernel.put(stack, 2 * pair, (left & LOW) | (right << LEAF_SIDE))
            kernel.put(stack, 2 * pair + 1, (left >> LEAF_SIDE) | (right & HIGH))


def _scatter(kernel: KernelBuilder, after: Any, plane: Any, results: Any) -> None:
    unit, stack = min(kernel.per_vector, ROW_PAIRS), kernel.moved(after, 0, plane)
    target = kernel.item(results, plane, PLANE_BYTES)
    for first in range(0, ROW_PAIRS, unit):
        pairs = [
            ((kernel.get(stack, 2 * pair) >> RESULT_INSET) & LOW)
            | ((kernel.get(stack, 2 * pair + 1) << RESULT_INSET) & HIGH)
            for pair in range(first, first + unit)
        ]
        for node, words in enumerate(deinterleave(pairs)):
            kernel.store(target, node * kernel.planes * PLANE_BYTES + PAIR_BYTES * first, words)
