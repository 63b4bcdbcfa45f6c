"""Draws cells that are more than plain squares: polygons, forms and icons. Each state is drawn once, and then stamped.

Pixels are 0xAARRGGBB with premultiplied alpha. So where smooth polygons share a pixel, their parts of it simply add up.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, product
from math import hypot

import numpy as np
from numpy.typing import NDArray

from engine.appearance.cell_shape import SMALLEST_FORM, SMALLEST_ICON, CellShape
from engine.appearance.inks import Inks
from engine.appearance.schemes import Form
from engine.geometry import Raster, Rect, Viewport, between, cross
from engine.rules import Icon

Pixels = NDArray[np.uint32]
Samples = NDArray[np.float32]  # [y, x, channel]: blue, green, red and alpha, from 0 to 1
Places = NDArray[np.int64]

# These are shares of a cell's width.
FORM_MARGIN, TUBE_WIDTH = 0.035, 0.16
CORNER_RADII = {Form.ROUNDED: 0.24, Form.DISC: 0.5, Form.TUBE: 0.3}
TUBE_MIDDLE = 0.4  # the opacity inside its outline
SMALLEST_TILE = 128  # pixels; a painter is slow to repeat a smaller one


def raster_of(cells: Iterable[tuple[int, int]], area: Rect) -> Raster:
    """Returns a raster that has 1 for each of the cells that lies in the area."""
    values = np.zeros((area.height, area.width), np.uint8)
    values.put([(y - area.y) * area.width + x - area.x for x, y in cells if area.contains(x, y)], 1)
    return Raster(Viewport(*area), values)


def stamped(values: NDArray[np.uint8], inks: Inks, shape: CellShape, window: Rect, grid: int = 0) -> Pixels:
    """Returns the `window` of a picture whose first cell has its corner at (0, 0). `grid` is the colour of lines."""
    is_present = np.zeros(256, np.bool_)
    is_present[values] = True
    present = np.flatnonzero(is_present).tolist()
    ground = inks.colours[0]
    # Each sheet is [y, sprite, x], so that taking a row of cells gives rows of pixels.
    sheets = [
        np.stack([sprite(way, inks.colours[v], inks.icons_of(v), ground, grid, inks.form) for v in present], axis=1)
        for way in (shape.seen_from(column, 0) for column in range(shape.span))
    ]
    sprite_of = np.zeros(256, np.intp)
    sprite_of[present] = range(len(present))
    overhang, picture = shape.overhang, np.zeros((window.height, window.width), np.uint32)
    span, width = shape.span, shape.span * shape.width
    for row, column in product(range(len(values)), range(span)):  # triangles that are the same way up lie side by side
        (left, top), cells, sheet = shape.corner(column, row), values[row, column::span], sheets[(column + row) % span]
        strip = Rect(left, top - overhang, len(cells) * width, len(sheet))
        if seen := strip.intersection(window):
            first, skipped = divmod(seen.x - left, width)
            last = (seen.right - 1 - left) // width
            lines = sheet[seen.y - strip.y : seen.bottom - strip.y].take(sprite_of[cells[first : last + 1]], axis=1)
            target = picture[seen.y - window.y : seen.bottom - window.y, seen.x - window.x : seen.right - window.x]
            target += lines.reshape(seen.height, -1)[:, skipped : skipped + seen.width]
    return picture


def grid_tile(shape: CellShape, colour: int) -> Pixels:
    """Returns lines on a clear ground, in a tile that repeats."""
    window = Rect(*shape.corner(2, 2), shape.span * shape.width, 2 * shape.pitch)
    return stamped(np.zeros((5, 5), np.uint8), Inks((0,)), shape, window, colour)


def stencil_tile(width: int, form: Form, ground: int) -> Pixels:
    """Returns a tile that repeats, with a hole for each cell. Laid over plain squares, it gives them a form."""
    return np.tile(sprite(CellShape(width), 0, (), ground, form=form), (1 + SMALLEST_TILE // width,) * 2)


@lru_cache(maxsize=512)
def sprite(
    shape: CellShape, colour: int, icons: tuple[Icon, ...], ground: int, grid: int = 0, form: Form = Form.SQUARE
) -> Pixels:
    """Draws one cell with its overhang. An icon or a form stands on the `ground`, and other cells are all `colour`."""
    fineness = _fineness(shape) if icons or shape.is_polygon else 1
    u, v, unit = _places(shape, fineness)
    samples = np.empty((*u.shape, 4), np.float32)
    if icons and shape.width >= SMALLEST_ICON:
        drawn = _icon_samples(icons, colour, shape, u / unit, v / unit)
        samples[:] = drawn + _premultiplied(ground) * (1 - drawn[..., 3:])
    elif form is not Form.SQUARE and shape.width >= SMALLEST_FORM and not icons:
        covered = _coverage(form, shape.width)[..., None]
        samples[:] = _premultiplied(colour) * covered + _premultiplied(ground) * (1 - covered)
    else:
        samples[:] = _premultiplied(colour)
    if grid:
        samples[_on_grid_line(shape, u / unit, v / unit)] = _premultiplied(grid)
    if shape.is_polygon:
        column, row = shape.lattice.cell_at(u, v, unit)
        samples[(column != 0) | (row != 0)] = 0
    means = samples.reshape(-1, fineness, shape.span * shape.width, fineness, 4).mean(axis=(1, 3))
    # Rounded down, or a sum of parts could overflow into the next channel.
    return np.ascontiguousarray(means * 255.01, np.uint8).view("<u4")[..., 0]


@lru_cache(maxsize=8)
def _coverage(form: Form, width: int) -> Samples:
    """Returns how much of each pixel a form covers. It leaves the top row and the left column to the grid."""
    half = (width - 1) / 2 - int(FORM_MARGIN * width)
    radius = 2 * half * CORNER_RADII[form]
    down, across = np.abs(np.indices((width, width), np.float32) - width / 2) - (half - radius)
    depth = radius - np.hypot(down.clip(0), across.clip(0)) - np.maximum(down, across).clip(None, 0)  # inside its edge
    covered = (depth + 0.5).clip(0, 1)
    if form is Form.TUBE:
        tube = max(1, TUBE_WIDTH * width)
        covered *= 1 - (1 - TUBE_MIDDLE) * ((depth - 0.7 * tube) / tube).clip(0, 1)
    return np.asarray(covered, np.float32)


def _fineness(shape: CellShape) -> int:
    """Returns how many samples a pixel has along each side."""
    return 4 if shape.width <= 48 else 2


def _places(shape: CellShape, fineness: int) -> tuple[Places, Places, int]:
    """Returns where each sample lies from the cell's middle, along the cells' axes, in parts of the last number."""
    width, height = shape.span * shape.width, shape.pitch + 2 * shape.overhang
    down, across = 2 * np.indices((height * fineness, width * fineness), np.int64) + 1
    u, v = 2 * (across - width * fineness) * shape.pitch, 2 * (down - height * fineness) * shape.width
    return u + shape.lattice.lean * v // 2, v, 4 * fineness * shape.width * shape.pitch


def _on_grid_line(shape: CellShape, u: NDArray[np.float64], v: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Returns which samples lie on a line. A square has those on its top and left, and a polygon half of each."""
    lattice = shape.lattice
    if lattice.has_square_cells:
        return np.minimum(u, v) < 1 / shape.width - 0.5
    corners, (x, y) = [lattice.on_screen(*corner) for corner in lattice.corners_of(0, 0)], lattice.on_screen(u, v)
    depths = [
        cross(side := between(start, end), between(start, (x, y))) / hypot(*side)
        for start, end in pairwise([*corners, corners[0]])
    ]
    return np.asarray(np.min(depths, axis=0) < 0.5 / shape.width)


