"""Makes, opens, saves and closes tabs, moves among them, and lists the recent files."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "density")
