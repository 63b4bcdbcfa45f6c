"""Holds the command line. It imports Qt only to open a window, and numba only to run a command."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "census", "console", "identify", "render", "run", "script", "search")
