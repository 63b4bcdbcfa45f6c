"""Chooses, converts and colours rules, and keeps up with rule files."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "dialog", "soup")
