"""Turns a Circuit into vector code for the processor that is running.

Each SIMD lane holds a whole block of cells, with a word for each row, so the rows above and below are just the vectors
before and after. Several blocks thus advance at once with no shuffling, at any vector width. Setting GLIDERY_CPU to an
LLVM processor name, such as `generic`, builds for that one instead, with vectors of GLIDERY_VECTOR_BITS (128).
"""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import llvmlite.binding as llvm
from llvmlite import ir

from engine.circuits.circuit import Circuit
from engine.circuits.kinds import ODD_COLUMNS
from engine.native.machine import broadcast
from engine.native.pointers import BYTE, WORD

INDEX = ir.IntType(32)


class Target(NamedTuple):
    cpu: str
    features: str
    vector_bits: int

    @property
    def has_ternary(self) -> bool:
        return "+avx512bw" in self.features


@functools.cache
def host_target() -> Target:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if cpu := os.environ.get("GLIDERY_CPU"):
        return Target(cpu, "", int(os.environ.get("GLIDERY_VECTOR_BITS", 128)))
    features = llvm.get_host_cpu_features()
    bits = 512 if features.get("avx512bw") else 256 if features.get("avx2") else 128
    return Target(llvm.get_host_cpu_name(), features.flatten(), bits)


class Wire:
    """A Wire is an LLVM vector that emits an instruction for each operator."""

    def __init__(self, builder: Any, value: Any) -> None:
        self._builder, self.value = builder, value

    def _apply(self, instruction: str, other: Wire | int) -> Wire:
        kind = self.value.type
        operand = other.value if isinstance(other, Wire) else ir.Constant(kind, [other] * kind.count)
        return Wire(self._builder, getattr(self._builder, instruction)(self.value, operand))

    def __and__(self, other: Wire | int) -> Wire:
        return self._apply("and_", other)

    def __or__(self, other: Wire) -> Wire:
        return self._apply("or_", other)

    def __xor__(self, other: Wire) -> Wire:
        return self._apply("xor", other)

    def __invert__(self) -> Wire:
        return self._apply("xor", -1)

    def __lshift__(self, bits: int) -> Wire:
        return self._apply("shl", bits)

    def __rshift__(self, bits: int) -> Wire:
        return self._apply("lshr", bits)

    def west(self) -> Wire:
        return self << 1

    def east(self) -> Wire:
        return self >> 1

    def is_not_zero(self) -> Wire:
        """Returns a vector that is all ones in each SIMD lane where this one has any bit set."""
        differs = self._builder.icmp_unsigned("!=", self.value, ir.Constant(self.value.type, None))
        return Wire(self._builder, self._builder.sext(differs, self.value.type))

    def ternary(self, table: int, second: Wire, third: Wire) -> Wire:
        """Returns the function of three vectors that has this truth table. The target must have `has_ternary`."""
        kind = self.value.type
        name = f"llvm.x86.avx512.pternlog.{'q' if kind.element == WORD else 'd'}.512"
        function = self._builder.module.declare_intrinsic(name, fnty=ir.FunctionType(kind, [kind, kind, kind, INDEX]))
        return Wire(self._builder, self._builder.call(function, [self.value, second.value, third.value, INDEX(table)]))

    def shuffled(self, other: Wire, indices: Sequence[int]) -> Wire:
        """Returns the items at these indices, which count through this vector and then through the other."""
        order = ir.Constant(ir.VectorType(INDEX, len(indices)), list(indices))
        return Wire(self._builder, self._builder.shuffle_vector(self.value, other.value, order))


def vector_of(item_bits: int, length: int) -> Any:
    return ir.VectorType(ir.IntType(item_bits), length)


