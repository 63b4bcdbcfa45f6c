"""Runs Golly's scripts, in Python and Lua. `packages/` holds `glife` and `gplus`, which scripts import."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "headless", "glife_data")
