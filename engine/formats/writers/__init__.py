"""Holds a writer for each format. Each gives its text a page at a time."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "life106", "macrocell", "plaintext", "rle")
