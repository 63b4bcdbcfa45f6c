"""Holds immutable patterns, as hash-consed quadtrees. Importing Pattern loads neither numpy nor numba."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "arena", "combining", "levels")

from engine.pattern.pattern import Pattern  # noqa: E402 (it needs the line above)
