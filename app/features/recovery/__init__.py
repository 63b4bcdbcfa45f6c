"""Keeps every tab on disk, so that it is back after a quit or a crash. docs/library.md describes the format."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "cell_files", "closed_dialog")
