"""The colour of each state, and of each density when zoomed out."""

from functools import lru_cache

from PySide6.QtGui import QColor

from app.theme import Colours
from engine.rules import Family, Rule

FAINTEST_DENSITY = 0.5  # so that a lone cell stays visible


def mixed(first: QColor | str, second: QColor | str, share: float) -> QColor:
    pairs = zip(_channels(QColor(first)), _channels(QColor(second)), strict=True)
    return QColor(*(round(one + (other - one) * share) for one, other in pairs))


def translucent(colour: QColor | str, opacity: float) -> QColor:
    return QColor(*_channels(QColor(colour)), round(255 * opacity))


@lru_cache(maxsize=16)
def state_colours(rule: Rule, colours: Colours) -> list[int]:
    """256 ARGB values, by state."""
    canvas, cell = QColor(colours.canvas), QColor(colours.cell)
    if rule.family is Family.HISTORY:
        # Alive; has been alive; marked and alive; marked and dead; alive at the start; boundary.
        trail = mixed(canvas, "#4d82f3", 0.3)
        marks = [QColor("#19b37a"), mixed(canvas, "#f0524f", 0.7), QColor("#e3a008"), mixed(canvas, cell, 0.4)]
        others = [trail, *marks]
    else:
        others = [_dying(index / max(1, rule.states - 3), canvas) for index in range(rule.states - 2)]
    table = [each.rgb() for each in (canvas, cell, *others)]
    return (table + [cell.rgb()] * 256)[:256]


@lru_cache(maxsize=16)
def density_colours(canvas: str, cell: str) -> list[int]:
    shares = (FAINTEST_DENSITY + (1 - FAINTEST_DENSITY) * min(1, density / 128) ** 0.5 for density in range(1, 256))
    return [QColor(canvas).rgb(), *(mixed(canvas, cell, share).rgb() for share in shares)]


@lru_cache(maxsize=16)
def ghost_colours(rule: Rule, colours: Colours) -> list[int]:
    """For cells that are not placed yet: live ones in the accent colour, and dead ones clear."""
    others = (translucent(QColor(value), 0.7).rgba() for value in state_colours(rule, colours)[2:])
    return [0, translucent(colours.accent, 0.85).rgba(), *others]


@lru_cache(maxsize=16)
def tint(colour: str, opacity: float) -> list[int]:
    """One colour for every state but 0, which is clear."""
    return [0, *[translucent(colour, opacity).rgba()] * 255]


def _dying(age: float, canvas: QColor) -> QColor:
    """Like an ember: from amber through rose to a violet that sinks into the background."""
    glow = mixed("#f59e2b", "#e5487f", 2 * age) if age < 0.5 else mixed("#e5487f", "#6d5bd0", 2 * age - 1)
    return mixed(glow, canvas, 0.45 * age)


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
