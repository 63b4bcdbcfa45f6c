"""Computes what the window draws over the cells: ages, neighbour counts and differences."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "ages", "neighbours")
