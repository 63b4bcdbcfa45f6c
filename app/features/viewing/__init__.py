"""Holds zoom, pan, the minimap, and the arrows to cells out of sight."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "searching")
