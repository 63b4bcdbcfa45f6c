"""Holds operations on a whole row of 64 bytes at once, for compiled code. In a mask, bit i stands for byte i."""

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from engine.native.machine import broadcast, instruction, load_vector, store_vector
from engine.native.pointers import BYTE, WORD, Bytes, Shorts, Words

ROW_BYTES = 64
TERMS = 5  # the number of terms in a weighted sum
_ROW, _FLAGS = ir.VectorType(BYTE, ROW_BYTES), ir.VectorType(ir.IntType(1), ROW_BYTES)
_SHORT = ir.IntType(16)
_SHORT_ROW, _EIGHT_SHORTS = ir.VectorType(_SHORT, ROW_BYTES), ir.VectorType(_SHORT, 8)
_load, _repeated = partial(load_vector, length=ROW_BYTES), partial(broadcast, kind=_ROW)


def _mask_of_differences(builder: Any, first: Any, second: Any) -> Any:
    return builder.bitcast(builder.icmp_unsigned("!=", first, second), WORD)


def _emit_set_bits(builder: Any, row: Any, mask: Any, bits: Any) -> None:
    added = builder.select(builder.bitcast(mask, _FLAGS), _repeated(builder, bits), _ROW(None))
    store_vector(builder, row, builder.or_(_load(builder, row), added))


def _emit_having_bits(builder: Any, row: Any, bits: Any) -> Any:
    return _mask_of_differences(builder, builder.and_(_load(builder, row), _repeated(builder, bits)), _ROW(None))


def _emit_outside(builder: Any, row: Any, first: Any, length: Any) -> Any:
    distances = builder.sub(_load(builder, row), _repeated(builder, first))  # those below `first` wrap round
    return builder.bitcast(builder.icmp_unsigned(">=", distances, _repeated(builder, length)), WORD)


def _emit_weighted_sum(builder: Any, sums: Any, row: Any, terms: Any) -> None:
    total = _SHORT_ROW(None)
    for term in range(TERMS):
        offset, weight = (builder.load(builder.gep(terms, [WORD(2 * term + i)])) for i in range(2))
        cells = builder.zext(_load(builder, builder.gep(row, [offset])), _SHORT_ROW)
        total = builder.add(total, builder.mul(cells, broadcast(builder, weight, _SHORT_ROW)))
    store_vector(builder, sums, total)


def _emit_list_bits(builder: Any, places: Any, mask: Any, first: Any) -> Any:
    """Emits code that lists a mask's bits from a table, a byte at a time, so that it has no branch to mispredict."""
    bits_by_byte = ([bit for bit in range(8) if byte & (1 << bit)] for byte in range(256))
    rows = ir.Constant.literal_array([_EIGHT_SHORTS((bits + [0] * 8)[:8]) for bits in bits_by_byte])
    table = cgutils.global_constant(builder.module, "bits_by_byte", rows)
    count, start = WORD(0), broadcast(builder, first, _EIGHT_SHORTS)
    for shift in range(0, ROW_BYTES, 8):
        byte = builder.and_(builder.lshr(mask, WORD(shift)), WORD(0xFF))
        bits = builder.add(builder.load(builder.gep(table, [WORD(0), byte])), start)
        store_vector(builder, builder.gep(places, [count]), bits)
        count, start = builder.add(count, builder.ctpop(byte)), builder.add(start, _EIGHT_SHORTS([8] * 8))
    return count


# Writes for each byte a sum of the bytes at TERMS offsets from it. Each term is two words: its offset and its weight.
weighted_sum: Callable[[Shorts, Bytes, Words], int] = instruction(_emit_weighted_sum)
# Writes `first` plus the index of each set bit of a mask, and up to eight items of junk. Returns the number of bits.
list_bits: Callable[[Shorts, int, int], int] = instruction(_emit_list_bits)

clear_row: Callable[[Bytes], int] = instruction(lambda builder, row: store_vector(builder, row, _ROW(None)))
copy_row: Callable[[Bytes, Bytes], int] = instruction(
    lambda builder, target, source: store_vector(builder, target, _load(builder, source))
)
set_bits: Callable[[Bytes, int, int], int] = instruction(_emit_set_bits)  # ORs bits into the bytes that a mask picks

# Each of these returns a mask of the bytes that pass its test.
bytes_having_bits: Callable[[Bytes, int], int] = instruction(_emit_having_bits)
bytes_outside: Callable[[Bytes, int, int], int] = instruction(_emit_outside)  # of a range, given as first and length
bytes_that_differ: Callable[[Bytes, Bytes], int] = instruction(
    lambda builder, first, second: _mask_of_differences(builder, _load(builder, first), _load(builder, second))
)
