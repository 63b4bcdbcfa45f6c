"""Holds the four moves of the arrow keys."""

from app.text import translate
from engine.geometry import Cell


def nudges() -> list[tuple[str, Cell, str]]:
    """Returns the key, the move and the title of each."""
    return [
        ("Left", (-1, 0), translate("Commands", "Nudge left")),
        ("Right", (1, 0), translate("Commands", "Nudge right")),
        ("Up", (0, -1), translate("Commands", "Nudge up")),
        ("Down", (0, 1), translate("Commands", "Nudge down")),
    ]
