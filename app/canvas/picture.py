"""A Pattern that is not the document's, such as a paste, drawn over the canvas."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QImage, QPainter

from app.canvas.painting import draw_image, raster_image
from app.model.camera import Camera
from app.model.edits import Cell
from app.simulation.jobs import Jobs
from engine.geometry import Raster, Rect, Viewport

if TYPE_CHECKING:
    from engine.pattern import Pattern


class _Taken(NamedTuple):
    pattern: Pattern
    asked: Viewport
    raster: Raster


class Picture:
    """Rasterised in the pool with a wide margin, so that moving it or the view needs no waiting."""

    def __init__(self, jobs: Jobs, repaint: Callable[[], object]) -> None:
        self._jobs = jobs
        self._repaint = repaint
        self._taken: _Taken | None = None
        self._busy = False
        self._image: tuple[Raster, Sequence[int], QImage] | None = None

    def clear(self) -> None:
        self._taken = self._image = None

    def draw(
        self,
        painter: QPainter,
        camera: Camera,
        pattern: Pattern,
        bounds: Rect,
        colours: Sequence[int],
        offset: Cell = (0, 0),
    ) -> None:
        """`colours` has 256 ARGB values by state. Zoomed out, all that is not empty has the colour of state 1."""
        view = camera.viewport
        seen = bounds.intersection(view.area.translated(-offset[0], -offset[1]))
        if seen is None:
            return
        taken = self._taken
        current = taken and taken.pattern is pattern and taken.asked.shrink == view.shrink
        if not self._busy and not (taken and current and taken.asked.area.intersection(seen) == seen):
            self._take(pattern, bounds.intersection(seen.grown(view.area.height // 4)) or seen, view.shrink)
        if taken:
            raster, place = taken.raster, taken.raster.viewport
            if self._image is None or self._image[:2] != (raster, colours):
                table = [colours[0], *[colours[1]] * 255] if place.shrink else colours
                self._image = raster, colours, raster_image(raster, table, opaque=False)
            draw_image(painter, camera, self._image[2], place._replace(x=place.x + offset[0], y=place.y + offset[1]))

    def _take(self, pattern: Pattern, area: Rect, shrink: int) -> None:
        def done(raster: Raster) -> None:
            self._busy, self._taken = False, _Taken(pattern, asked, raster)
            self._repaint()

        self._busy = True
        asked = Viewport(area.x, area.y, (area.width >> shrink) + 1, (area.height >> shrink) + 1, shrink)
        self._jobs.quick(lambda: pattern.rasterise(asked), done)
