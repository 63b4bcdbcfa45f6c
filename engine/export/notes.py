"""Chooses which annotations a picture has, and finds the cells that they cover."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from math import ceil, floor
from typing import NamedTuple

from engine.annotations.layout import Layout, Moment
from engine.annotations.lens import Lens
from engine.annotations.shapes import Shape, Text
from engine.appearance import LIGHT
from engine.export.painting import bounds_of
from engine.export.visits import Visit
from engine.geometry import Rect
from engine.lattice import Lattice
from engine.system.work import Work

EVEN_SAMPLES, MOST_SAMPLES = 8, 64  # frames of a film that are looked at
READABLE_TEXT = 11  # pixels
COUNTING_FIELDS = frozenset("GI")


class Notes(NamedTuple):
    """Holds a picture's annotations. It has those that a screen shows at `zoom`, however large its own cells are."""

    layout: Layout
    zoom: Fraction
    generation: int  # of the State that the picture was asked of
    enlargement: float = 0  # see `Lens`
    text_height: Fraction | None = None  # in cells, of its middling label

    @property
    def tell_the_time(self) -> bool:
        """Returns whether they tell one period of a pattern from the next."""
        layout = self.layout
        return bool(COUNTING_FIELDS & layout.fields) or any(each.style.period for each in layout.annotations)

    @property
    def readable_cell(self) -> int:
        """Returns the pixels that a cell needs if the labels are to be read."""
        return ceil(READABLE_TEXT / self.text_height) if self.text_height else 0

    def moment_of(self, visit: Visit, *, are_carried: bool) -> Moment:
        """Returns a frame's moment. Annotations that `are_carried` by the camera keep their first places."""
        fields = visit.fields() if self.layout.fields else {}
        return Moment(visit.generation, fields, self.generation if are_carried else None)

    def measured(
        self, first: Visit, generations: range, lattice: Lattice, work: Work, *, are_carried: bool
    ) -> tuple[Notes, Rect | None]:
        """Returns these notes with their `text_height`, and the cells that they cover in those generations."""
        lens = Lens(self.zoom, self.zoom * lattice.row_height, lattice.lean, enlargement=self.enlargement)
        boxes, heights, seen = [], [], set[object]()
        for generation in self._telling(generations):
            moment = self.moment_of(first._replace(generation=generation), are_carried=are_carried)
            for sheet in set(self.layout.sheets(lens, moment)) - seen:
                seen.add(sheet if sheet.is_steady else None)
                for spot in sheet.spots:
                    work.check()
                    corner = Rect(spot.x - spot.across, spot.y - spot.down, 2 * spot.across, 2 * spot.down)
                    shape = sheet.shape_of(spot, corner, LIGHT)
                    boxes.append(_pixels_of(shape, corner))
                    heights += [shape.height] if isinstance(shape, Text) else []
        height = sorted(heights)[len(heights) // 2] / self.zoom if heights else None
        return self._replace(text_height=height), _cells_under(boxes, lens) if boxes else None

    def _telling(self, generations: range) -> Iterator[int]:
        """Yields a few frames' generations that hold the extremes: some evenly spread, and each period's ends."""
        frames = dict.fromkeys((len(generations) - 1) * part // EVEN_SAMPLES for part in range(EVEN_SAMPLES + 1))
        for period in filter(None, dict.fromkeys(each.style.period for each in self.layout.annotations)):
            first = -((generations.start - period.first) // generations.step)
            last = (period.last - generations.start) // generations.step
            frames |= dict.fromkeys(frame for frame in (first, last) if 0 <= frame < len(generations))
        return (generations[frame] for frame in list(frames)[:MOST_SAMPLES])


def _pixels_of(shape: Shape, around: Rect) -> Rect:
    """Returns the lens's pixels under a shape that lies in, and counts from, a rectangle. That fits a line closely."""
    return bounds_of(shape).translated(around.x, around.y) if isinstance(shape, Text) else around


def _cells_under(boxes: list[Rect], lens: Lens) -> Rect:
    if not lens.lean:  # the box of them all will do, and takes far fewer Fractions
        boxes = [reduce(Rect.union, boxes)]
    corners = (corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))
    xs, ys = zip(*(lens.place_at(*corner) for corner in corners), strict=True)
    return Rect.between(floor(min(xs)), floor(min(ys)), ceil(max(xs)) + 1, ceil(max(ys)) + 1)
