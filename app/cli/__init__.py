"""The command line. It imports Qt only to open a window, and numba only to run a command."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "census", "console", "identify", "render", "run", "script", "search")
