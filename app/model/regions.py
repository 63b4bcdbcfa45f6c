"""Finds the areas that a brush traces, a flood reaches or a lasso encloses. It is not for the GUI thread."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from app.model.brush import Brush
from app.model.figures import Figure
from app.model.scene import Scene, Selection
from app.text import grouped, translate
from engine.errors import PatternError
from engine.geometry import Cell, Rect
from engine.lattice import SQUARES, Lattice
from engine.pattern import Pattern
from engine.system.work import Work

if TYPE_CHECKING:
    Mask = NDArray[np.bool_]

FLOOD_REACHES = (64, 512, 2048)  # each is tried in turn, until the region fits
LASSO_PIXELS = 2048  # a larger lasso is made of squares of several cells
LEAF_LEVEL = 4


def traced(path: Iterable[Cell], brush: Brush) -> Pattern:
    """Returns what `Brush.touch` would without the symmetry, for a long connected figure near the origin."""
    points = np.array(list(path))
    ways, span = points.sum(axis=1), brush.lattice.span
    rims = [(points[ways % span == way, None] + brush.rim_at(way, 0)).reshape(-1, 2) for way in range(span)]
    cells = np.concatenate([*rims, points[0] + brush.tip_at(*points[0].tolist())])
    return Pattern.from_coordinates(cells[:, 0], cells[:, 1])


def filled(figure: Figure, work: Work) -> Pattern:
    starts, stops = np.array([(span.start, span.stop) for span in figure.spans]).T[..., None]
    columns = np.arange(starts.min(), stops.max())
    work.require(3 * len(columns) * len(figure.spans), "so large a filled shape")
    return Pattern.from_array(((starts <= columns) & (columns < stops)).view(np.uint8), int(columns[0]), figure.top)


def flood(passable: Mask, column: int, row: int, lattice: Lattice = SQUARES) -> Mask:
    """Returns the cells that can be reached from one by crossing the sides of cells."""
    lean, (height, width) = lattice.lean, passable.shape
    stride = width + 2  # a border of walls saves all tests for edges
    left_over = bytearray(np.pad(passable, 1).tobytes())
    seeds = [(row + 1) * stride + column + 1]
    while seeds:
        seed = seeds.pop()
        if left_over[seed]:
            start, stop = left_over.rfind(0, 0, seed) + 1, left_over.find(0, seed)
            left_over[start:stop] = bytes(stop - start)
            for dy, first, end in (
                (-1, start - stride - lean, stop - stride),
                (1, start + stride, stop + stride + lean),
            ):
                run = left_over.find(1, first, end)
                while run >= 0:
                    beyond = left_over.find(0, run)
                    if min(beyond, end) - run > 1 or lattice.shares_side(run % stride - 1, run // stride - 1, -dy):
                        seeds.append(run)
                    run = left_over.find(1, beyond, end)
    return passable & ~np.frombuffer(left_over, np.bool_).reshape(height + 2, stride)[1:-1, 1:-1]


def touches_edge(mask: Mask) -> bool:
    return bool(mask[[0, -1]].any() or mask[:, [0, -1]].any())


def region_at(scene: Scene, cell: Cell, lattice: Lattice, reaches: Sequence[int] = FLOOD_REACHES) -> Pattern:
    """Returns the cells of one state that are joined to `cell`, within the edges of the selection and the grid."""
    pattern, selection = scene.state.pattern, scene.selection
    if not scene.state.rule.topology.contains(*cell):
        return Pattern.empty()
    for reach in reaches:
        window = Rect(*cell, 1, 1).grown(reach)
        states = pattern.to_array(window)
        passable = states == states[reach, reach]
        passable &= _covered(scene.state.rule.topology.clip(window) or window, window)
        if selection:
            selected = _covered(selection.rect, window) if selection.mask is None else selection.mask.to_array(window)
            passable &= selected == selected[reach, reach]
        region = flood(passable, reach, reach, lattice.seen_from(window.x, window.y))
        if not touches_edge(region):
            return Pattern.from_array(region.view(np.uint8), window.x, window.y)
        if not selection and not scene.state.rule.topology.bounded and not _enclosable(pattern, region, window):
            break
    message = translate("Tools", "That area is not enclosed within {count} cells. Close it, or select an area to fill.")
    raise PatternError(message.format(count=grouped(reaches[-1])))


def lassoed(corners: Sequence[Cell]) -> Selection | None:
    xs, ys = zip(*corners, strict=True)
    left, top = min(xs), min(ys)
    shrink = (max(max(xs) - left, max(ys) - top) // LASSO_PIXELS).bit_length()
    points = [((x - left) >> shrink, (y - top) >> shrink) for x, y in corners]
    image = Image.new("1", (max(x for x, _ in points) + 1, max(y for _, y in points) + 1))
    ImageDraw.Draw(image).polygon([*points, points[0]], fill=1)
    mask = _enlarged(np.asarray(image.convert("L")) > 0, shrink).translated(left, top)
    return Selection(mask.bounds, mask) if mask.bounds else None


def _covered(rect: Rect, window: Rect) -> Mask:
    mask = np.zeros((window.height, window.width), np.bool_)
    if common := rect.intersection(window):
        part = common.translated(-window.x, -window.y)
        mask[part.y : part.bottom, part.x : part.right] = True
    return mask


def _enclosable(pattern: Pattern, region: Mask, window: Rect) -> bool:
    """Returns whether a region may have an end, which it has not once it has leaked out of the pattern's bounds."""
    return pattern.bounds is not None and not (region & ~_covered(pattern.bounds, window)).any()


def _enlarged(pixels: Mask, shrink: int) -> Pattern:
    """Returns each pixel as a square of 2**shrink cells a side. It is built as a tree, so any size will do."""
    across = 1 << max(0, LEAF_LEVEL - shrink)  # pixels to the side of a leaf
    side = max(2 * across, 1 << (max(pixels.shape) - 1).bit_length())
    square = np.pad(pixels, [(0, side - extent) for extent in pixels.shape])
    blocks = square.reshape(side // across, across, side // across, across).swapaxes(1, 2).reshape(-1, across, across)
    # Leaf 0 is empty and leaf 1 is full. Those on the outline follow.
    ids = np.array(blocks.all(axis=(1, 2)), np.int32)
    outline = np.flatnonzero(blocks.any(axis=(1, 2)) & (ids == 0))
    ids[outline] = 2 + np.arange(len(outline))
    kinds = np.concatenate([np.zeros_like(blocks[:1]), np.ones_like(blocks[:1]), blocks[outline]])
    cells = kinds.repeat(16 // across, axis=1).repeat(16 // across, axis=2)
    bitmaps = np.packbits(cells, axis=2, bitorder="little").view("<u2").reshape(-1, 1, 16)
    levels = [np.array([[0] * 4, [1] * 4], np.int32)] * max(0, shrink - LEAF_LEVEL)
    grid = ids.reshape(side // across, -1)
    while len(grid) > 1:
        quads = np.stack([grid[::2, ::2], grid[::2, 1::2], grid[1::2, ::2], grid[1::2, 1::2]], axis=-1)
        occupied = quads.any(axis=-1)
        levels.append(np.concatenate([np.zeros((1, 4), np.int32), quads[occupied]]))
        grid = (occupied.cumsum().reshape(occupied.shape) * occupied).astype(np.int32)
    return Pattern.from_levels(bitmaps, levels)
