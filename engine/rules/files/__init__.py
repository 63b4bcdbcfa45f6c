"""Finds rule files, and reads their tables, trees, colours, names and icons."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "file_rule")
