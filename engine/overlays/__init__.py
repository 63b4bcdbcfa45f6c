"""Computes what the window draws over the cells: ages, neighbour counts and differences."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "ages", "neighbours")
