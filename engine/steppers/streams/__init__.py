"""Holds StreamLife, a HashLife for streams of spaceships that pass each other. `recursion` explains the method."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "scope", "stepper")
