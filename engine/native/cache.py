"""Points numba's cache at the folders of engine.cache_folders."""

import pickle
from typing import Any

from numba.core import caching
from numba.core.runtime import rtsys

from engine.cache_folders import create_folder_for, folder_for


class _Locator:
    def __init__(self, module: str) -> None:
        self._module = module

    @classmethod
    def from_function(cls, function: Any, _file: str) -> "_Locator":
        return cls(function.__module__)

    def ensure_cache_path(self) -> None:
        create_folder_for(self._module)

    def get_cache_path(self) -> str:
        return str(folder_for(self._module))

    def get_disambiguator(self) -> str:
        return "kernel"  # a module never has two kernels of one name

    def get_source_stamp(self) -> str:
        return folder_for(self._module).name


class _Storage(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class SourceKeyedCache(caching.FunctionCache):  # type: ignore[misc]
    """A damaged file or a full disk costs a compilation, and nothing more."""

    _impl_class = _Storage

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba would first import all that its compiler knows, which takes longer than loading does.
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            try:
                super().save_overload(signature, compiled)
            except (EOFError, pickle.UnpicklingError):
                self.flush()
                super().save_overload(signature, compiled)
        except OSError:
            pass
