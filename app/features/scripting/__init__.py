"""Runs Golly's scripts in the window, and holds the console."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "console", "dialogs")
