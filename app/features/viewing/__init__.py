"""Holds zoom, pan and Fit, the minimap, and the arrows and rings that point out far cells."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "main_part", "searching", "specks")
