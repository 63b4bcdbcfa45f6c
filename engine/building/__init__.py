"""What pattern builders work out: a ship's collisions, and how a part fits a stream."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "collisions", "hazards", "parts", "snapping", "streams")
