"""Turns a Circuit into vector code for the processor that is running.

A lane of a vector is a whole block of cells, a word a row, so the rows above and below are just the vectors before
and after. Several blocks thus advance at once with no shuffling, at any vector width. Setting GLIDERY_CPU to an
LLVM processor name, such as `generic`, builds for that one instead, with vectors of GLIDERY_VECTOR_BITS (128).
"""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import llvmlite.binding as llvm
from llvmlite import ir

from engine.circuits.circuit import Circuit, circuit_for, flashes
from engine.native.pointers import BYTE, WORD
from engine.rules import Rule

INDEX = ir.IntType(32)


class Target(NamedTuple):
    cpu: str
    features: str
    vector_bits: int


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
    """An LLVM vector that emits an instruction for each operator."""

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
        """All ones in the lanes that have any bit set."""
        differs = self._builder.icmp_unsigned("!=", self.value, ir.Constant(self.value.type, None))
        return Wire(self._builder, self._builder.sext(differs, self.value.type))

    def shuffled(self, other: Wire, lanes: Sequence[int]) -> Wire:
        """Picks from the lanes of this vector followed by those of the other."""
        order = ir.Constant(ir.VectorType(INDEX, len(lanes)), list(lanes))
        return Wire(self._builder, self._builder.shuffle_vector(self.value, other.value, order))


def vector_of(lane_bits: int, lanes: int) -> Any:
    return ir.VectorType(ir.IntType(lane_bits), lanes)


