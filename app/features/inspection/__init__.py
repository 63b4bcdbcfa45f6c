"""Seeing what a pattern does: identify, census, the population graph and overlays. None of it changes a document."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "census_page", "graph_page", "identity_page")
