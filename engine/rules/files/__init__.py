"""Finds rule files, and reads their tables, trees, colours, names and icons."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "file_rule")
