"""Reads a picture. A pixel is a cell, and the commonest colour is dead."""

import struct
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.errors import Message, PatternError
from engine.formats import limits
from engine.formats.readers.draft import Draft
from engine.geometry import Rect
from engine.pattern import Pattern

Colours = NDArray[np.uint32]  # [y, x], each the four bytes of RGBA

_KINDS = ("PNG", "GIF", "JPEG", "BMP", "TIFF", "WEBP", "PPM")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, OverflowError, struct.error)
_PIXEL_BYTES = 5  # as Pillow holds it, and as a cell
_PIXELS_AT_ONCE = 1 << 20
_COLOURS_COUNTED = 64  # of each band; a photograph has too many to count them all


def read(draft: Draft, stream: IO[bytes]) -> Pattern:
    image = _decoded(draft, stream)
    dead, colours = _commonest_colour(draft, image)
    if colours > 2:
        draft.warnings.append("the picture has more than two colours: the commonest is dead, and the rest are alive")
    # JPEG blurs every edge, so there a pixel is alive only if it is nearer to the opposite of the dead colour.
    is_blurred = image.format == "JPEG"
    tolerance = max(int(_contrast(band, dead).max()) for _, band in _bands(draft, image)) // 2 if is_blurred else 0
    pattern = Pattern.empty()
    for top, band in _bands(draft, image):
        pattern |= Pattern.from_array(_contrast(band, dead) > tolerance if tolerance else band != dead, 0, top)
    draft.box = Rect(0, 0, *image.size)
    return draft.centred(pattern)


def _decoded(draft: Draft, stream: IO[bytes]) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):  # we have our own limit
            image = Image.open(stream, formats=_KINDS)
        if image.width * image.height > limits.MAX_PIXELS:
            raise Image.DecompressionBombError
        draft.require(image.width * image.height * _PIXEL_BYTES)
        image.load()
    except Image.DecompressionBombError:
        raise PatternError(limits.TOO_MANY_PIXELS) from None
    except _DAMAGE:
        raise PatternError(Message("the picture is damaged or was cut short")) from None
    return image


def _bands(draft: Draft, image: Image.Image) -> Iterator[tuple[int, Colours]]:
    height = max(1, _PIXELS_AT_ONCE // image.width)
    for top in range(0, image.height, height):
        draft.work.report(top / image.height)
        band = image.crop((0, top, image.width, min(top + height, image.height)))
        rgba = np.asarray(band.convert("RGBA"))
        is_visible = rgba[:, :, 3] != 0  # all that is transparent is one colour
        yield top, rgba.view(np.uint32)[:, :, 0] * is_visible


def _commonest_colour(draft: Draft, image: Image.Image) -> tuple[int, int]:
    """Returns the commonest colour, and how many colours were counted."""
    counted: Counter[int] = Counter()
    for _, band in _bands(draft, image):
        colours, counts = np.unique(band, return_counts=True)
        commonest = np.argsort(counts)[-_COLOURS_COUNTED:]
        counted.update(dict(zip(colours[commonest].tolist(), counts[commonest].tolist(), strict=True)))
    (colour, most), *second = counted.most_common(2)
    if second and second[0][1] == most:
        raise PatternError(
            "this is binary data, not a pattern: it is a picture, but has no commonest colour to take as dead"
        )
    return colour, len(counted)


def _contrast(band: Colours, dead: int) -> NDArray[np.int16]:
    channels = band[:, :, None].view(np.uint8).astype(np.int16)
    contrast: NDArray[np.int16] = np.abs(channels - np.array([dead], np.uint32).view(np.uint8)).max(axis=2)
    return contrast
