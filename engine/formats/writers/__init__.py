"""A writer for each format. Each gives its text a page at a time."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "life106", "macrocell", "plaintext", "rle")
