"""Holds the drawing tools."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "lettering")
