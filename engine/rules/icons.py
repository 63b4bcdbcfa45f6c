"""Draws icons of our own from round-ended strokes and outlines. x and y run from -1 to 1, and y is downwards."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from engine.rules.transition import Icon

SIDE = 31
Stroke = tuple[float, float, float, float, float]  # from (x, y) to (x, y), and the radius
Distance = Callable[[float, float], float]  # from a shape's edge, negative inside


def dot(x: float, y: float, radius: float) -> Stroke:
    return x, y, x, y, radius


def _distance_to(stroke: Stroke, x: float, y: float) -> float:
    from_x, from_y, to_x, to_y, radius = stroke
    dx, dy, x, y = to_x - from_x, to_y - from_y, x - from_x, y - from_y
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy))) if dx or dy else 0
    return math.hypot(x - along * dx, y - along * dy) - radius


def _coverage(distance: Distance) -> bytes:
    """Returns how much of each pixel the shape covers, from 0 to 255."""
    centres = [(2 * pixel + 1) / SIDE - 1 for pixel in range(SIDE)]
    return bytes(round(255 * min(1, max(0, 0.5 - distance(x, y) * SIDE / 2))) for y in centres for x in centres)


@cache
def drawn(strokes: tuple[Stroke, ...], quarter_turns: int = 0) -> bytes:
    """Returns the coverage of some strokes, turned clockwise."""
    if quarter_turns % 4 == 0:
        return _coverage(lambda x, y: min(_distance_to(stroke, x, y) for stroke in strokes))
    before = drawn(strokes, quarter_turns % 4 - 1)
    return b"".join(before[column::SIDE][::-1] for column in range(SIDE))


def wedges(sides: Sequence[tuple[int, int]]) -> bytes:
    """Returns the coverage of a triangle on each of these sides of the square, with its point at the middle."""

    def distance(x: float, y: float) -> float:
        return min(abs(x * dy - y * dx) - (x * dx + y * dy) for dx, dy in sides) / math.sqrt(2) + 0.04

    return _coverage(distance)


def _icon(channels: list[bytes], takes_colour: bool) -> tuple[Icon]:
    rgba = bytearray(4 * SIDE * SIDE)
    for place, channel in enumerate(channels):
        rgba[place::4] = channel
    return (Icon(SIDE, bytes(rgba), takes_colour),)


def stencil(coverage: bytes) -> tuple[Icon]:
    """Returns the shape in its state's colour."""
    return _icon([b"\xff" * len(coverage)] * 3 + [coverage], takes_colour=True)


@cache
def _ramp(first: int, last: int) -> bytes:
    return bytes(first + (last - first) * step // 255 for step in range(256))


def painted(coverage: bytes, ink: int, ground: int) -> tuple[Icon]:
    """Returns the shape in one colour on another."""
    ramps = (
        _ramp(ground_part, ink_part) for ground_part, ink_part in zip(ground.to_bytes(3), ink.to_bytes(3), strict=True)
    )
    return _icon([*map(coverage.translate, ramps), b"\xff" * len(coverage)], takes_colour=False)


_SHAPES: dict[str, Distance] = {
    "circles": lambda x, y: math.hypot(x, y) - 0.9,
    "diamonds": lambda x, y: (abs(x) + abs(y) - 0.95) / math.sqrt(2),
    "hexagons": lambda x, y: max(abs(x) - 0.9, abs(y) - 0.9, (abs(x - y) - 0.9) / math.sqrt(2)),
}
# A square of two triangles, as rules for triangular grids use: the lower one, the upper one, and both.
_TRIANGLES: tuple[Distance, ...] = (
    lambda x, y: x - y + 0.06,
    lambda x, y: y - x + 0.06,
    lambda x, y: 0.06 - abs(x - y),
)


@cache
def named(word: str) -> tuple[tuple[Icon, ...], ...]:
    """Returns the icons, from state 1 on, that a rule file asks for with one word. An unknown word has none."""
    shapes = _TRIANGLES if word == "triangles" else [_SHAPES[word]] if word in _SHAPES else []
    return tuple(stencil(_coverage(shape)) for shape in shapes)
