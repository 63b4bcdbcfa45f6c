"""Holds colours for what is drawn over the cells."""

from functools import lru_cache

from PySide6.QtGui import QColor

from app.widgets.theme import rgb_of
from engine.appearance import Appearance, Inks

GHOST_OPACITY = 0.65


def mixed(first: QColor | str, second: QColor | str, share: float) -> QColor:
    pairs = zip(_channels(QColor(first)), _channels(QColor(second)), strict=True)
    return QColor(*(round(one + (other - one) * share) for one, other in pairs))


def translucent(colour: QColor | str | int, opacity: float) -> QColor:
    return QColor(*_channels(QColor(colour)), round(255 * opacity))


@lru_cache(maxsize=16)
def ghost_inks(appearance: Appearance, accent: str) -> Inks:
    return appearance.ghost_inks(rgb_of(accent), GHOST_OPACITY)


@lru_cache(maxsize=16)
def tint(colour: str, opacity: float) -> Inks:
    """Returns inks that have one colour for every value but 0, which is clear."""
    return Inks((0, *[translucent(colour, opacity).rgba()] * 255))


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
