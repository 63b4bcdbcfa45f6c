"""Finds the still lifes that a reaction can hit and that come back: its catalysts. docs/catalysts.md has the method."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "by_hand", "outcomes", "scenery", "search", "shapes")
