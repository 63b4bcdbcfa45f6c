"""Seeing what a pattern does: identify, census, the population graph and overlays. None of it changes a document."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "census_page", "graph_page", "identity_page")
