"""Vector instructions on a whole block, or a whole set of blocks, which numba does not find for itself."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from engine.native.machine import instruction
from engine.native.pointers import WORD, Ids, Words
from engine.objects.field.layout import BLOCK_HEIGHT, BLOCK_WIDTH, STRIPS

BLOCK = ir.VectorType(ir.IntType(BLOCK_WIDTH), BLOCK_HEIGHT)  # LLVM splits it where the processor's vectors are shorter
_SET = ir.VectorType(WORD, STRIPS)


def items_not_zero(builder: Any, vector: Any) -> Any:
    """Returns an integer with a bit for each item of the vector."""
    return builder.bitcast(builder.icmp_unsigned("!=", vector, vector.type(None)), ir.IntType(vector.type.count))


def _load(builder: Any, kind: Any, place: Any) -> Any:
    return builder.load(builder.bitcast(place, kind.as_pointer()), align=Ids.SIZE)


def _emit_live_rows(builder: Any, rows: Any) -> Any:
    return builder.zext(items_not_zero(builder, _load(builder, BLOCK, rows)), WORD)


def _emit_strips_having(builder: Any, blocks: Any, bands: Any) -> Any:
    first = builder.insert_element(_SET(None), bands, WORD(0))
    in_each_item = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), STRIPS)(None))
    return builder.zext(items_not_zero(builder, builder.and_(_load(builder, _SET, blocks), in_each_item)), WORD)


def _adder(kind: Any) -> Any:
    def emit(builder: Any, target: Any, source: Any) -> None:
        both = builder.or_(_load(builder, kind, target), _load(builder, kind, source))
        builder.store(both, builder.bitcast(target, kind.as_pointer()), align=Ids.SIZE)

    return instruction(emit)


live_rows: Callable[[Ids], int] = instruction(_emit_live_rows)  # a bit for each row that has a live cell
add_rows: Callable[[Ids, Ids], int] = _adder(BLOCK)  # gives the first block the live cells of the second too
strips_having: Callable[[Words, int], int] = instruction(_emit_strips_having)  # any of these bands, in a set
add_blocks: Callable[[Words, Words], int] = _adder(_SET)  # gives the first set the members of the second too
# A set of bands may have the sign bit, and numba's own difference must not overflow.
wrapping_difference: Callable[[int, int], int] = instruction(lambda builder, x, y: builder.sub(x, y))
