"""Paints the visible document's cells, with their ages and trails, and fades one generation into the next."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from app.canvas.appearances import Appearances
from app.canvas.cell_image import CellImage, draw_cells
from app.model.camera import Camera
from app.model.frames import Frame, Motion
from app.runtime.document import Document
from app.runtime.documents import Documents
from engine.appearance import afterglow
from engine.appearance.inks import AFTERGLOW
from engine.geometry import Viewport

if TYPE_CHECKING:
    from engine.appearance.afterglow import Afterglow

LONGEST_FADE = 0.14  # seconds
FADING_SHARE = 0.7  # of the time between two generations, at most
FASTEST_FADING_RATE = 15  # generations a second
SMALLEST_FADING_CELL = 3  # logical pixels


class CellsOverlay(QObject):
    def __init__(self, documents: Documents, appearances: Appearances, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.afterglow: Afterglow | None = None  # of the frame
        self._documents = documents
        self._appearances = appearances
        self._canvas = canvas
        self._frame: Frame | None = None  # the latest that has a raster
        self._image: CellImage | None = None  # of that frame, once it has been painted
        self._fading: CellImage | None = None  # of the generation before it
        self._fade_began = self._fade_seconds = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._fade_on)
        documents.switched.connect(self._forget)
        documents.changed.connect(self._follow_frame)
        appearances.changed.connect(self._follow_appearance)

    @property
    def is_fading(self) -> bool:
        return self._fading is not None

    def image(self) -> CellImage:
        """Returns the picture of the present frame, which must have a raster."""
        if self._image is None:
            raster, appearance = self._documents.current.frame.raster, self._appearances.current
            assert raster
            if self.afterglow and appearance.glows:
                self._image = CellImage(self.afterglow.tones(), appearance.glowing_inks(raster.shows_states))
            else:
                self._image = CellImage(raster, appearance.inks(raster.shows_states))
        return self._image

    def __call__(self, painter: QPainter, document: Document) -> None:
        appearance, raster, camera = self._appearances.current, document.frame.raster, document.camera
        if not (camera.lattice.has_square_cells and raster and _covers(raster.viewport, camera)):
            painter.fillRect(0, 0, camera.width, camera.height, QColor(appearance.paper.background))
        if raster:
            self.image().draw(painter, camera)
        if self._fading:
            painter.setOpacity(self._fade_left())
            self._fading.draw(painter, camera)
            painter.setOpacity(1)
        draw_cells(painter, camera, document.unapplied_cells, appearance.inks())

    def _forget(self) -> None:
        self.afterglow = self._frame = self._image = self._fading = None

    def _follow_appearance(self) -> None:
        self._image = self._fading = None
        if self.afterglow is None:  # one that there is stays, so that looks can be compared on a paused pattern
            self._glow_on()

    def _follow_frame(self) -> None:
        before, frame = self._frame, self._documents.current.frame
        if frame is before or frame.raster is None:
            return
        if before is None or not _leads_to(before, frame):
            self._forget()
        elif frame.generation != before.generation:
            self._begin_fade(frame.generation - before.generation)
        self._frame, self._image = frame, None
        self._glow_on()

    def _glow_on(self) -> None:
        frame = self._frame
        if frame is None or frame.raster is None or not self._appearances.current.glows:
            self.afterglow = None
        elif self.afterglow is None:
            self.afterglow = afterglow.Afterglow.of(frame.raster, frame.generation)
        else:
            self.afterglow = self.afterglow.followed_by(frame.raster, frame.generation)

    def _begin_fade(self, generations: int) -> None:
        document = self._documents.current
        rate = 1 if document.frame.motion is Motion.PAUSED else document.speed.rate
        is_slow = abs(generations) == 1 and rate <= FASTEST_FADING_RATE
        is_near = document.camera.cell_size >= SMALLEST_FADING_CELL
        self._fading = self._image if self._appearances.current.paper.fades and is_slow and is_near else None
        if self._fading:
            self._fade_began, self._fade_seconds = time.perf_counter(), min(LONGEST_FADE, FADING_SHARE / rate)
            self._timer.start()

    def _fade_left(self) -> float:
        """Returns how much still shows of the generation before. Most of it goes early, so that a step feels prompt."""
        return max(0.0, 1 - (time.perf_counter() - self._fade_began) / self._fade_seconds) ** 2

    def _fade_on(self) -> None:
        if not (self._fading and self._fade_left()):
            self._fading = None
            self._timer.stop()
        self._canvas.update()


def _leads_to(before: Frame, frame: Frame) -> bool:
    """Returns whether the user has watched one frame become the other. After a jump, no cell's age is known."""
    is_run = Motion.PLAYING in (before.motion, frame.motion)
    return before.origin == frame.origin and (is_run or abs(frame.generation - before.generation) <= AFTERGLOW)


def _covers(viewport: Viewport, camera: Camera) -> bool:
    return viewport.shrink == camera.viewport.shrink and viewport.area.intersection(camera.visible) == camera.visible
