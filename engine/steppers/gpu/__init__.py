"""Holds the stepper that runs on a graphics card. docs/gpu.md describes how its parts fit together."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cards")
