"""Glidery's public API: load a pattern, advance it, look at it and save it."""

from engine.errors import PatternError, UnsupportedRuleError
from engine.universe import Universe, load, loads

__all__ = ["PatternError", "Universe", "UnsupportedRuleError", "load", "loads"]
