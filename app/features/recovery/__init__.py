"""Keeps every tab on disk, for after a quit or a crash. docs/maintainers/stored-formats.md has the format."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cell_files", "closed_dialog")
