"""Soup search: runs random soups by the million, on any number of workers, and counts what they leave."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "coordinator", "sifter", "specimens", "workers")
