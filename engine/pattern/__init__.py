"""Holds immutable patterns, as hash-consed quadtrees. Importing Pattern loads neither numpy nor numba."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "arena", "combining", "levels")

from engine.pattern.pattern import Pattern

__all__ = ["Pattern"]
