"""Holds the stepper for Larger than Life and HROT. docs/larger-than-life.md describes how its parts fit together."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "scope", "stepper")
