"""The one core that tells objects apart, follows them, and runs scenes until they have settled."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "brief_runs", "rewinding", "settling", "ships", "splitting")
