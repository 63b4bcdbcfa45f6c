"""Draws a quiet ring around each thing that is too small and too lonely to be noticed when zoomed out."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPen

from app.canvas.canvas import Canvas, Depth
from app.canvas.colours import translucent
from app.canvas.painting import to_screen
from app.features.viewing import specks
from app.runtime.document import Document
from app.shell.settings import Settings
from app.widgets.theme import Theme
from engine.geometry import Raster

# These are in logical pixels.
RADIUS, WIDEST_SPECK, LARGEST_AREA = 7, 9, 9
LARGEST_CELL = 1


class Rings:
    def __init__(self, canvas: Canvas, settings: Settings, theme: Theme) -> None:
        self._canvas = canvas
        self._settings = settings
        self._theme = theme
        self._searched: Raster | None = None
        self._specks: list[tuple[float, float]] = []
        canvas.add_overlay(self._paint, Depth.EDGE + 1)
        settings.changed.connect(canvas.update)

    def _paint(self, painter: QPainter, document: Document) -> None:
        raster, camera = document.frame.raster, document.camera
        if raster is None or camera.cell_size > LARGEST_CELL or not self._settings.now.arrows or self._canvas.is_bare:
            return
        if abs(raster.viewport.shrink - camera.viewport.shrink) > 1:  # the picture has yet to catch up with the zoom
            return
        if raster is not self._searched:
            pixel = float(camera.scale * (1 << raster.viewport.shrink)) / camera.ratio
            widest, most_pixels = round(WIDEST_SPECK / pixel), max(4, round(LARGEST_AREA / pixel**2))
            self._searched, self._specks = raster, specks.specks_in(raster.pixels, widest, most_pixels)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(translucent(self._theme.colours.accent, 0.7), 1.25))
        place_of = to_screen(camera, raster.viewport).map
        for speck in self._specks:
            painter.drawEllipse(place_of(QPointF(*speck)), RADIUS, RADIUS)
