"""Spells text in cells."""

from engine.scripting.glife_data import lettering as _lettering
from glife import *  # noqa: F403 (scripts expect each submodule to pass everything on)
from glife import pattern


def make_text(string: str, font: str = "Snakial") -> pattern:
    """Spells a text in "Snakial" (digits that are still lifes), "EAlvetica" (small digits) or "mono" (ASCII)."""
    return pattern(_lettering(string, font))
