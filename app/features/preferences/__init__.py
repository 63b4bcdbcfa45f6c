"""Holds the preferences and the user's own keys."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "dialog")
