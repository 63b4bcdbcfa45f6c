"""Paints the shapes of annotations with Pillow, for the pictures that are made without Qt."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import ceil, cos, floor, radians, sin

from PIL import Image, ImageDraw

from engine.annotations.shapes import PADDING, SHADOW_OPACITY, Line, Shape, Text
from engine.export import lettering
from engine.geometry import Rect
from engine.system.work import Work

FINENESS = 3  # Pillow's lines are jagged, so they are drawn so many times as large, and then reduced
BAND_WIDTH, BAND_HEIGHT = 4096, 256  # pixels that are drawn at a time, which bounds the memory that this takes
LONGEST_TEXT = 1 << 15  # pixels; the characters of a line beyond these are left out
_ANCHORS = {0: "ls", 0.5: "ms", 1: "rs"}


def painted(image: Image.Image, shapes: Iterable[Shape], work: Work) -> Image.Image:
    """Paints on an image in RGB, and returns it."""
    for shape in shapes:
        work.check()
        if isinstance(shape, Line):
            _paint_line(image, shape)
        else:
            _paint_text(image, shape)
    return image


def bounds_of(shape: Shape) -> Rect:
    """Returns the pixels that a shape may touch."""
    if isinstance(shape, Line):
        reach = ceil(max((width for _, _, width in shape.strokes()), default=0) / 2) + 1
        xs, ys = zip(*shape.points, strict=True)
        return Rect.between(min(xs), min(ys), max(xs), max(ys)).grown(reach)
    return _bounds_when_turned(_upright_box(shape), shape.angle).translated(shape.x, shape.y)


def _bounds_when_turned(box: Rect, degrees: float) -> Rect:
    """Returns a rectangle that holds the box when that is turned clockwise about (0, 0), with a pixel to spare."""
    turn, corners = radians(degrees), product((box.x, box.right), (box.y, box.bottom))
    xs, ys = zip(*((x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)) for x, y in corners), strict=True)
    return Rect.between(floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))).grown(1)


def _upright_box(text: Text) -> Rect:
    left, top, width, height = lettering.box_of(text)
    return Rect(floor(left), floor(top), ceil(width) + 1, ceil(height) + 1)


def _paint_line(image: Image.Image, line: Line) -> None:
    for band in _bands(image, line):
        points = [((x - band.x) * FINENESS, (y - band.y) * FINENESS) for x, y in line.points]
        filling = [(line.pen.ink, line.pen.opacity, 0.0)] if line.is_filled else []
        for colour, opacity, width in (*line.strokes(), *filling):
            mask, level = Image.new("L", (band.width * FINENESS, band.height * FINENESS)), round(255 * opacity)
            draw = ImageDraw.Draw(mask)
            if width:
                draw.line(points, level, max(1, round(width * FINENESS)))
                for point in points:
                    draw.circle(point, max(0, width * FINENESS - 1) / 2, level)
            else:
                draw.polygon(points, level)
            image.paste(tuple(colour.to_bytes(3)), (band.x, band.y), mask.reduce(FINENESS))


def _paint_text(image: Image.Image, text: Text) -> None:
    longest = LONGEST_TEXT // text.height
    text = text._replace(text="\n".join(line[:longest] for line in text.text.split("\n")))
    (ink, shadow, opacity), (left, top, width, height) = text.pen, lettering.box_of(text)
    turn = radians(text.angle)
    for band in _bands(image, text):
        # The part of the upright text that this band shows, and the way from the band to that part.
        part = _bounds_when_turned(band.translated(-text.x, -text.y), -text.angle).intersection(_upright_box(text))
        if part is None:
            continue
        plate, letters = (Image.new("L", (part.width, part.height)) for _ in range(2))
        box = left - part.x, top - part.y, left + width - part.x, top + height - part.y
        ImageDraw.Draw(plate).rounded_rectangle(box, text.height * PADDING, round(255 * opacity * SHADOW_OPACITY))
        for down, line in lettering.baselines(text):
            if part.y - text.height < down < part.bottom + text.height:
                place, font = (-part.x, down - part.y), lettering.font_for(line, text.height)
                ImageDraw.Draw(letters).text(place, line, round(255 * opacity), font, _ANCHORS[text.anchor])
        x, y = band.x - text.x, band.y - text.y
        matrix = (
            *(cos(turn), sin(turn), x * cos(turn) + y * sin(turn) - part.x),
            *(-sin(turn), cos(turn), y * cos(turn) - x * sin(turn) - part.y),
        )
        for colour, mask in ((shadow, plate), (ink, letters)):
            if colour is not None:
                turned = mask.transform(
                    (band.width, band.height), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
                )
                image.paste(tuple(colour.to_bytes(3)), (band.x, band.y), turned)


def _bands(image: Image.Image, shape: Shape) -> Iterator[Rect]:
    if seen := bounds_of(shape).intersection(Rect(0, 0, *image.size)):
        for left, top in product(range(seen.x, seen.right, BAND_WIDTH), range(seen.y, seen.bottom, BAND_HEIGHT)):
            yield Rect(left, top, min(BAND_WIDTH, seen.right - left), min(BAND_HEIGHT, seen.bottom - top))
