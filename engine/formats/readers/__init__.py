"""A reader for each format. Each takes a Draft and gives a Pattern."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "dispatch")
