"""Holds the stepper for Larger than Life and HROT. docs/larger-than-life.md describes how its parts fit together."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "scope", "stepper")
