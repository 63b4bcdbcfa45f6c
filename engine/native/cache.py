"""Holds numba's cache, which lies in the folders of engine.system.cache_folders and detects damaged files."""

import contextlib
import hashlib
import os
import pickle
import sys
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys

from engine.system.cache_folders import create_folder_for, folder_for

CHECKSUM_BYTES = hashlib.sha256().digest_size


class SourceKeyedCache(caching.NullCache):  # type: ignore[misc]
    """Keeps a file for each compiled function, which holds a checksum and then the pickled code.

    Damaged machine code would crash the process, so it is never loaded. A damaged file or a full disk costs a
    compilation, and nothing more.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._module, self._name = function.__module__, function.__qualname__

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba would first import all that its compiler knows, which takes longer than loading does.
        rtsys.initialize(context)
        try:
            content = self._path(signature, context.codegen()).read_bytes()
        except OSError:
            return None
        checksum, code = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
        if hashlib.sha256(code).digest() != checksum:
            return None
        return compiler.CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # it holds addresses of this process
            return
        code, path = serialize.dumps(compiled._reduce()), self._path(signature, compiled.codegen)
        unfinished = path.with_suffix(f".{uuid.uuid4().hex[:8]}")  # other processes may be saving it too
        with contextlib.suppress(OSError):
            create_folder_for(self._module)
            unfinished.write_bytes(hashlib.sha256(code).digest() + code)
            os.replace(unfinished, path)
        with contextlib.suppress(OSError):
            unfinished.unlink(missing_ok=True)

    def _path(self, signature: Any, codegen: Any) -> Path:
        triple, processor, features = codegen.magic_tuple()
        system = triple.rstrip("0123456789.")  # macOS adds its release, which a shipped cache cannot know
        key = str(signature), system, processor, features, numba.__version__, sys.implementation.cache_tag
        return folder_for(self._module) / f"{self._name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}.code"
