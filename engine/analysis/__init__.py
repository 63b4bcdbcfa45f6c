"""What a pattern does: Identify, the census and the population over time."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "anatomy", "census", "counting", "identify", "naming")
