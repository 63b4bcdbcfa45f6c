"""Draws the frames of a plan."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.appearance import sprites
from engine.appearance.afterglow import Afterglow
from engine.appearance.inks import AFTERGLOW, OPAQUE
from engine.export.plan import Plan
from engine.geometry import Cell, Raster, Viewport
from engine.pattern import Pattern
from engine.steppers.protocol import Stepper
from engine.system.work import Work

GRID_INDEX = 255  # in a picture with a palette
GRID_STRENGTH = 0.1

Image.preinit()  # Pillow would import its formats at the first save, when another thread might be forking


def grid_colour(plan: Plan) -> int:
    appearance = plan.options.appearance
    return appearance.shade(GRID_STRENGTH) if appearance.paper.grid is None else appearance.paper.grid


def frames(plan: Plan, work: Work) -> Iterator[Image.Image]:
    draw = _stamped if plan.needs_sprites else _with_palette
    for values, (across, down) in samples(plan, work):
        yield draw(plan, values, across, down)


def samples(plan: Plan, work: Work) -> Iterator[tuple[NDArray[np.uint8], Cell]]:
    """Yields each frame's values, to be drawn in the plan's inks, with the pixels to leave out at the left and top."""
    options, size, glow = plan.options, plan.shape.width, plan.options.afterglow
    # A loop has no seam only if its first frame glows as the one after its last would.
    rehearsals = -(-AFTERGLOW // plan.frames) * plan.frames if options.appearance.glows and plan.loops else 0
    whole = replace(plan, frames=rehearsals + plan.frames)
    sources: Iterable[Pattern | Stepper] = whole.run(work) if whole.frames > 1 else [plan.start.pattern]
    for frame, source in enumerate(sources):
        # The camera glides by pixels and not by cells, so a ship holds still while the grid slides past it.
        elapsed = frame * options.step
        (dx, across), (dy, down) = (divmod(round(speed * elapsed * size), size) for speed in plan.velocity)
        spare = 1 if size > 1 and any(plan.velocity) else 0
        raster = _rasterised(plan, source, plan.area.x + dx, plan.area.y + dy, spare)
        if options.appearance.glows:
            generation = plan.start.generation + elapsed
            glow = glow.followed_by(raster, generation) if glow else Afterglow.of(raster, generation)
            raster = glow.tones()
        if frame >= rehearsals:
            yield raster.pixels, (across, down)


def _rasterised(plan: Plan, source: Pattern | Stepper, x: int, y: int, spare: int) -> Raster:
    """Returns a value for each cell from (x, y), or each pixel if zoomed out, with `spare` more rows and columns."""
    width, height = (side + spare for side in plan.columns_and_rows)
    raster = source.rasterise(Viewport(x, y, width, height, plan.shrink, plan.start.rule.prominence))
    # Zoomed out, a raster may have one more row and column, whose cells must not be lost.
    values = raster.pixels
    values[height - 1] = values[height - 1 :].max(axis=0)
    values[:, width - 1] = values[:, width - 1 :].max(axis=1)
    return Raster(raster.viewport._replace(width=width, height=height), values[:height, :width])


def _with_palette(plan: Plan, values: NDArray[np.uint8], across: int, down: int) -> Image.Image:
    size, (width, height), colours = plan.shape.width, plan.size, list(plan.inks.colours)
    pixels = values.repeat(size, axis=1).repeat(size, axis=0) if size > 1 else values
    if plan.has_grid:
        pixels[::size] = pixels[:, ::size] = GRID_INDEX
        colours[GRID_INDEX] = grid_colour(plan)
    image = Image.fromarray(np.ascontiguousarray(pixels[down : down + height, across : across + width]))
    image.putpalette(b"".join(colour.to_bytes(4)[1:] for colour in colours))
    return image


def _stamped(plan: Plan, values: NDArray[np.uint8], across: int, down: int) -> Image.Image:
    shape, window = plan.shape, plan.window
    if shape.lattice.lean:  # empty cells fill the corners that the leaning rows leave
        margin = len(values) // 2 + 2
        values, window = np.pad(values, ((1, 1), (margin, margin))), window.translated(*shape.corner(margin, 1))
        across, down = across - down // 2, down * shape.pitch // shape.width
    grid = OPAQUE | grid_colour(plan) if plan.has_grid else 0
    pixels = sprites.stamped(values, plan.inks, shape, window.translated(across, down), grid)
    return Image.frombytes("RGB", plan.size, pixels.data, "raw", "BGRX")
