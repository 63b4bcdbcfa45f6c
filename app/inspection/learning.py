"""Overlays for learners: each cell's neighbours and fate, colours by age, and trails."""

from __future__ import annotations

from functools import lru_cache, partial
from math import log2
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap

from app.canvas.canvas import Depth
from app.canvas.colours import mixed, translucent
from app.canvas.painting import draw_image, raster_image
from app.model.camera import Camera
from app.model.document import Document
from app.text import translate
from app.theme import Colours
from app.workbench import Workbench
from engine.geometry import Raster, Rect, Viewport

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.analysis.ages import Ages
    from engine.analysis.neighbours import Prospects
    from engine.history import Playhead

PROBE = "prospects"
SMALLEST_MARKED_CELL, SMALLEST_LETTERED_CELL = 3, 12  # logical pixels
BIRTH, DEATH = "#19b37a", "#e5484d"
YOUTH, MIDDLE_AGE = "#f59e2b", "#e5487f"


class Forecasts(QObject):
    """Each cell's count of live neighbours, and marks on the cells that are about to be born or to die."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.counts = self.marks = False
        self._bench = bench
        self._area: Rect | None = None
        bench.documents.camera_changed.connect(self._aim_probe)
        bench.canvas.add_overlay(self._paint_tints, Depth.GRID - 1)
        bench.canvas.add_overlay(self._paint_signs)

    def toggle_counts(self) -> None:
        self.counts = not self.counts
        self._switched(self.counts, SMALLEST_LETTERED_CELL)

    def toggle_marks(self) -> None:
        self.marks = not self.marks
        self._switched(self.marks, SMALLEST_MARKED_CELL)

    def _switched(self, on: bool, smallest_cell: int) -> None:
        if on and self._bench.document.camera.cell_size < smallest_cell:
            self._bench.notices.show(translate("Learning", "Zoom in to see it: the cells are too small for now."))
        self._aim_probe()
        self._bench.canvas.update()

    def _aim_probe(self) -> None:
        camera = self._bench.document.camera
        smallest = SMALLEST_MARKED_CELL if self.marks else SMALLEST_LETTERED_CELL
        area = camera.viewport.area if (self.marks or self.counts) and camera.cell_size >= smallest else None
        if area != self._area:
            self._area = area
            self._bench.documents.set_probe(PROBE, partial(_look_ahead, area) if area else None)

    def _paint_tints(self, painter: QPainter, document: Document) -> None:
        if self.marks and (seen := _prospects(document)):
            colours = self._bench.theme.colours
            tints = [0, mixed(colours.canvas, BIRTH, 0.35).rgb(), QColor(DEATH).rgb()]
            fates = seen.born.view("uint8") + seen.dying.view("uint8") * 2
            _paint_values(painter, document.camera, Raster(Viewport(*seen.area), fates), tints)

    def _paint_signs(self, painter: QPainter, document: Document) -> None:
        camera, colours, seen = document.camera, self._bench.theme.colours, _prospects(document)
        if seen is None or camera.cell_size < SMALLEST_LETTERED_CELL:
            return
        if self.counts:
            on_red = seen.dying & self.marks
            inks = (
                (colours.muted, ~seen.alive & (seen.counts > 0)),
                (colours.canvas, seen.alive & ~on_red),
                ("white", on_red),
            )
            for ink, places in inks:
                for count in range(9):
                    _stamp(painter, camera, seen.area, places & (seen.counts == count), str(count), ink)
        elif self.marks:  # the signs tell the two apart for those who cannot tell red from green
            _stamp(painter, camera, seen.area, seen.born, "+", colours.cell)
            _stamp(painter, camera, seen.area, seen.dying, "\N{MULTIPLICATION SIGN}", "white")


class Afterimages(QObject):
    """Colours the live cells by age, and leaves a fading trail where cells have died."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.by_age = self.trails = False
        self._bench = bench
        self._ages: Ages | None = None
        self._observed: Raster | None = None
        bench.documents.changed.connect(self._observe)
        bench.documents.switched.connect(self._forget)
        bench.canvas.add_overlay(self._paint, Depth.CELLS + 2)

    def toggle_ages(self) -> None:
        self.by_age = not self.by_age
        self._switched()

    def toggle_trails(self) -> None:
        self.trails = not self.trails
        self._switched()

    def _switched(self) -> None:
        if not (self.by_age or self.trails):
            self._forget()
        self._observe()
        self._bench.canvas.update()

    def _forget(self) -> None:
        self._ages = self._observed = None

    def _observe(self) -> None:
        frame = self._bench.document.frame
        if (self.by_age or self.trails) and frame.raster and frame.raster is not self._observed:
            from engine.analysis.ages import Ages  # numpy, which the window's first paint must not wait for

            self._ages, self._observed = self._ages or Ages(), frame.raster
            self._ages.observe(frame.raster, frame.rule, frame.generation)

    def _paint(self, painter: QPainter, document: Document) -> None:
        ages, colours = self._ages, self._bench.theme.colours
        if ages and self.trails:
            _paint_values(painter, document.camera, Raster(ages.viewport, ages.trails), _trail_colours(colours))
        if ages and self.by_age:
            _paint_values(painter, document.camera, Raster(ages.viewport, ages.ages), _age_colours(colours))


