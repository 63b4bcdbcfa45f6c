"""Holds the decorators that turn Python functions into machine code."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numpy.ma  # noqa: F401  numba and numpy would import it at some later call, when another thread might be forking
from llvmlite.binding import Linkage, ffi
from numba import int64, njit, types
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typeinfer import register_dispatcher

from engine.native.cache import SourceKeyedCache
from engine.system.forking import make_fork_safe

Function = TypeVar("Function", bound=Callable[..., Any])
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
_KERNELS: list[Any] = []

make_fork_safe(global_compiler_lock._lock)  # held while numba compiles or loads a kernel
make_fork_safe(ffi.lib._lock._lock)  # held during every call into LLVM


def _for_any_value(dispatcher: Any) -> Any:
    """Stops numba from compiling a function again for each constant argument, since LLVM folds constants anyway."""
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda given, named: template_for(tuple(map(types.unliteral, given)), named)
    return dispatcher


def kernel(function: Function) -> Function:
    """Makes an entry point that is compiled at its first call, cached on disk, and run without the GIL."""
    # Left unsaid, `forceinline` would be inherited from whichever helper happened to call the kernel first.
    dispatcher = _for_any_value(njit(nogil=True, forceinline=False, **_OPTIONS)(function))
    dispatcher._cache = SourceKeyedCache(function)
    _KERNELS.append(dispatcher)
    return cast(Function, dispatcher)


def recursive_kernel(function: Function) -> Function:
    """Makes a kernel of integers that calls itself. It has one fixed signature, or it would crash when loaded."""
    dispatcher: Any = kernel(function)
    with register_dispatcher(dispatcher):
        dispatcher.compile(int64(*[int64] * function.__code__.co_argcount))
    dispatcher.disable_compile()
    return cast(Function, dispatcher)


def load_kernels(package: str) -> None:
    """Compiles, or loads, the kernels that have been imported from a package. They must take integers alone."""
    for dispatcher in _KERNELS:
        if dispatcher.py_func.__module__.startswith(package) and not dispatcher.signatures:
            dispatcher.compile((int64,) * dispatcher.py_func.__code__.co_argcount)


def has_loaded(module: str) -> bool:
    """Returns whether this process has compiled, or loaded, a kernel of the module."""
    return any(each.overloads for each in _KERNELS if each.py_func.__module__ == module)


def _keep_only_for_linking(library: Any) -> None:
    """Keeps a library's functions for its callers to link, and tells LLVM to make no machine code of them here."""
    library._shared_module = library._final_module.clone()
    for shared, own in zip(library._shared_module.functions, library._final_module.functions, strict=True):
        if shared.linkage == Linkage.external and not shared.is_declaration:
            shared.linkage = Linkage.linkonce_odr
        if not own.is_declaration:
            own.linkage = Linkage.available_externally


class _HelperCompiler(Compiler):  # type: ignore[misc]
    """Takes a helper only as far as LLVM's code. Only its inlined copies run, so more would only slow the launch."""

    def define_pipelines(self) -> Any:
        self.state.library = library = self.state.targetctx.codegen().create_library("helper")
        library._optimize_final_module = partial(_keep_only_for_linking, library)
        return super().define_pipelines()


def inline(function: Function) -> Function:
    """Makes a helper that only compiled code can call. It is inlined into its callers."""
    decorate = njit(forceinline=True, no_cpython_wrapper=True, pipeline_class=_HelperCompiler, **_OPTIONS)
    return cast(Function, _for_any_value(decorate(function)))
