"""Runs Python scripts, Lua scripts and the console. `running` picks the language of a file."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "running")
