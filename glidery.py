"""Glidery's public API: load a pattern, advance it, look at it and save it."""

from engine.errors import PatternError, UnsupportedRuleError
from engine.universe import Universe, census, identify, load, loads

__all__ = ["PatternError", "Universe", "UnsupportedRuleError", "census", "identify", "load", "loads"]
