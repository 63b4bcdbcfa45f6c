"""Draws the frames of a plan."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from app.export.options import blend
from engine.geometry import Viewport

if TYPE_CHECKING:
    from app.export.plan import Plan
    from engine.interrupt import Interrupt
    from engine.pattern import Pattern
    from engine.steppers.protocol import Stepper

GRID_INDEX = 255  # so state 255 is drawn as state 254
SMALLEST_GRID_CELL = 5
GRID_STRENGTH = 0.1


def colours(plan: Plan) -> list[int]:
    """0xRRGGBB for each pixel value."""
    palette = plan.options.palette
    table = palette.states if plan.cell_size >= 1 else palette.densities
    grid = blend(palette.states[0], palette.states[1], GRID_STRENGTH)
    return [*(colour & 0xFFFFFF for colour in table[:GRID_INDEX]), grid]


def has_grid(plan: Plan) -> bool:
    return plan.options.grid and plan.cell_size >= SMALLEST_GRID_CELL


def sample(plan: Plan, source: Pattern | Stepper, x: int, y: int, spare: int = 0) -> NDArray[np.uint8]:
    """One value for each cell from (x, y), or for each pixel when zoomed out, with `spare` more rows and columns."""
    shrink = plan.cell_size.denominator.bit_length() - 1
    width, height = (-(-side >> shrink) + spare for side in plan.area[2:])
    values = np.minimum(source.rasterise(Viewport(x, y, width, height, shrink)).pixels, GRID_INDEX - 1)
    # Zoomed out, a raster may have one more row and column, whose cells must not be lost.
    values[height - 1] = values[height - 1 :].max(axis=0)
    values[:, width - 1] = values[:, width - 1 :].max(axis=1)
    return values[:height, :width]


def frames(plan: Plan, interrupt: Interrupt) -> Iterator[Image.Image]:
    palette = b"".join(colour.to_bytes(3) for colour in colours(plan))
    sources: Iterable[Pattern | Stepper] = plan.run(interrupt) if plan.frames > 1 else [plan.start.pattern]
    for frame, source in enumerate(sources):
        image = Image.fromarray(_pixels(plan, source, frame * plan.options.step))
        image.putpalette(palette)
        yield image


def _pixels(plan: Plan, source: Pattern | Stepper, elapsed: int) -> NDArray[np.uint8]:
    size, (width, height) = max(1, int(plan.cell_size)), plan.size
    # The camera glides by pixels and not by cells, so a ship holds still while the grid slides past it.
    (dx, left), (dy, top) = (divmod(round(speed * elapsed * size), size) for speed in plan.velocity)
    values = sample(plan, source, plan.area.x + dx, plan.area.y + dy, spare=int(size > 1))
    pixels = values.repeat(size, axis=1).repeat(size, axis=0) if size > 1 else values
    if has_grid(plan):
        pixels[::size] = pixels[:, ::size] = GRID_INDEX
    return np.ascontiguousarray(pixels[top : top + height, left : left + width])