def _look_ahead(area: Rect, playhead: Playhead) -> Prospects | None:
    from engine.analysis.neighbours import prospects

    rule = playhead.history.keyframe.rule
    on_grid = rule.topology.clip(area)
    return prospects(playhead.rasterise, on_grid, rule, playhead.generation) if on_grid else None


def _prospects(document: Document) -> Prospects | None:
    return cast("Prospects | None", document.frame.probed.get(PROBE))


def _paint_values(painter: QPainter, camera: Camera, raster: Raster, colours: list[int]) -> None:
    draw_image(painter, camera, raster_image(raster, (colours + [0] * 256)[:256], opaque=False), raster.viewport)


def _stamp(painter: QPainter, camera: Camera, area: Rect, places: NDArray[np.bool_], text: str, ink: str) -> None:
    rows, columns = places.nonzero()
    if len(rows) and area.intersection(camera.visible):
        (left, top), size = camera.to_screen(area.x, area.y), camera.cell_size
        glyph = _glyph(text, ink, int(camera.scale), camera.ratio)
        for x, y in zip((columns * size + left).tolist(), (rows * size + top).tolist(), strict=True):
            painter.drawPixmap(QPointF(x, y), glyph)


@lru_cache(maxsize=64)
def _glyph(text: str, ink: str, pixels: int, ratio: float) -> QPixmap:
    glyph, font = QPixmap(pixels, pixels), QFont()
    glyph.fill(Qt.GlobalColor.transparent)
    font.setPixelSize(max(9, round(pixels * 0.6)))
    with QPainter(glyph) as painter:
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(QRectF(1, 1, pixels - 1, pixels - 1), Qt.AlignmentFlag.AlignCenter, text)
    glyph.setDevicePixelRatio(ratio)
    return glyph


@lru_cache(maxsize=4)
def _age_colours(colours: Colours) -> list[int]:
    """From amber through rose and blue to the plain colour of a cell, with each doubling of the age an equal step."""
    stops = YOUTH, MIDDLE_AGE, colours.accent, colours.cell
    places = (log2(age) / 8 * (len(stops) - 1) for age in range(1, 256))
    return [0, *(mixed(stops[int(place)], stops[int(place) + 1], place % 1).rgb() for place in places)]


@lru_cache(maxsize=4)
def _trail_colours(colours: Colours) -> list[int]:
    from engine.analysis.ages import TRAIL_FRAMES

    return [translucent(colours.accent, 0.45 * left / TRAIL_FRAMES).rgba() for left in range(TRAIL_FRAMES + 1)]
