"""Holds single machine instructions that Python has no operator for. Only compiled code can call them."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.native.pointers import WORD, Ids, Integers, Pointer

_INT, _FALSE = ir.IntType(32), ir.IntType(1)(0)


def instruction(emit: Callable[..., Any]) -> Any:
    """Returns a compiled function of integers and pointers, whose code and integer result come from `emit`.

    It is called as `emit(builder, x, y...)`. A pointer to Integers arrives as an LLVM pointer to items of its width.
    """

    def typed(*kinds: Any) -> Any:
        kinds = tuple(types.int64 if isinstance(kind, types.Integer) else kind for kind in kinds)

        def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            arguments = [_with_width(builder, value, kind) for value, kind in zip(values, kinds, strict=True)]
            return emit(builder, *arguments) or WORD(0)

        return types.int64(*kinds), generate

    by_arity = (lambda _, x: typed(x), lambda _, x, y: typed(x, y), lambda _, x, y, z: typed(x, y, z))
    return intrinsic(by_arity[emit.__code__.co_argcount - 2])


def _with_width(builder: Any, value: Any, kind: Any) -> Any:
    if kind == types.int64 or not issubclass(kind.kind, Integers):
        return value
    return builder.bitcast(value, ir.IntType(8 * kind.kind.SIZE).as_pointer())


# ---- Vectors, for the functions that `instruction` is given


def load_vector(builder: Any, pointer: Any, length: int) -> Any:
    """Emits the loading of so many items from a pointer to Integers, which need not be aligned."""
    return builder.load(builder.bitcast(pointer, ir.VectorType(pointer.type.pointee, length).as_pointer()), align=1)


def store_vector(builder: Any, pointer: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(pointer, vector.type.as_pointer()), align=1)


def broadcast(builder: Any, word: Any, kind: Any) -> Any:
    """Emits a vector of this kind that has the word's low bits in every item."""
    first = builder.insert_element(kind(None), builder.trunc(word, kind.element), _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, kind.count)(None))


# ---- Arithmetic


def _emit_folded_product(builder: Any, x: Any, y: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(x, wide), builder.zext(y, wide))
    return builder.xor(builder.trunc(product, WORD), builder.trunc(builder.lshr(product, wide(64)), WORD))


def _emit_match_eight(builder: Any, pointer: Any, value: Any, mask: Any) -> Any:
    items = load_vector(builder, pointer, 8)
    masked = builder.and_(items, broadcast(builder, mask, items.type))
    matches = builder.icmp_unsigned("==", masked, broadcast(builder, value, items.type))
    return builder.zext(builder.bitcast(matches, ir.IntType(8)), WORD)


# Returns a bit for each of eight items, which is set if the item's bits under the mask equal the value.
match_eight: Callable[[Ids, int, int], int] = instruction(_emit_match_eight)
popcount: Callable[[int], int] = instruction(lambda builder, x: builder.ctpop(x))
lowest_bit: Callable[[int], int] = instruction(lambda builder, x: builder.cttz(x, _FALSE))
highest_bit: Callable[[int], int] = instruction(lambda builder, x: builder.sub(WORD(63), builder.ctlz(x, _FALSE)))
shift_right: Callable[[int, int], int] = instruction(lambda builder, x, n: builder.lshr(x, n))  # fills with zeros
folded_product: Callable[[int, int], int] = instruction(_emit_folded_product)  # XORs the halves of the product


# ---- Memory and calls


def _prefetcher(for_writing: bool) -> Any:
    def emit(builder: Any, pointer: Any) -> None:
        first_byte = builder.bitcast(pointer, cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [first_byte.type, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [first_byte, _INT(int(for_writing)), _INT(3), _INT(1)])  # keep in every cache, as data

    return instruction(emit)


def _emit_call(builder: Any, function: Any, job: Any, argument: Any) -> Any:
    kind = ir.FunctionType(WORD, [job.type, WORD])
    return builder.call(builder.inttoptr(function, kind.as_pointer()), [job, argument])


prefetch: Callable[[Pointer], int] = _prefetcher(for_writing=False)
prefetch_to_write: Callable[[Pointer], int] = _prefetcher(for_writing=True)  # evicts other cores' copies too
call: Callable[[int, Pointer, int], int] = instruction(_emit_call)  # calls the function at an address


# ---- Atomic operations. Each acts on the first item at a pointer, which must be aligned.
# A thread whose `atomic_load` sees what another stored also sees all that the other wrote before, on any processor.


def _as_item(builder: Any, pointer: Any, value: Any) -> Any:
    return builder.trunc(value, pointer.type.pointee)


def _emit_load(builder: Any, pointer: Any) -> Any:
    return builder.zext(builder.load_atomic(pointer, "acquire", pointer.type.pointee.width // 8), WORD)


def _emit_store(builder: Any, pointer: Any, value: Any) -> None:
    builder.store_atomic(_as_item(builder, pointer, value), pointer, "release", pointer.type.pointee.width // 8)


def _emit_compare_and_swap(builder: Any, pointer: Any, expected: Any, value: Any) -> Any:
    expected, value = _as_item(builder, pointer, expected), _as_item(builder, pointer, value)
    return builder.zext(builder.extract_value(builder.cmpxchg(pointer, expected, value, "seq_cst"), 1), WORD)


def _read_and_change(operation: str) -> Any:
    def emit(builder: Any, pointer: Any, value: Any) -> Any:
        return builder.zext(builder.atomic_rmw(operation, pointer, _as_item(builder, pointer, value), "seq_cst"), WORD)

    return instruction(emit)


atomic_load: Callable[[Integers], int] = instruction(_emit_load)
atomic_store: Callable[[Integers, int], int] = instruction(_emit_store)
atomic_add: Callable[[Integers, int], int] = _read_and_change("add")  # returns the old value
atomic_or: Callable[[Integers, int], int] = _read_and_change("or")  # returns the old value
compare_and_swap: Callable[[Integers, int, int], int] = instruction(_emit_compare_and_swap)  # is 1 if it swapped
