"""Holds values and edits that any thread may use."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "regions")
