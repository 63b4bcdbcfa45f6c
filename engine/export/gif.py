"""Writes a GIF a frame at a time. Pillow compresses each, but its own writer would hold them all until the end."""

from collections.abc import Iterable
from typing import IO

import numpy as np
from PIL import GifImagePlugin, Image

LONGEST_DELAY = 0xFFFF  # hundredths of a second
_LEAVE_IN_PLACE = 1  # what becomes of a frame when the next is drawn over it
_TRAILER = b";"

Box = tuple[int, int, int, int]  # left, top, right and bottom
_ONE_PIXEL = 0, 0, 1, 1


def write(images: Iterable[Image.Image], frame_rate: int, file: IO[bytes]) -> None:
    """Writes images that are all in RGB, or all have one palette. Equal ones in a row become one longer frame."""
    delay, later = round(100 / frame_rate), iter(images)
    shown = next(later)
    file.writelines(GifImagePlugin.getheader(_with_palette(shown).copy(), info={"loop": 0})[0])
    changed, held = (0, 0, *shown.size), delay
    for image in later:
        changes = _changes(shown, image)
        if changes or held + delay > LONGEST_DELAY:
            _write_frame(shown, changed, held, file)
            shown, changed, held = image, changes or _ONE_PIXEL, 0
        held += delay
    _write_frame(shown, changed, held, file)
    file.write(_TRAILER)


def _changes(before: Image.Image, after: Image.Image) -> Box | None:
    differs = np.asarray(before) != np.asarray(after)
    rows = np.flatnonzero(differs.reshape(after.height, -1).any(axis=1))
    columns = np.flatnonzero(differs.any(axis=0).reshape(after.width, -1).any(axis=1))
    return (int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1) if len(rows) else None


def _write_frame(image: Image.Image, box: Box, delay: int, file: IO[bytes]) -> None:
    pieces = GifImagePlugin.getdata(
        _with_palette(image.crop(box)),
        box[:2],
        duration=10 * delay,
        disposal=_LEAVE_IN_PLACE,
        include_color_table=image.mode != "P",
    )
    file.writelines(pieces)
    pieces.clear()  # Pillow keeps the list in a class, which only the collector of cycles frees


def _with_palette(image: Image.Image) -> Image.Image:
    return image if image.mode == "P" else image.convert("P", palette=Image.Palette.ADAPTIVE)
