"""Holds the welcome of a first launch, the help, and the finder of commands."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "about", "command_finder", "manual")
