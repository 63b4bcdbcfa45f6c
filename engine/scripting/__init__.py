"""Golly's scripts, in Python and Lua. `golly/` has the functions that they call, and `running` runs one."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "messages", "headless", "running", "stock")
