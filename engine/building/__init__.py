"""What pattern builders work out: a ship's collisions, how a part fits a stream, and where objects were before."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "collisions", "hazards", "parts", "rewinding", "snapping", "traffic")