def _joined(parts: Sequence[Wire]) -> Wire:
    if len(parts) == 1:
        return parts[0]
    low, high = _joined(parts[: len(parts) // 2]), _joined(parts[len(parts) // 2 :])
    return low.shuffled(high, range(2 * low.value.type.count))


def _transposed(vectors: Sequence[Wire]) -> list[Wire]:
    """Transposes each square of len(vectors) lanes, by swapping ever larger blocks."""
    result, lanes, block = list(vectors), vectors[0].value.type.count, 1
    while block < len(result):
        for i in (i for i in range(len(result)) if not i & block):
            upper, lower = result[i], result[i + block]
            result[i] = upper.shuffled(lower, [lanes + k - block if k & block else k for k in range(lanes)])
            result[i + block] = upper.shuffled(lower, [lanes + k if k & block else k + block for k in range(lanes)])
        block *= 2
    return result


def into_lanes(blocks: Sequence[Wire]) -> list[Wire]:
    """From a few words of each block, to a vector for each of those words with a block in each lane."""
    words = blocks[0].value.type.count
    return _transposed([_joined(blocks[first::words]) for first in range(words)])


def out_of_lanes(vectors: Sequence[Wire]) -> list[Wire]:
    """The inverse of `into_lanes`."""
    words, squares = len(vectors), _transposed(vectors)
    starts = range(0, vectors[0].value.type.count, words)
    return [square.shuffled(square, range(start, start + words)) for start in starts for square in squares]


class MachineCode(NamedTuple):
    address: int  # of int64 function(job, argument), for engine.native.machine.call
    lanes: int
    owner: Any  # the code lives as long as this does


class KernelBuilder:
    """One function of a job's address and an integer, that works on stacks of `rows` vectors for each plane."""

    def __init__(self, rule: Rule, lane_bits: int, rows: int) -> None:
        self._rule, self._rows, self._module = rule, rows, ir.Module()
        function = ir.Function(self._module, ir.FunctionType(WORD, [BYTE.as_pointer(), WORD]), "advance")
        self.job, self.argument = function.args
        self.builder = ir.IRBuilder(function.append_basic_block())
        self.lanes = host_target().vector_bits // lane_bits
        self._vector = vector_of(lane_bits, self.lanes)
        self.before, self._after = (self.builder.alloca(self._vector, rows * rule.planes) for _ in range(2))

    def address_in_job(self, offset: int) -> Any:
        field = self.builder.gep(self.job, [WORD(offset)])
        return self.builder.load(self.builder.bitcast(field, BYTE.as_pointer().as_pointer()))

    def _typed(self, address: Any, offset: int, kind: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(address, [WORD(offset)]), kind.as_pointer())

    def load(self, address: Any, offset: int, kind: Any) -> Wire:
        return Wire(self.builder, self.builder.load(self._typed(address, offset, kind), align=8))

    def store(self, address: Any, offset: int, wire: Wire) -> None:
        self.builder.store(wire.value, self._typed(address, offset, wire.value.type), align=8)

    def moved(self, stack: Any, rows: Any) -> Any:
        return self.builder.gep(stack, [self.builder.mul(rows, WORD(self._rule.planes))])

    def get(self, stack: Any, row: int, plane: int) -> Wire:
        return Wire(self.builder, self.builder.load(self.builder.gep(stack, [WORD(row * self._rule.planes + plane)])))

    def put(self, stack: Any, row: int, plane: int, wire: Wire) -> None:
        self.builder.store(wire.value, self.builder.gep(stack, [WORD(row * self._rule.planes + plane)]))

    def repeat(self, times: Any, carried: Sequence[Any], body: Any) -> None:
        """Emits `carried = body(index, carried)` for each index below `times`, which must be at least 1."""
        builder, entry = self.builder, self.builder.block
        loop, done = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(loop)
        builder.position_at_end(loop)
        starts = [WORD(0), *carried]
        phis = [builder.phi(value.type) for value in starts]
        following = [builder.add(phis[0], WORD(1)), *(body(phis[0], phis[1:]) or ())]
        for phi, start, value in zip(phis, starts, following, strict=True):
            phi.add_incoming(start, entry)
            phi.add_incoming(value, builder.block)
        builder.cbranch(builder.icmp_signed("<", following[0], times), loop, done)
        builder.position_at_end(done)

    def generations(self, count: Any, parity: Any, margin: int) -> Any:
        """Advances `before` by 1 to `margin` generations. Returns the stack of all but its outer `margin` rows.

        Each generation has two rows fewer than the last, and all but the first overwrite their input.
        """
        builder = self.builder
        unneeded = builder.sub(WORD(margin), count)

        def generation(index: Any, carried: list[Any]) -> list[Any]:
            pairs = builder.sub(builder.sub(WORD(self._rows // 2 - 1), unneeded), index)
            if flashes(self._rule):
                with builder.if_else(builder.trunc(builder.add(parity, index), ir.IntType(1))) as (odd, even):
                    with odd:
                        self._generation(circuit_for(self._rule, 1), carried[0], pairs)
                    with even:
                        self._generation(circuit_for(self._rule, 0), carried[0], pairs)
            else:
                self._generation(circuit_for(self._rule), carried[0], pairs)
            return [self._after]

        self.repeat(count, [self.moved(self.before, unneeded)], generation)
        return self._after

    def _generation(self, circuit: Circuit, source: Any, pairs: Any) -> None:
        def summary(stack: Any, row: int) -> list[Wire]:
            return circuit.summarise([self.get(stack, row, plane) for plane in range(circuit.planes)])

        def two_rows(_: Any, carried: list[Any]) -> list[Any]:
            reading, writing, *signals = carried
            wires, half = [Wire(self.builder, value) for value in signals], len(signals) // 2
            third, fourth = summary(reading, 2), summary(reading, 3)
            for i, wire in enumerate(circuit.step_pair([wires[:half], wires[half:], third, fourth])):
                self.put(writing, i // circuit.planes, i % circuit.planes, wire)
            return [self.moved(reading, WORD(2)), self.moved(writing, WORD(2)), *(it.value for it in third + fourth)]

        first_two = [wire.value for wire in summary(source, 0) + summary(source, 1)]
        self.repeat(pairs, [source, self._after, *first_two], two_rows)

    def finish(self) -> MachineCode:
        self.builder.ret(WORD(0))
        target = host_target()
        machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
            cpu=target.cpu, features=target.features, opt=2, jit=True
        )
        context = llvm.create_context()  # of its own, since another thread may be compiling too
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(str(self._module), context), machine)
        engine.finalize_object()
        return MachineCode(engine.get_function_address("advance"), self.lanes, engine)
