"""Converts between a Pattern and a field's words. Half a word is one row of a leaf."""

import numpy as np

from engine.geometry import Rect
from engine.pattern import Pattern
from engine.steppers.gpu.layout import LEAF_SIDE, Layout


def pack(pattern: Pattern, layout: Layout, leaf_rows: range) -> bytes:
    """Returns the field's words for these rows of leaves. The pattern must lie within the field."""
    rect = layout.rect
    band = Rect(rect.x, rect.y + LEAF_SIDE * leaf_rows.start, rect.width, LEAF_SIDE * len(leaf_rows))
    halves = np.zeros((len(leaf_rows), LEAF_SIDE, layout.stride, layout.rule.planes, 2), np.uint16)
    part = pattern if len(leaf_rows) == layout.leaf_rows else pattern.cropped(band)
    if part:
        leaves = part.aligned(band.x, band.y).leaves()
        columns = leaves.columns + (leaves.x - band.x) // LEAF_SIDE
        rows = leaves.rows + (leaves.y - band.y) // LEAF_SIDE
        planes = min(part.planes, layout.rule.planes)
        halves[rows, :, columns >> 1, :planes, columns & 1] = leaves.bitmaps[:, :planes].transpose(0, 2, 1)
    return halves.tobytes()


def unpack(words: bytes, layout: Layout) -> Pattern:
    planes = layout.rule.planes
    halves = np.frombuffer(words, np.uint16).reshape(-1, LEAF_SIDE, layout.stride, planes, 2)
    bitmaps = halves.transpose(0, 2, 4, 3, 1).reshape(-1, planes, LEAF_SIDE)
    occupied = np.flatnonzero(bitmaps.any(axis=(1, 2)))
    rows, columns = np.divmod(occupied, 2 * layout.stride)
    return Pattern.from_leaves(columns, rows, bitmaps[occupied]).translated(layout.rect.x, layout.rect.y)
