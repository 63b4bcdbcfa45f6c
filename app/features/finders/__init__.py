"""Puts the finders on the canvas: welds, parents, oscillators, ships and catalysts."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "page")
