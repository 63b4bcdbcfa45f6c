"""Runs Python scripts, Lua scripts and the console. `running` picks the language of a file."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "running")
