"""Makes soups: random patterns that can be made again from a seed."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "random_throws")
