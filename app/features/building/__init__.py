"""Browses collisions, snaps parts to streams, and moves objects in time."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "browser", "loop_period", "timing")
