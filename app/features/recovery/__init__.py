"""Keeps every tab on disk, so that it is back after a quit or a crash. docs/library.md describes the format."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cell_files", "closed_dialog")
