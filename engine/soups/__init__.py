"""Makes soups: random patterns that can be made again from a seed."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "random_throws")
