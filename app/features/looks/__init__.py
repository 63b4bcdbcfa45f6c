"""Holds the gallery of looks: the colours and the shape that cells are drawn in."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "gallery")
