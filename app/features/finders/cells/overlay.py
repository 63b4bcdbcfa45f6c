"""Shows a search on the canvas: its area, its marks, and its answer as a ghost."""

from __future__ import annotations

from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.canvas.painting import draw_outline
from app.canvas.toolbox import Toolbox
from app.features.finders.cells.progress import Answer
from app.features.finders.cells.site import Site
from app.features.finders.marks import Mark
from app.model.camera import Camera
from engine.pattern import Pattern

VEIL_OPACITY = 0.8  # over the cells that the answer would take away
GHOST_OPACITY = 0.9


class SiteOverlay:
    def __init__(self, box: Toolbox) -> None:
        self._theme = box.theme
        self._veil, self._empty, self._alive, self._ghost = (box.new_image() for _ in range(4))

    def clear(self) -> None:
        for image in (self._veil, self._empty, self._alive, self._ghost):
            image.clear()

    def paint(self, painter: QPainter, camera: Camera, site: Site, answer: Answer | None, veiled: Pattern) -> None:
        colours, area = self._theme.colours, site.problem.area
        if answer:
            self._veil.draw(painter, camera, veiled, area, tint(colours.canvas, VEIL_OPACITY))
        for image, cells, mark in ((self._empty, site.empty, Mark.EMPTY), (self._alive, site.alive, Mark.ALIVE)):
            image.draw(painter, camera, cells, area, tint(mark.colour(colours), mark.opacity))
        if answer:
            self._ghost.draw(painter, camera, answer.new, area, tint(colours.accent, GHOST_OPACITY))
        draw_outline(painter, camera, area, colours.accent, dashed=True)
