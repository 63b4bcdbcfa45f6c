"""Computes what the window draws over the cells: neighbour counts, the cases of a rule, and differences."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "cases", "neighbours")
