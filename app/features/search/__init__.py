"""Holds the page that runs a soup search in the background, and shows its census as it grows."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "dialog", "page", "rows")
