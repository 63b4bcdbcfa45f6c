"""Single machine instructions that Python has no operator for. Only compiled code can call them."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.native.pointers import WORD, Ids, Pointer, Words

_INT, _FALSE = ir.IntType(32), ir.IntType(1)(0)


def _instruction(emit: Callable[..., Any]) -> Any:
    """`emit(builder, x, y...)` as a function of integers and pointers that gives an integer."""

    def typed(*kinds: Any) -> Any:
        kinds = tuple(types.int64 if isinstance(kind, types.Integer) else kind for kind in kinds)
        return types.int64(*kinds), lambda _context, builder, _signature, values: emit(builder, *values) or WORD(0)

    by_arity = (lambda _, x: typed(x), lambda _, x, y: typed(x, y), lambda _, x, y, z: typed(x, y, z))
    return intrinsic(by_arity[emit.__code__.co_argcount - 2])


def _word_pointer(builder: Any, pointer: Any) -> Any:
    return builder.bitcast(pointer, WORD.as_pointer())


def _emit_prefetch(builder: Any, pointer: Any) -> None:
    kind = ir.FunctionType(ir.VoidType(), [pointer.type, _INT, _INT, _INT])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [pointer, _INT(0), _INT(3), _INT(1)])  # for reading, into every level, as data


def _emit_folded_product(builder: Any, x: Any, y: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(x, wide), builder.zext(y, wide))
    return builder.xor(builder.trunc(product, WORD), builder.trunc(builder.lshr(product, wide(64)), WORD))


def _emit_call(builder: Any, function: Any, job: Any, argument: Any) -> Any:
    kind = ir.FunctionType(WORD, [job.type, WORD])
    return builder.call(builder.inttoptr(function, kind.as_pointer()), [job, argument])


def _emit_compare_and_swap(builder: Any, pointer: Any, expected: Any, value: Any) -> Any:
    outcome = builder.cmpxchg(_word_pointer(builder, pointer), expected, value, "seq_cst")
    return builder.zext(builder.extract_value(outcome, 1), WORD)


def _emit_store(builder: Any, pointer: Any, value: Any) -> None:
    builder.store_atomic(value, _word_pointer(builder, pointer), "release", 8)


def _emit_match_eight(builder: Any, pointer: Any, value: Any, mask: Any) -> Any:
    eight = ir.VectorType(_INT, 8)

    def in_each_lane(word: Any) -> Any:
        first = builder.insert_element(eight(None), builder.trunc(word, _INT), _INT(0))
        return builder.shuffle_vector(first, first, eight(None))

    items = builder.and_(builder.load(builder.bitcast(pointer, eight.as_pointer()), align=4), in_each_lane(mask))
    return builder.zext(builder.bitcast(builder.icmp_unsigned("==", items, in_each_lane(value)), ir.IntType(8)), WORD)


# A bit for each of eight items whose bits under the mask equal the value.
match_eight: Callable[[Ids, int, int], int] = _instruction(_emit_match_eight)
popcount: Callable[[int], int] = _instruction(lambda builder, x: builder.ctpop(x))
lowest_bit: Callable[[int], int] = _instruction(lambda builder, x: builder.cttz(x, _FALSE))
highest_bit: Callable[[int], int] = _instruction(lambda builder, x: builder.sub(WORD(63), builder.ctlz(x, _FALSE)))
shift_right: Callable[[int, int], int] = _instruction(lambda builder, x, n: builder.lshr(x, n))  # fills with zeros
folded_product: Callable[[int, int], int] = _instruction(_emit_folded_product)  # the halves of 128 bits, XORed
prefetch: Callable[[Pointer], int] = _instruction(_emit_prefetch)
call: Callable[[int, Pointer, int], int] = _instruction(_emit_call)  # the function at an address

atomic_load: Callable[[Words], int] = _instruction(
    lambda builder, pointer: builder.load_atomic(_word_pointer(builder, pointer), "acquire", 8)
)
atomic_store: Callable[[Words, int], int] = _instruction(_emit_store)
atomic_add: Callable[[Words, int], int] = _instruction(  # gives the old value
    lambda builder, pointer, n: builder.atomic_rmw("add", _word_pointer(builder, pointer), n, "seq_cst")
)
compare_and_swap: Callable[[Words, int, int], int] = _instruction(_emit_compare_and_swap)  # gives 1 if it swapped
