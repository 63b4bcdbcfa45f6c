"""Exports pictures and films of a document."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "dialog")
