"""The first launch, the help, and finding a command."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "about", "command_finder")
