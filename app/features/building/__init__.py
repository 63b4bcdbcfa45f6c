"""The builder's bench: browsing collisions, snapping parts to streams, and moving objects in time."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "browser", "phrases", "timing")
