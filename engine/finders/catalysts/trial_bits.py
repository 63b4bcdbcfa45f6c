"""Holds Trials, a value of compiled code that has a bit for each of 256 trials and lives in vector registers."""

import operator
from typing import TYPE_CHECKING, Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from engine.finders.catalysts.layout import TRIALS, WORDS_A_CELL
from engine.native.machine import broadcast
from engine.native.pointers import WORD, Words

VECTOR = ir.VectorType(WORD, WORDS_A_CELL)


class _TrialsType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(f"{__name__}.Trials")


_TRIALS = _TrialsType()
register_model(_TrialsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


def _teach(operations: tuple[Any, ...], instruction: str) -> None:
    def type_of(one: Any, other: Any) -> Any:
        return _TRIALS if one == other == _TRIALS else None

    for operation in operations:
        type_callable(operation)(lambda _: type_of)
        lower_builtin(operation, _TRIALS, _TRIALS)(lambda _, builder, __, both: getattr(builder, instruction)(*both))


_teach((operator.and_, operator.iand), "and_")
_teach((operator.or_, operator.ior), "or_")
_teach((operator.xor, operator.ixor), "xor")
type_callable(operator.invert)(lambda _: lambda value: _TRIALS if value == _TRIALS else None)
lower_builtin(operator.invert, _TRIALS)(lambda _, builder, __, values: builder.not_(values[0]))


def _load(_: Any, cell: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load(builder.bitcast(values[0], VECTOR.as_pointer()), align=8)

    return _TRIALS(cell), emit


def _store(_: Any, cell: Any, trials: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        builder.store(values[1], builder.bitcast(values[0], VECTOR.as_pointer()), align=8)
        return context.get_dummy_value()

    return types.void(cell, trials), emit


def _repeated(_: Any, word: Any) -> Any:
    return _TRIALS(types.int64), lambda _, builder, __, values: broadcast(builder, values[0], VECTOR)


def _has_any(_: Any, trials: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        whole = builder.bitcast(values[0], ir.IntType(TRIALS))
        return builder.icmp_unsigned("!=", whole, whole.type(0))

    return types.boolean(trials), emit


def _word_of(_: Any, trials: Any, index: Any) -> Any:
    return types.int64(trials, types.int64), lambda _, builder, __, values: builder.extract_element(*values)


def _first_trials(_: Any, count: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        whole = ir.IntType(TRIALS)
        spare = builder.zext(builder.sub(WORD(TRIALS), values[0]), whole)
        return builder.bitcast(builder.lshr(whole(-1), spare), VECTOR)

    return _TRIALS(types.int64), emit


if TYPE_CHECKING:

    class Trials:
        def __and__(self, other: "Trials") -> "Trials": ...
        def __or__(self, other: "Trials") -> "Trials": ...
        def __xor__(self, other: "Trials") -> "Trials": ...
        def __invert__(self) -> "Trials": ...

    def load(cell: Words) -> Trials: ...
    def store(cell: Words, trials: Trials) -> None: ...
    def repeated(word: int) -> Trials: ...
    def has_any(trials: Trials) -> bool: ...
    def word_of(trials: Trials, index: int) -> int: ...
    def first_trials(count: int) -> Trials: ...  # from 1 to 256 of them
else:
    Trials = Any
    load, store, repeated, has_any, word_of, first_trials = map(
        intrinsic, (_load, _store, _repeated, _has_any, _word_of, _first_trials)
    )
