"""Makes pictures and films of a pattern."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "drawing", "encoding", "pictures", "planning")
