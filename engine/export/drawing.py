"""Draws the frames of a plan."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.appearance import sprites
from engine.appearance.afterglow import Afterglow
from engine.appearance.inks import AFTERGLOW, OPAQUE
from engine.export.plan import Plan
from engine.export.visits import Visit
from engine.geometry import Cell, Raster, Viewport, between
from engine.pattern import Pattern
from engine.steppers.protocol import Stepper
from engine.system.work import Work

GRID_INDEX, BLOCK_INDEX = 255, 254  # in a picture with a palette
GRID_STRENGTH, BLOCK_STRENGTH = 0.1, 0.35

Image.preinit()  # Pillow would import its formats at the first save, when another thread might be forking


class Sample(NamedTuple):
    """Holds one frame's values, to be drawn in the plan's inks."""

    values: NDArray[np.uint8]
    first: Cell  # that the values start at
    glide: Cell  # the pixels to leave out at the left and top
    visit: Visit

    @property
    def generation(self) -> int:
        return self.visit.generation


def block_colour(plan: Plan) -> int:
    return plan.options.appearance.shade(BLOCK_STRENGTH)


def first_block(plan: Plan, sample: Sample) -> Cell | None:
    """Returns the first column and row of the values that begin Margolus blocks, if the grid is to show any."""
    corner = plan.options.appearance.blocks.block_corner(sample.generation) if plan.has_grid else None
    return corner and ((corner[0] - sample.first[0]) % 2, (corner[1] - sample.first[1]) % 2)


def grid_colour(plan: Plan) -> int:
    appearance = plan.options.appearance
    return appearance.shade(GRID_STRENGTH) if appearance.paper.grid is None else appearance.paper.grid


def frames(plan: Plan, work: Work) -> Iterator[Image.Image]:
    """Yields each frame's cells, without annotations."""
    for sample in samples(plan, work):
        yield drawn(plan, sample)


def drawn(plan: Plan, sample: Sample) -> Image.Image:
    return (_stamped if plan.needs_sprites else _with_palette)(plan, sample)


def samples(plan: Plan, work: Work) -> Iterator[Sample]:
    options, glow = plan.options, plan.options.afterglow
    # A loop has no seam only if its first frame glows as the one after its last would.
    rehearsals = -(-AFTERGLOW // plan.frames) * plan.frames if options.appearance.glows and plan.loops else 0
    whole = replace(plan, frames=rehearsals + plan.frames)
    for frame, visit in enumerate(whole.run(work) if whole.frames > 1 else [plan.first]):
        sample, glow = sample_of(plan, visit, glow)
        if frame >= rehearsals:
            yield sample


def sample_of(plan: Plan, visit: Visit, glow: Afterglow | None) -> tuple[Sample, Afterglow | None]:
    """Returns a frame's sample, and the afterglow for the next."""
    # The camera glides by pixels and not by cells, so a ship holds still while the grid slides past it.
    size, elapsed = plan.shape.width, visit.generation - plan.start.generation
    (dx, across), (dy, down) = (divmod(round(speed * elapsed * size), size) for speed in plan.velocity)
    first, spare = (plan.area.x + dx, plan.area.y + dy), 1 if size > 1 and any(plan.velocity) else 0
    raster = _rasterised(plan, visit.cells, *first, spare)
    if plan.options.appearance.glows:
        glow = glow.followed_by(raster, visit.generation) if glow else Afterglow.of(raster, visit.generation)
        raster = glow.tones()
    return Sample(raster.pixels, first, (across, down), visit), glow if plan.options.appearance.glows else None


def _rasterised(plan: Plan, source: Pattern | Stepper, x: int, y: int, spare: int) -> Raster:
    """Returns a value for each cell from (x, y), or each pixel if zoomed out, with `spare` more rows and columns."""
    width, height = (side + spare for side in plan.columns_and_rows)
    raster = source.rasterise(Viewport(x, y, width, height, plan.shrink, plan.start.rule.prominence))
    # Zoomed out, a raster may have one more row and column, whose cells must not be lost.
    values = raster.pixels
    values[height - 1] = values[height - 1 :].max(axis=0)
    values[:, width - 1] = values[:, width - 1 :].max(axis=1)
    return Raster(raster.viewport._replace(width=width, height=height), values[:height, :width])


def _with_palette(plan: Plan, sample: Sample) -> Image.Image:
    values, (across, down) = sample.values, sample.glide
    size, (width, height), colours = plan.shape.width, plan.size, list(plan.inks.colours)
    pixels = values.repeat(size, axis=1).repeat(size, axis=0) if size > 1 else values
    if plan.has_grid:
        pixels[::size] = pixels[:, ::size] = GRID_INDEX
        colours[GRID_INDEX] = grid_colour(plan)
    if block := first_block(plan, sample):
        pixels[block[1] * size :: 2 * size] = pixels[:, block[0] * size :: 2 * size] = BLOCK_INDEX
        colours[BLOCK_INDEX] = block_colour(plan)
    image = Image.fromarray(np.ascontiguousarray(pixels[down : down + height, across : across + width]))
    image.putpalette(b"".join(colour.to_bytes(4)[1:] for colour in colours))
    return image


def _stamped(plan: Plan, sample: Sample) -> Image.Image:
    shape, window = plan.shape.seen_from(*between(plan.area[:2], sample.first)), plan.window
    values, (across, down), lean = sample.values, sample.glide, plan.shape.lattice.lean
    if not shape.lattice.has_square_cells:  # empty cells fill what the slanting edges leave
        margin = lean * len(values) // 2 + 2
        values, window = np.pad(values, ((1, 1), (margin, margin))), window.translated(*shape.corner(margin, 1))
        shape, across, down = shape.seen_from(-margin, -1), across - lean * down // 2, down * shape.pitch // shape.width
    grid = OPAQUE | grid_colour(plan) if plan.has_grid else 0
    window = window.translated(across, down)
    pixels = sprites.stamped(values, plan.inks, shape, window, grid)
    if block := first_block(plan, sample):
        (left, top), every = shape.corner(*block), 2 * shape.width
        pixels[(top - window.y) % every :: every] = pixels[:, (left - window.x) % every :: every] = block_colour(plan)
    return Image.frombytes("RGB", plan.size, pixels.data, "raw", "BGRX")
