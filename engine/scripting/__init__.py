"""Runs Golly's scripts, in Python and Lua. `packages/` holds `glife` and `gplus`, which scripts import."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "headless", "glife_data")
