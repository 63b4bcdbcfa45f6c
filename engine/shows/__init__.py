"""Parses LifeViewer's script, which a pattern carries in its comments, into values, and runs what changes cells."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "stamps", "stepper")
