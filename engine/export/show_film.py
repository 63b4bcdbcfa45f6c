"""Draws the frames of a film that follows a show.

Each is drawn with cells of whole pixels, a little larger than it needs them, and is then reduced to the show's zoom.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import tee
from math import ceil, floor

from PIL import Image

from engine.annotations.caption import as_caption
from engine.annotations.layout import SMALLEST_TEXT
from engine.annotations.lens import Lens, power_of_two
from engine.annotations.shapes import Pen, Shape, Text, legible_pen
from engine.export import drawing, lettering
from engine.export.plan import LARGEST_SPRITE, Plan
from engine.geometry import Rect
from engine.shows.annotations import filled
from engine.shows.camera_path import Screen
from engine.system.work import Work

CAPTION_SHARE = 1 / 22  # of the film's height, for a line of a caption
WIDEST_CAPTION = 0.9  # of its width
FITTING_SECONDS = 0.3  # in which a camera that keeps the pattern fitted catches up with it
SPARE_CELLS = 4


def frames(plan: Plan, work: Work) -> Iterator[tuple[Image.Image, list[Shape]]]:
    """Yields each frame's cells, and the annotations and the caption that go over them."""
    assert plan.film and plan.options.show
    (times, size, share), options, themes = plan.film, plan.options, plan.options.show.themes
    path, rate, screen = times.path, options.frame_rate, Screen(*size, options.appearance.lattice)
    moments, ahead = tee(times.moment_of(frame, rate) for frame in range(plan.frames))
    generations = (max(floor(moment.generation), plan.start.generation) for moment in ahead)
    bounds, view, glow = None, None, None
    for visit, moment in zip(plan.run(work, generations), moments, strict=True):
        shot, present = path.shot_at(moment), visit.bounds()
        bounds = bounds.union(present) if bounds and present and path.show.history_fit else present or bounds
        wanted = path.view_at(moment, screen, plan.start.pattern.bounds, bounds)
        view = view.towards(wanted, min(1, 1 / (FITTING_SECONDS * rate))) if view and shot.autofit else wanted
        appearance, cell = themes.get(shot.theme, options.appearance), power_of_two(view.zoom) * share
        lens = Lens(cell, cell * screen.lattice.row_height, screen.lattice.lean, share, path.enlargement(screen))
        window = lens.window(view.x, view.y, *plan.size)
        still = _still(replace(plan, options=replace(options, appearance=appearance)), lens, window)
        sample, glow = drawing.sample_of(still, visit, glow)
        shapes: list[Shape] = []
        if notes := plan.notes:
            shapes += notes.layout.shapes(lens, notes.moment_of(visit, are_carried=False), window, appearance.paper)
        if caption := path.caption_at(moment):
            pen = legible_pen(path.show.look.colours.get("TEXT"), appearance.paper)
            shapes.append(_caption(filled(caption, visit.fields()), plan.size, pen))
        yield _reduced(drawing.drawn(still, sample), still, lens, window), shapes


def _reduced(image: Image.Image, still: Plan, lens: Lens, window: Rect) -> Image.Image:
    """Returns the part of a still's image that is in a window of another lens's pixels."""
    (left, top), across, down = still.corner, still.lens.width / lens.width, still.lens.height / lens.height
    x, y = (
        Fraction(round(offset)) if scale == 1 else offset  # or it would be blurred for nothing
        for offset, scale in ((window.x * across - left, across), (window.y * down - top, down))
    )
    box = float(x), float(y), float(x + window.width * across), float(y + window.height * down)
    return image.convert("RGB").resize((window.width, window.height), Image.Resampling.HAMMING, box)


def _still(plan: Plan, lens: Lens, window: Rect) -> Plan:
    """Returns the plan of a picture that holds the window with cells to spare."""
    shrink, pixels = max(0, floor(1 / lens.width).bit_length() - 1), min(ceil(lens.width), LARGEST_SPRITE)
    size = Fraction(pixels + pixels % (1 + lens.lean) * (pixels > 1), 1 << shrink)
    (left, top), (right, bottom) = lens.place_at(window.x, window.y), lens.place_at(window.right, window.bottom)
    edges = (floor(left) >> shrink, floor(top) >> shrink, (ceil(right) >> shrink) + 1, (ceil(bottom) >> shrink) + 1)
    area = Rect(*(length << shrink for length in Rect.between(*edges).grown(SPARE_CELLS)))
    return replace(plan, options=replace(plan.options, upright=True), area=area, cell_size=size, film=None, notes=None)


def _caption(words: str, size: tuple[int, int], pen: Pen) -> Shape:
    (width, height), letters = size, max(SMALLEST_TEXT, round(size[1] * CAPTION_SHARE))
    text = Text(width // 2, height - letters, words, letters, pen)
    return as_caption(text, width * WIDEST_CAPTION, lambda text: lettering.box_of(text)[2:])