def _joined(parts: Sequence[Wire]) -> Wire:
    if len(parts) == 1:
        return parts[0]
    low, high = _joined(parts[: len(parts) // 2]), _joined(parts[len(parts) // 2 :])
    return low.shuffled(high, range(2 * low.value.type.count))


def _transposed(vectors: Sequence[Wire]) -> list[Wire]:
    """Returns the vectors with each square of len(vectors) items transposed, by swapping ever larger blocks."""
    result, length, block = list(vectors), vectors[0].value.type.count, 1
    while block < len(result):
        for i in (i for i in range(len(result)) if not i & block):
            upper, lower = result[i], result[i + block]
            result[i] = upper.shuffled(lower, [(length + k - block) if k & block else k for k in range(length)])
            result[i + block] = upper.shuffled(lower, [k + (length if k & block else block) for k in range(length)])
        block *= 2
    return result


def interleave(blocks: Sequence[Wire]) -> list[Wire]:
    """Turns a few words of each block into a vector for each of those words, with one block in each SIMD lane."""
    words = blocks[0].value.type.count
    return _transposed([_joined(blocks[first::words]) for first in range(words)])


def deinterleave(vectors: Sequence[Wire]) -> list[Wire]:
    """Undoes `interleave`, and so returns the words of each block."""
    words, squares = len(vectors), _transposed(vectors)
    starts = range(0, vectors[0].value.type.count, words)
    return [square.shuffled(square, range(start, start + words)) for start in starts for square in squares]


class MachineCode(NamedTuple):
    address: int  # of int64 function(job, argument), for engine.native.machine.call
    owner: Any  # the code lives as long as this does


class KernelBuilder:
    """Builds the machine code of one function, which takes a job's address and an integer.

    It works on *stacks* of up to `most_rows` rows, each a vector for each plane. Wherever it takes a number, that may
    be a constant or a value that is known only when the code runs.
    """

    def __init__(self, circuits: Sequence[Circuit], item_bits: int, most_rows: int) -> None:
        """Takes one circuit, or one for each parity."""
        self._circuits, self.planes, self._module = circuits, circuits[0].planes, ir.Module()
        function = ir.Function(self._module, ir.FunctionType(WORD, [BYTE.as_pointer(), WORD]), "advance")
        self.job, self.argument = function.args
        self.builder = ir.IRBuilder(function.append_basic_block())
        self.per_vector = host_target().vector_bits // item_bits
        self._vector = vector_of(item_bits, self.per_vector)
        self.before, self._after = (self.builder.alloca(self._vector, most_rows * self.planes) for _ in range(2))

    @property
    def zero(self) -> Wire:
        return Wire(self.builder, self._vector(None))

    # ---- Memory

    def item(self, array: Any, index: Any, size: int) -> Any:
        """Returns the address of an item in an array whose items are `size` bytes each."""
        return self.builder.gep(array, [self.builder.mul(_word(index), WORD(size))])

    def _typed(self, address: Any, offset: Any, kind: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(address, [_word(offset)]), kind.as_pointer())

    def read(self, address: Any, offset: Any, kind: Any = WORD) -> Any:
        return self.builder.load(self._typed(address, offset, kind), align=4)

    def read_address(self, address: Any, offset: Any) -> Any:
        return self.read(address, offset, BYTE.as_pointer())

    def load(self, address: Any, offset: Any, kind: Any) -> Wire:
        return Wire(self.builder, self.read(address, offset, kind))

    def store(self, address: Any, offset: Any, wire: Wire) -> None:
        self.builder.store(wire.value, self._typed(address, offset, wire.value.type), align=8)

    def moved(self, stack: Any, rows: Any, planes: Any = 0) -> Any:
        """Returns the same stack, starting from a later row or a later plane."""
        later_row = self.builder.gep(stack, [self.builder.mul(_word(rows), WORD(self.planes))])
        return self.builder.gep(later_row, [_word(planes)])

    def get(self, stack: Any, row: int, plane: int = 0) -> Wire:
        return Wire(self.builder, self.builder.load(self.builder.gep(stack, [WORD(row * self.planes + plane)])))

    def put(self, stack: Any, row: int, wire: Wire, plane: int = 0) -> None:
        self.builder.store(wire.value, self.builder.gep(stack, [WORD(row * self.planes + plane)]))

    # ---- Loops

    def repeat(self, times: Any, body: Callable[..., Sequence[Any] | None], carried: Sequence[Any] = ()) -> list[Any]:
        """Emits `carried = body(index, *carried)` for each index below `times`, which must be at least 1."""
        if isinstance(times, int) and times == 1:
            return list(body(WORD(0), *carried) or ())
        builder, entry = self.builder, self.builder.block
        loop, done = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(loop)
        builder.position_at_end(loop)
        starts = [WORD(0), *carried]
        phis = [builder.phi(value.type) for value in starts]
        following = [builder.add(phis[0], WORD(1)), *(body(*phis) or ())]
        for phi, start, value in zip(phis, starts, following, strict=True):
            phi.add_incoming(start, entry)
            phi.add_incoming(value, builder.block)
        builder.cbranch(builder.icmp_signed("<", following[0], _word(times)), loop, done)
        builder.position_at_end(done)
        return following[1:]

    def generations(self, count: Any, parity: Any, height: Any, margin: int) -> Any:
        """Emits `count` generations, from 1 to `margin`, and returns the stack that then holds the `height` rows.
        `height` must be even, and `before` must hold those rows with `margin` more above and below. The first of
        them, and the lowest bit, are even.

        Each generation has two rows fewer than the last, and all but the first overwrite their input.
        """
        builder = self.builder
        first_pairs = builder.add(builder.lshr(_word(height), WORD(1)), builder.sub(count, WORD(1)))

        def generation(index: Any, source: Any) -> list[Any]:
            pairs, rows_above = builder.sub(first_pairs, index), builder.sub(count, index)
            if len(self._circuits) == 1:
                self._generation(self._circuits[0], source, pairs, rows_above)
            else:
                is_odd = builder.trunc(builder.add(_word(parity), index), ir.IntType(1))
                with builder.if_else(is_odd) as (odd, even):
                    with odd:
                        self._generation(self._circuits[1], source, pairs, rows_above)
                    with even:
                        self._generation(self._circuits[0], source, pairs, rows_above)
            return [self._after]

        self.repeat(count, generation, [self.moved(self.before, builder.sub(WORD(margin), count))])
        return self._after

    def _parities(self, row: Any) -> list[Wire]:
        """Returns the cells of a row that are in odd columns, and those that are in an odd row."""
        odd_row = self.builder.neg(self.builder.and_(row, WORD(1)))
        return [
            Wire(self.builder, broadcast(self.builder, cells, self._vector)) for cells in (WORD(ODD_COLUMNS), odd_row)
        ]

    def _generation(self, circuit: Circuit, source: Any, pairs: Any, rows_above: Any) -> None:
        """Emits a generation of the stack `source`, which has so many rows above an even one."""
        parities = self._parities(self.builder.sub(WORD(1), rows_above)) if circuit.has_kinds else []

        def summary(stack: Any, row: int) -> list[Wire]:
            return circuit.summarise([self.get(stack, row, plane) for plane in range(self.planes)])

        def two_rows(_: Any, reading: Any, writing: Any, *signals: Any) -> list[Any]:
            wires, half = [Wire(self.builder, value) for value in signals], len(signals) // 2
            third, fourth = summary(reading, 2), summary(reading, 3)
            for i, wire in enumerate(circuit.step_pair([wires[:half], wires[half:], third, fourth], parities)):
                row, plane = divmod(i, self.planes)
                self.put(writing, row, wire, plane)
            return [self.moved(reading, 2), self.moved(writing, 2), *(wire.value for wire in third + fourth)]

        first_two = [wire.value for wire in summary(source, 0) + summary(source, 1)]
        self.repeat(pairs, two_rows, [source, self._after, *first_two])

    def finish(self) -> MachineCode:
        self.builder.ret(WORD(0))
        target = host_target()
        machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
            cpu=target.cpu, features=target.features, opt=2, jit=True
        )
        context = llvm.create_context()  # of its own, since another thread may be compiling too
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(str(self._module), context), machine)
        engine.finalize_object()
        return MachineCode(engine.get_function_address("advance"), engine)


def _word(number: Any) -> Any:
    return WORD(number) if isinstance(number, int) else number
