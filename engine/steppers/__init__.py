"""Holds the steppers. `engines` lists them, `factory` makes them by name, and `auto` chooses among them."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "auto", "brief", "reference", "tiles")
