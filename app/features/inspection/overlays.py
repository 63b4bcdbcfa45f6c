"""Overlays for learners: each cell's neighbours and fate, colours by age, and trails."""

from __future__ import annotations

from functools import lru_cache, partial
from math import log2
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from app.canvas.canvas import Canvas, Decoration, Depth
from app.canvas.cell_image import CellImage
from app.canvas.colours import mixed, translucent
from app.canvas.painting import to_screen
from app.model.camera import Camera
from app.model.frames import ProbeKey
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from app.runtime.notices import Notices
from app.text import translate
from app.widgets.theme import Colours, Theme
from engine.appearance import Inks
from engine.geometry import Raster, Rect, Viewport
from engine.overlays import ages, neighbours

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.overlays.ages import Ages
    from engine.overlays.neighbours import Prospects

PROBE: ProbeKey[Prospects] = ProbeKey("prospects")
SMALLEST_MARKED_CELL, SMALLEST_LETTERED_CELL = 3, 12  # logical pixels
BIRTH, DEATH = "#19b37a", "#e5484d"
YOUTH, MIDDLE_AGE = "#f59e2b", "#e5487f"


class Fates(QObject):
    """Each cell's count of live neighbours, and marks on the cells that are about to be born or to die."""

    def __init__(self, documents: Documents, notices: Notices, canvas: Canvas, theme: Theme) -> None:
        super().__init__(canvas)
        self.counts = self.marks = False
        self._documents = documents
        self._notices = notices
        self._canvas = canvas
        self._theme = theme
        self._area: Rect | None = None
        documents.camera_changed.connect(self._aim_probe)
        canvas.add_decoration(self._tints, Depth.GRID - 1)
        canvas.add_decoration(self._signs)

    def toggle_counts(self) -> None:
        self.counts = not self.counts
        self._switched(self.counts, SMALLEST_LETTERED_CELL)

    def toggle_marks(self) -> None:
        self.marks = not self.marks
        self._switched(self.marks, SMALLEST_MARKED_CELL)

    def _switched(self, on: bool, smallest_cell: int) -> None:
        if on and self._documents.current.rule.transition.reach > 1:
            self._notices.show(translate("Learning", "This is only for rules in which a cell has eight neighbours."))
        elif on and self._documents.current.camera.cell_size < smallest_cell:
            self._notices.show(translate("Learning", "Zoom in to see it: the cells are too small for now."))
        self._aim_probe()
        self._canvas.update()

    def _aim_probe(self) -> None:
        camera = self._documents.current.camera
        smallest = SMALLEST_MARKED_CELL if self.marks else SMALLEST_LETTERED_CELL
        area = camera.viewport.area if (self.marks or self.counts) and camera.cell_size >= smallest else None
        if area != self._area:
            self._area = area
            self._documents.set_probe(PROBE, partial(_look_ahead, area) if area else None)

    def _tints(self) -> Decoration | None:
        seen = self._documents.current.frame.found(PROBE)
        if seen is None or not self.marks:
            return None
        tints = [0, mixed(self._theme.colours.canvas, BIRTH, 0.35).rgb(), QColor(DEATH).rgb()]
        return _tinted(Raster(Viewport(*seen.area), seen.born.view("uint8") + 2 * seen.dying.view("uint8")), tints)

    def _signs(self) -> Decoration | None:
        seen, colours = self._documents.current.frame.found(PROBE), self._theme.colours
        if seen is None:
            return None
        signs = []
        if self.counts:
            on_red = seen.dying & self.marks
            inks = (
                (colours.muted, ~seen.alive & (seen.counts > 0)),
                (colours.canvas, seen.alive & ~on_red),
                ("white", on_red),
            )
            signs = [_Sign(places & (seen.counts == n), str(n), ink) for ink, places in inks for n in range(9)]
        elif self.marks:  # the signs tell the two apart for those who cannot tell red from green
            signs = [_Sign(seen.born, "+", colours.cell), _Sign(seen.dying, "\N{MULTIPLICATION SIGN}", "white")]
        return partial(_stamp, seen.area, signs)


class _Sign(NamedTuple):
    places: NDArray[np.bool_]
    text: str
    ink: str


class Afterimages(QObject):
    """Colours the live cells by age, and leaves a fading trail where cells have died."""

    def __init__(self, documents: Documents, canvas: Canvas, theme: Theme) -> None:
        super().__init__(canvas)
        self.by_age = self.trails = False
        self._documents = documents
        self._canvas = canvas
        self._theme = theme
        self._ages: Ages | None = None
        self._observed: Raster | None = None
        documents.changed.connect(self._observe)
        documents.switched.connect(self._forget)
        canvas.add_decoration(self._trails, Depth.CELLS + 2)
        canvas.add_decoration(self._age_tints, Depth.CELLS + 3)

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
        self._canvas.update()

    def _forget(self) -> None:
        self._ages = self._observed = None

    def _observe(self) -> None:
        frame = self._documents.current.frame
        if (self.by_age or self.trails) and frame.raster and frame.raster is not self._observed:
            self._ages, self._observed = self._ages or ages.Ages(), frame.raster
            self._ages.observe(frame.raster, frame.rule, frame.generation)

    def _trails(self) -> Decoration | None:
        if self._ages is None or not self.trails:
            return None
        return _tinted(Raster(self._ages.viewport, self._ages.trails), _trail_colours(self._theme.colours))

    def _age_tints(self) -> Decoration | None:
        if self._ages is None or not self.by_age:
            return None
        return _tinted(Raster(self._ages.viewport, self._ages.ages), _age_colours(self._theme.colours))


def _look_ahead(area: Rect, view: DocumentView) -> Prospects | None:
    on_grid = view.rule.topology.clip(area)
    if on_grid is None or view.rule.transition.reach > 1:
        return None
    return neighbours.prospects(view.rasterise, on_grid, view.rule, view.generation)


def _tinted(raster: Raster, colours: list[int]) -> Decoration:
    return CellImage(raster, Inks(tuple((colours + [0] * 256)[:256]))).draw


def _stamp(area: Rect, signs: list[_Sign], painter: QPainter, camera: Camera) -> None:
    if camera.cell_size < SMALLEST_LETTERED_CELL or not area.intersection(camera.visible):
        return
    place_of, half = to_screen(camera, Viewport(*area)).map, QPointF(camera.cell_size, camera.cell_size) / 2
    for places, text, ink in signs:
        rows, columns = places.nonzero()
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            glyph = _glyph(text, ink, int(camera.scale), camera.ratio)
            painter.drawImage(place_of(QPointF(column + 0.5, row + 0.5)) - half, glyph)


@lru_cache(maxsize=64)
def _glyph(text: str, ink: str, pixels: int, ratio: float) -> QImage:
    glyph, font = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied), QFont()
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
    """Returns colours from amber through rose and blue to a cell's own, with a step for each doubling of the age."""
    stops = YOUTH, MIDDLE_AGE, colours.accent, colours.cell
    places = (log2(age) / 8 * (len(stops) - 1) for age in range(1, 256))
    return [0, *(mixed(stops[int(place)], stops[int(place) + 1], place % 1).rgb() for place in places)]


@lru_cache(maxsize=4)
def _trail_colours(colours: Colours) -> list[int]:
    return [
        translucent(colours.accent, 0.45 * left / ages.TRAIL_FRAMES).rgba() for left in range(ages.TRAIL_FRAMES + 1)
    ]
