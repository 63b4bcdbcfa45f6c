"""Holds the stepper that runs on a graphics card. docs/gpu.md describes how its parts fit together."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "cards")
