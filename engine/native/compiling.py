"""The decorators that turn Python functions into machine code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import int64, njit
from numba.core.typeinfer import register_dispatcher

from engine.native.cache import SourceKeyedCache

Function = TypeVar("Function", bound=Callable[..., Any])
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """An entry point: compiled at its first call, cached on disk, and run without the GIL."""
    dispatcher = njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = SourceKeyedCache(function)
    return cast(Function, dispatcher)


def recursive_kernel(function: Function) -> Function:
    """A kernel of integers that calls itself. Without its one fixed signature it would crash when loaded from disk."""
    dispatcher: Any = kernel(function)
    with register_dispatcher(dispatcher):
        dispatcher.compile(int64(*[int64] * function.__code__.co_argcount))
    dispatcher.disable_compile()
    return cast(Function, dispatcher)


def inline(function: Function) -> Function:
    """A helper that only compiled code can call. It is merged into its callers."""
    return cast(Function, njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))
