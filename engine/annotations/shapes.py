"""Holds the shapes that annotations are painted as. Lengths are in pixels, and colours are 0xRRGGBB."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from engine.appearance import Paper
from engine.appearance.inks import contrast

LEAST_CONTRAST = 0.2  # pure red has a little more on a dark paper
SHADOW_OPACITY = 0.8
PADDING = 1 / 4  # of a text's height: its shadow's margin at each side, and the radius of that shadow's corners
LINE_SHADOW = 1.5  # pixels at each side of a line


class Pen(NamedTuple):
    """Holds the colour of a shape, and that of the shadow which sets it off from the cells, if it has one."""

    ink: int
    shadow: int | None
    opacity: float = 1.0


class Text(NamedTuple):
    """Holds lines of text that are centred on y, and turned clockwise about (x, y) by `angle` degrees."""

    x: int
    y: int
    text: str
    height: int
    pen: Pen
    anchor: float = 0.5  # the share of its width that lies left of x
    angle: float = 0.0

    def box(self, width: float, height: float) -> tuple[float, float, float, float]:
        """Returns the left, top, width and height of its shadow, from (x, y), given the size of its lines."""
        padding = self.height * PADDING
        return -width * self.anchor - padding, -height / 2, width + 2 * padding, height


class Line(NamedTuple):
    """Holds a line through some points, with round ends and corners, or else the polygon that they enclose."""

    points: tuple[tuple[int, int], ...]
    width: float
    pen: Pen
    is_filled: bool = False

    def strokes(self) -> list[tuple[int, float, float]]:
        """Returns the colour, the opacity and the width of each stroke along it, from the lowest."""
        ink, shadow, opacity = self.pen
        own = [] if self.is_filled else [(ink, opacity, self.width)]
        width = 2 * LINE_SHADOW + (0 if self.is_filled else self.width)
        return own if shadow is None else [(shadow, opacity * SHADOW_OPACITY, width), *own]


Shape = Text | Line


@lru_cache(maxsize=1024)
def legible_pen(colour: int | None, paper: Paper, has_shadow: bool = True, opacity: float = 1.0) -> Pen:
    """Returns a pen that shows on the paper. A colour that would be lost there gets a shadow in any case."""
    ink = paper.ink if colour is None else colour
    if contrast(ink, paper.background) >= LEAST_CONTRAST:
        return Pen(ink, paper.background if has_shadow else None, opacity)
    return Pen(ink, max(paper.background, 0x000000, 0xFFFFFF, key=lambda shadow: contrast(ink, shadow)), opacity)
