"""What a pattern does: Identify, the census and the population over time."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "anatomy", "census", "counting", "identify")
