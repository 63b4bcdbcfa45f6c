"""The soup search: a page that runs one in the background, and shows its census as it grows."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "dialog", "page", "rows")
