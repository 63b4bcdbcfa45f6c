"""Holds the edits that need no window."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cell_by_cell", "shearing")
