"""Finds catalysts for a reaction, and judges one that is being placed by hand."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "judge", "own_set")
