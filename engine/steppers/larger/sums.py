"""Holds arithmetic on 64 sums at once, one for each cell of a word. It wraps at the width of the pointer's items."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from engine.native.machine import instruction
from engine.native.pointers import WORD, Integers
from engine.steppers.larger.layout import WORD_CELLS

_INDEX = ir.IntType(32)
_INDICES, _FLAGS = ir.VectorType(_INDEX, WORD_CELLS), ir.VectorType(ir.IntType(1), WORD_CELLS)


def _vector_of(sums: Any) -> Any:
    return ir.VectorType(sums.type.pointee, WORD_CELLS)


def _load(builder: Any, sums: Any) -> Any:
    return builder.load(builder.bitcast(sums, _vector_of(sums).as_pointer()), align=1)


def _store(builder: Any, sums: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(sums, vector.type.as_pointer()), align=1)


def _broadcast(builder: Any, sums: Any, number: Any) -> Any:
    first = builder.insert_element(_vector_of(sums)(None), builder.trunc(number, sums.type.pointee), _INDEX(0))
    return builder.shuffle_vector(first, first, _INDICES(None))


def _emit_add_where(builder: Any, sums: Any, mask: Any, number: Any) -> None:
    added = builder.select(builder.bitcast(mask, _FLAGS), _broadcast(builder, sums, number), _vector_of(sums)(None))
    _store(builder, sums, builder.add(_load(builder, sums), added))


def _emit_add_times(builder: Any, sums: Any, others: Any, factor: Any) -> None:
    added = builder.mul(_load(builder, others), _broadcast(builder, sums, factor))
    _store(builder, sums, builder.add(_load(builder, sums), added))


def _emit_accumulate(builder: Any, sums: Any, carried: Any) -> Any:
    vector, zeros = _load(builder, sums), _vector_of(sums)(None)
    for distance in (1, 2, 4, 8, 16, 32):
        moved_up = builder.shuffle_vector(
            zeros, vector, _INDICES(list(range(WORD_CELLS - distance, 2 * WORD_CELLS - distance)))
        )
        vector = builder.add(vector, moved_up)
    _store(builder, sums, builder.add(vector, _broadcast(builder, sums, carried)))
    return builder.add(carried, builder.zext(builder.extract_element(vector, _INDEX(WORD_CELLS - 1)), WORD))


def _emit_within(builder: Any, sums: Any, first: Any, extra: Any) -> Any:
    beyond_first = builder.sub(_load(builder, sums), _broadcast(builder, sums, first))
    return builder.bitcast(builder.icmp_unsigned("<=", beyond_first, _broadcast(builder, sums, extra)), WORD)


clear_sums: Callable[[Integers], int] = instruction(lambda builder, sums: _store(builder, sums, _vector_of(sums)(None)))
add_where: Callable[[Integers, int, int], int] = instruction(_emit_add_where)  # adds to the sums that a mask picks
add_times: Callable[[Integers, Integers, int], int] = instruction(_emit_add_times)
# Adds to each sum all those before it, and what is carried in. Returns what to carry on.
accumulate: Callable[[Integers, int], int] = instruction(_emit_accumulate)
# Returns a mask of the sums that are from `first` to `first + extra`.
sums_within: Callable[[Integers, int, int], int] = instruction(_emit_within)
