"""Holds a reader for each format. Each takes a Draft and gives a Pattern."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "dispatch")
