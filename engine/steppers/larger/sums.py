"""Holds arithmetic on 64 sums at once, one for each cell of a word. It wraps at the width of the pointer's items."""

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir

from engine.native.machine import broadcast, instruction, load_vector, store_vector
from engine.native.pointers import WORD, Integers
from engine.steppers.larger.layout import WORD_CELLS

_INDEX = ir.IntType(32)
_INDICES, _FLAGS = ir.VectorType(_INDEX, WORD_CELLS), ir.VectorType(ir.IntType(1), WORD_CELLS)
_load = partial(load_vector, length=WORD_CELLS)


def _emit_clear(builder: Any, sums: Any) -> None:
    store_vector(builder, sums, ir.VectorType(sums.type.pointee, WORD_CELLS)(None))


def _emit_add_where(builder: Any, sums: Any, mask: Any, number: Any) -> None:
    old = _load(builder, sums)
    added = builder.select(builder.bitcast(mask, _FLAGS), broadcast(builder, number, old.type), old.type(None))
    store_vector(builder, sums, builder.add(old, added))


def _emit_add_times(builder: Any, sums: Any, others: Any, factor: Any) -> None:
    old = _load(builder, sums)
    added = builder.mul(_load(builder, others), broadcast(builder, factor, old.type))
    store_vector(builder, sums, builder.add(old, added))


def _emit_accumulate(builder: Any, sums: Any, carried: Any) -> Any:
    vector = _load(builder, sums)
    for distance in (1, 2, 4, 8, 16, 32):
        moved_up = _INDICES(list(range(WORD_CELLS - distance, 2 * WORD_CELLS - distance)))
        vector = builder.add(vector, builder.shuffle_vector(vector.type(None), vector, moved_up))
    store_vector(builder, sums, builder.add(vector, broadcast(builder, carried, vector.type)))
    return builder.add(carried, builder.zext(builder.extract_element(vector, _INDEX(WORD_CELLS - 1)), WORD))


def _emit_within(builder: Any, sums: Any, first: Any, extra: Any) -> Any:
    vector = _load(builder, sums)
    beyond_first = builder.sub(vector, broadcast(builder, first, vector.type))
    return builder.bitcast(builder.icmp_unsigned("<=", beyond_first, broadcast(builder, extra, vector.type)), WORD)


clear_sums: Callable[[Integers], int] = instruction(_emit_clear)
add_where: Callable[[Integers, int, int], int] = instruction(_emit_add_where)  # adds to the sums that a mask picks
add_times: Callable[[Integers, Integers, int], int] = instruction(_emit_add_times)
# Adds to each sum all those before it, and what is carried in. Returns what to carry on.
accumulate: Callable[[Integers, int], int] = instruction(_emit_accumulate)
# Returns a mask of the sums that are from `first` to `first + extra`.
sums_within: Callable[[Integers, int, int], int] = instruction(_emit_within)
