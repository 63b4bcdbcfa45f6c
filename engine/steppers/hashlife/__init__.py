"""Holds HashLife, which works in batches. `recursion` explains the method, and engine.pattern.nodes the memory."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "base_case", "stepper")
