"""Holds StreamLife, a HashLife for streams of spaceships that pass each other. `recursion` explains the method."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "scope", "stepper")
