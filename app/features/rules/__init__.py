"""Chooses, converts and colours rules, and keeps up with rule files."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cards", "dialog", "soup")
