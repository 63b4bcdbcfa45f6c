"""Puts off imports and results until they are used."""

import importlib
import sys
import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any, Generic, TypeVar, cast

from engine.system.forking import fork_safe_lock

Value = TypeVar("Value")

_loading, _loading_on_the_main_thread = fork_safe_lock(), fork_safe_lock()


class _LazyModule:
    """Stands for a module. importlib's LazyLoader does too, but before Python 3.12 it is not safe among threads."""

    def __init__(self, name: str) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "module", None)

    def __getattribute__(self, attribute: str) -> Any:
        return getattr(_loaded(self), attribute)

    def __setattr__(self, attribute: str, value: object) -> None:
        setattr(_loaded(self), attribute, value)


def _loaded(lazy: _LazyModule) -> ModuleType:
    """Imports the module. Threads take turns, as Python can deadlock if they start on a package and on its module.

    The main thread is the window's, which must not wait, and which never loads what compiled code needs. Its own lock
    only keeps a fork from copying a module that is half loaded.
    """
    module: ModuleType | None = object.__getattribute__(lazy, "module")
    if module is None:
        with _loading_on_the_main_thread if threading.current_thread() is threading.main_thread() else _loading:
            module = importlib.import_module(object.__getattribute__(lazy, "name"))
        object.__setattr__(lazy, "module", module)
    return module


def lazy_module(name: str) -> Any:
    """Returns a stand-in for the module, which imports it at its first use."""
    return _LazyModule(name)


def load_lazily(package: str, *names: str) -> None:
    """Makes `from package import name` load nothing until that module is used. Call it in the package's `__init__`.

    The window must not wait for numpy or numba, nor for what it does not show yet. So its imports can stand at
    the top of their files, and the thread that first calls into such a module pays for it.
    """

    def get(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return _LazyModule(f"{package}.{name}")

    vars(sys.modules[package])["__getattr__"] = get


class lazy_property(Generic[Value]):
    """Works like `cached_property`, which before Python 3.12 makes all the instances of a class wait for one lock.

    A forked child could inherit that lock while it is taken.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, _owner: type | None = None) -> Value:
        if instance is None:
            return cast(Value, self)
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
