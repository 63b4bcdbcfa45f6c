"""Draws a Pattern that is not the document's, such as a paste, over the canvas."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter

from app.canvas.cell_image import CellImage
from app.model.camera import Camera
from app.runtime.jobs import Jobs
from engine.appearance import Inks
from engine.geometry import Cell, Raster, Rect, Viewport
from engine.pattern import Pattern


class _Taken(NamedTuple):
    pattern: Pattern
    asked: Viewport
    raster: Raster


class PatternImage:
    """Rasterises a pattern in the pool with a wide margin, so that moving it or the view needs no waiting."""

    def __init__(self, jobs: Jobs, repaint: Callable[[], object]) -> None:
        self._jobs = jobs
        self._repaint = repaint
        self._taken: _Taken | None = None
        self._busy = False
        self._failed: Pattern | None = None  # it is not tried again at each repaint
        self._image: CellImage | None = None

    def clear(self) -> None:
        self._taken = self._image = self._failed = None

    def draw(
        self,
        painter: QPainter,
        camera: Camera,
        pattern: Pattern,
        bounds: Rect,
        inks: Inks,
        offset: Cell = (0, 0),
    ) -> None:
        """Draws the pattern. Zoomed out, all that is not empty has the colour of state 1."""
        view = camera.viewport
        seen = bounds.intersection(view.area.translated(-offset[0], -offset[1]))
        if seen is None or pattern is self._failed:
            return
        taken = self._taken
        current = taken and taken.pattern is pattern and taken.asked.shrink == view.shrink
        if not self._busy and not (taken and current and taken.asked.area.intersection(seen) == seen):
            self._take(pattern, bounds.intersection(seen.grown(view.area.height // 4)) or seen, view.shrink)
        if taken:
            inks = Inks((0, *[inks.colours[1]] * 255)) if taken.asked.shrink else inks
            if self._image is None or (self._image.raster, self._image.inks) != (taken.raster, inks):
                self._image = CellImage(taken.raster, inks)
            self._image.draw(painter, camera, offset)

    def _take(self, pattern: Pattern, area: Rect, shrink: int) -> None:
        def done(raster: Raster) -> None:
            self._busy, self._taken = False, _Taken(pattern, asked, raster)
            self._repaint()

        def fail(error: Exception) -> None:
            self._busy, self._taken, self._failed = False, None, pattern
            self._repaint()
            self._jobs.failed.emit(error)

        self._busy = True
        asked = Viewport(area.x, area.y, (area.width >> shrink) + 1, (area.height >> shrink) + 1, shrink)
        self._jobs.quick(lambda _: pattern.rasterise(asked), done, fail)
