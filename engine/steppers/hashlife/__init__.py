"""Holds HashLife, which works in batches. `recursion` explains the method, and engine.pattern.nodes the memory."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "base_case", "stepper")
