"""Writes the shapes of annotations as SVG, in which a label stays text."""

from collections.abc import Iterable, Iterator
from html import escape

from engine.annotations.shapes import PADDING, SHADOW_OPACITY, Line, Shape, Text
from engine.export import lettering
from engine.system.work import Work

_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def elements_of(shapes: Iterable[Shape], work: Work) -> Iterator[str]:
    for shape in shapes:
        work.check()
        yield _line(shape) if isinstance(shape, Line) else _text(shape)


def spelt(colour: int) -> str:
    return f"#{colour & 0xFFFFFF:06x}"


def _line(line: Line) -> str:
    points = " ".join(f"{x},{y}" for x, y in line.points)
    parts = [
        f'<polyline points="{points}" fill="none" stroke="{spelt(colour)}" stroke-width="{width:.2f}"'
        f' opacity="{opacity:.3g}"/>'
        for colour, opacity, width in line.strokes()
    ]
    if line.is_filled:
        fill = f'fill="{spelt(line.pen.ink)}" fill-rule="evenodd" opacity="{line.pen.opacity:.3g}"'
        parts.append(f'<polygon points="{points}" {fill}/>')
    return f'<g shape-rendering="auto" stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</g>'


def _text(text: Text) -> str:
    (ink, shadow, opacity), (left, top, width, height), parts = text.pen, lettering.box_of(text), []
    if shadow is not None:
        parts.append(
            f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}"'
            f' rx="{text.height * PADDING}" fill="{spelt(shadow)}" opacity="{opacity * SHADOW_OPACITY:.3g}"/>'
        )
    pen = f'fill="{spelt(ink)}" opacity="{opacity:.3g}"'
    parts += (f'<text y="{y:.1f}" {pen}>{escape(line)}</text>' for y, line in lettering.baselines(text))
    return (
        f'<g transform="translate({text.x} {text.y}) rotate({text.angle:g})" shape-rendering="auto"'
        f' font-family="{lettering.FONT_FAMILIES}" font-size="{text.height}" text-anchor="{_ANCHORS[text.anchor]}">'
        f"{''.join(parts)}</g>"
    )
