"""Presents patterns in full screen, for a projector."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "presenter")
