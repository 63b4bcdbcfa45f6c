"""Moves a tab in time: it plays, steps, rewinds, resets and sets the speed."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "forecast")
