"""Holds Callback, for kernels that compiled code calls by address, from any number of threads at once."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import int64, njit
from numba.extending import intrinsic

from engine.native.cache import SourceKeyedCache
from engine.native.pointers import BYTE, WORD
from engine.system.lazy import lazy_property

CACHE_LINE = 64


class Callback:
    """Decorates a function of two integers that returns an integer, so that `machine.call` can call it."""

    def __init__(self, function: Callable[[int, int], int]) -> None:
        self._dispatcher = njit(error_model="numpy", no_cpython_wrapper=True)(function)
        self._dispatcher._cache = SourceKeyedCache(function)

    @lazy_property
    def address(self) -> int:
        """Returns the address of the machine code. The first use compiles the function, or loads it."""
        compiled = self._dispatcher.get_compile_result(int64(int64, int64))
        return int(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_cfunc_wrapper_name))


def _stack_memory(_: Any, size: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        with builder.goto_entry_block():
            memory = builder.alloca(ir.ArrayType(BYTE, size.literal_value))
        memory.align = CACHE_LINE
        return builder.ptrtoint(memory, WORD)

    return int64(size), emit


# Returns the address of a constant number of bytes on the stack, which last until the calling function returns.
stack_memory: Callable[[int], int] = intrinsic(prefer_literal=True)(_stack_memory)
