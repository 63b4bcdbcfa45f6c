"""The one core that tells objects apart, follows them, and runs scenes until they have settled."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "rewinding", "settling", "ships", "splitting")
