"""The builder's bench: browsing collisions, snapping parts to streams, and moving objects in time."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "browser", "phrases", "timing")