def _icon_samples(
    icons: tuple[Icon, ...], colour: int, shape: CellShape, u: NDArray[np.float64], v: NDArray[np.float64]
) -> Samples:
    """Samples a cell's icon. Icons are drawn for square cells, so on hexagons they lean as the rows do."""
    line = 1 / shape.width if shape.lattice.has_square_cells else 0  # the grid's line is left clear
    by_size = sorted(icons, key=lambda icon: icon.side)
    icon = next((each for each in by_size if each.side >= shape.width - 1), by_size[-1])
    rgba = np.frombuffer(icon.rgba, np.uint8).reshape(icon.side, icon.side, 4) / np.float32(255)
    if icon.takes_colour:
        pixels = _premultiplied(colour) * rgba[..., 3:]
    else:
        pixels = np.dstack([rgba[..., 2::-1] * rgba[..., 3:], rgba[..., 3]]) * _premultiplied(colour)[3]
    bordered = np.pad(pixels, ((1, 1), (1, 1), (0, 0)))
    columns, rows = (np.floor((place + 0.5 - line) / (1 - line) * icon.side).clip(-1, icon.side) for place in (u, v))
    return np.asarray(bordered[rows.astype(np.intp) + 1, columns.astype(np.intp) + 1], np.float32)


def _premultiplied(colour: int) -> Samples:
    blue, green, red, alpha = (part / 255 for part in colour.to_bytes(4, "little"))
    return np.array([blue * alpha, green * alpha, red * alpha, alpha], np.float32)
