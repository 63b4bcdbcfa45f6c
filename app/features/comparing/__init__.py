"""Duplicates a tab, and shows two side by side or one over the other."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "bar", "pane")
