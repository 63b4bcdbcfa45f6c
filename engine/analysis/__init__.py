"""What a pattern does: Identify, the census, the population over time, and what a file holds."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "anatomy", "census", "counting", "examining", "identify", "naming")
